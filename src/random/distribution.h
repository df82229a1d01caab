/* The distributions, for the compiler and for the inspector's chooser and plot. Text meant for
 * people is marked with N_() and translated where it is shown. */
#pragma once

#include "random/stream.h"

/* In the order of a chooser. */
typedef enum
{
  TRZ_DISTRIBUTION_CONSTANT, /* written as the value itself */
  TRZ_DISTRIBUTION_EXPONENTIAL,
  TRZ_DISTRIBUTION_SPREAD, /* written 10±2 */
  TRZ_DISTRIBUTION_UNIFORM,
  TRZ_DISTRIBUTION_NORMAL,
  TRZ_DISTRIBUTION_TRIANGULAR,
  TRZ_DISTRIBUTION_ERLANG,
  TRZ_DISTRIBUTION_GAMMA,
  TRZ_DISTRIBUTION_LOGNORMAL,
  TRZ_DISTRIBUTION_WEIBULL,
  TRZ_DISTRIBUTION_BETA,
  TRZ_DISTRIBUTION_POISSON,
  TRZ_DISTRIBUTION_DISCRETE,
  TRZ_N_DISTRIBUTIONS
} TrzDistributionId;

enum
{
  TRZ_MAX_LABELS = 3
};

/* Finite numbers, as many as the distribution takes. */
typedef struct
{
  const double *values;
  guint n;
} TrzArguments;

typedef struct
{
  double low, high;
} TrzRange;

typedef struct
{
  TrzDistributionId id;
  const char *name; /* of its function; NULL for the two that are not written as calls */
  const char *title;
  const char *help;
  guint n_labels;
  const char *labels[TRZ_MAX_LABELS]; /* one for each argument */
  gboolean repeats;                   /* the arguments come in any number of such groups */
  gboolean has_mass; /* `density` is a chance: of whole numbers, or of the listed values */

  /* NULL if the arguments are valid, else a static sentence with the cure. All that follow need
   * valid arguments. */
  const char *(*check) (TrzArguments arguments);

  /* May be infinite where the arguments are near the limits of a double. */
  double (*sample) (TrzArguments arguments, TrzStream *stream);
  double (*mean) (TrzArguments arguments);
  double (*variance) (TrzArguments arguments);

  /* Infinite at a pole, and at the only value of a distribution that has no spread. */
  double (*density) (TrzArguments arguments, double x);

  /* What a plot should show. It is one point if there is no spread. */
  TrzRange (*range) (TrzArguments arguments);
} TrzDistribution;

const TrzDistribution *trz_distribution_get (TrzDistributionId id);

/* NULL if chances with this least value and this sum are valid, else a sentence as from `check`. */
const char *trz_chances_check (double least, double total);
