/* The chart of a sweep. */
#pragma once

#include "draw/chart.h"
#include "study/sweep.h"

/* One response against the first factor, with its interval as a band and a line for each value of
 * the second factor; or, if there are two, as a heat map. Limits and the best point are marked. */
TrzChart *trz_sweep_chart (const TrzSweep *sweep, guint response, gboolean as_heat_map);

/* Whether there would be too many lines to tell apart. */
gboolean trz_sweep_wants_heat_map (const TrzSweep *sweep);
