/* The accumulators behind the statistics. All zero is the empty state of each. */
#pragma once

#include "base/hot.h"

/* Observations that are not negative. Zeros are only counted, by the caller, because most stays in
 * most nodes take no time. */
typedef struct
{
  guint64 count;
  double origin; /* the first value; sums around it keep their precision */
  double sum, squares;
  double max;
} TrzTally;

static inline void
trz_tally_add (TrzTally *tally, double value)
{
  if (TRZ_UNLIKELY (value > tally->max))
    {
      tally->origin = tally->count == 0 ? value : tally->origin;
      tally->max = value;
    }

  double offset = value - tally->origin;
  tally->count++;
  tally->sum += offset;
  tally->squares += offset * offset;
}

/* NAN stands for too few observations. */
typedef struct
{
  double mean, sd, max;
} TrzMoments;

/* Of `total` observations, of which those not added were zeros. */
TrzMoments trz_tally_moments (const TrzTally *tally, guint64 total);

/* For spans of model time up to `time`: a scatter that is only the clock's rounding becomes 0. */
TrzMoments trz_moments_round (TrzMoments moments, double time);
TrzMoments trz_tally_of_times (const TrzTally *tally, double time);

/* A quantity that holds its value between changes. */
typedef struct
{
  double value, since, area;
} TrzLevel;

static inline double
trz_level_area (const TrzLevel *level, double time)
{
  return level->area + level->value * (time - level->since);
}

static inline void
trz_level_set (TrzLevel *level, double time, double value)
{
  *level = (TrzLevel){ value, time, trz_level_area (level, time) };
}

static inline void
trz_level_clear (TrzLevel *level, double time)
{
  *level = (TrzLevel){ level->value, time, 0 };
}

/* A level with its extremes, and the sum of all that has entered it. */
typedef struct
{
  TrzLevel level;
  double min, max;
  double entries;
} TrzContents;

static inline void
trz_contents_add (TrzContents *contents, double time, double amount)
{
  trz_level_set (&contents->level, time, contents->level.value + amount);
  contents->max = MAX (contents->max, contents->level.value);
}

static inline void
trz_contents_remove (TrzContents *contents, double time, double amount)
{
  trz_level_set (&contents->level, time, contents->level.value - amount);
  contents->min = MIN (contents->min, contents->level.value);
}

/* What is inside counts as having entered. */
static inline void
trz_contents_clear (TrzContents *contents, double time)
{
  trz_level_clear (&contents->level, time);
  contents->entries = contents->min = contents->max = contents->level.value;
}

/* NAN when there is nothing to divide by. */
double trz_ratio (double part, double whole);
