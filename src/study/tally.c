#include "study/tally.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

static const double confidence = 0.95;

/* Welford's update: a sum of squares would lose a small spread around a large mean. */
void
trz_tally_add (TrzTally *tally, double value)
{
  if (isnan (value))
    return;

  double deviation = value - tally->mean;
  tally->count++;
  tally->mean += deviation / tally->count;
  tally->squares += deviation * (value - tally->mean);
}

/* The quantile is slow to find, and the figures of a study nearly all need the same one. */
static double
quantile (double freedom)
{
  static _Thread_local double known_freedom, known;

  if (freedom != known_freedom)
    known = gsl_cdf_tdist_Pinv ((1 + confidence) / 2, freedom);
  known_freedom = freedom;
  return known;
}

TrzEstimate
trz_tally_estimate (const TrzTally *tally)
{
  if (tally->count < 2)
    return (TrzEstimate){ tally->count ? tally->mean : NAN, NAN };

  double freedom = tally->count - 1;
  double error = sqrt (tally->squares / freedom / tally->count);
  return (TrzEstimate){ tally->mean, error * quantile (freedom) };
}
