/* The mean and interval of one figure, in constant memory. */
#pragma once

#include "study/study.h"

/* Starts as all zeros. */
typedef struct
{
  guint count;
  double mean;
  double squares; /* of the deviations from the mean */
} TrzTally;

/* NAN, which stands for "no observations", is left out. */
void trz_tally_add (TrzTally *tally, double value);
TrzEstimate trz_tally_estimate (const TrzTally *tally);
