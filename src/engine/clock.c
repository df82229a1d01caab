#include "engine/clock.h"

#include <float.h>

TrzGrid
trz_grid_at (double time)
{
  /* Powers of ten are exact up to 1e22. */
  TrzGrid grid = { 1e22, 1e-8 };

  while (time >= grid.limit && grid.scale > 1)
    {
      grid.scale /= 10;
      grid.limit = grid.scale > 1 ? 1e14 / grid.scale : DBL_MAX;
    }
  return grid;
}

double
trz_time_round (double time)
{
  return trz_grid_round (trz_grid_at (time), time);
}
