/* The results of a model's <study>: replications at every point of one or two parameters. The
 * points share their random numbers. Immutable, and shareable between threads. */
#pragma once

#include "study/study.h"

enum
{
  TRZ_MAX_FACTORS = 2,
  TRZ_MAX_POINTS = 10000,
};

/* A parameter that is varied. */
typedef struct
{
  char *name;
  GArray *values; /* of double */
} TrzFactor;

/* A figure that the points are compared by. */
typedef struct
{
  char *source; /* the expression */
  char *label;  /* translated */
  TrzUnit unit;
  gboolean is_factor; /* it only repeats a varied parameter, as an aim may */
} TrzResponse;

typedef struct
{
  char *source;
  guint response;
  gboolean is_upper, is_strict;
  double bound; /* at the first point */
} TrzLimit;

/* One response at one point. Differences are paired, replication by replication. */
typedef struct
{
  TrzEstimate value;
  TrzEstimate change;    /* since the last factor's value before; NAN at its first */
  TrzEstimate from_best; /* NAN if there is no best point */
} TrzReading;

typedef enum
{
  TRZ_VERDICT_NONE,   /* there are no limits */
  TRZ_VERDICT_MISSES, /* the mean of some response is beyond its limit */
  TRZ_VERDICT_MEETS,
  TRZ_VERDICT_TIED, /* within the intervals, it may be the best */
  TRZ_VERDICT_BEST,
} TrzVerdict;

typedef struct
{
  double values[TRZ_MAX_FACTORS];
  TrzStudy *study;
  TrzReading *readings; /* by response */
  TrzVerdict verdict;
  gboolean is_borderline; /* the intervals leave open whether it meets the limits */
} TrzSweepPoint;

typedef struct
{
  TrzModel *model;
  char *name; /* may be NULL */

  guint n_factors;
  TrzFactor factors[TRZ_MAX_FACTORS];
  guint n_responses, n_limits;
  TrzResponse *responses;
  TrzLimit *limits;
  int aim; /* a response, or -1 */
  gboolean seeks_most;

  /* The last factor changes fastest. A cancelled sweep has the points that it reached: at least
   * one. */
  guint n_points, n_planned;
  TrzSweepPoint *points;
  const TrzSweepPoint *best; /* NULL without an aim, or if no point meets the limits */
  gboolean is_partial;

  TrzProblems *warnings; /* each says at which points it arose */
} TrzSweep;

/* Like trz_study_run(), for a TRZ_KIND_STUDY element of the model. */
TrzSweep *trz_sweep_run (const TrzModel *model, const TrzElement *element, TrzStudyOptions options,
                         GCancellable *cancellable, TrzProblems *problems);

TrzSweep *trz_sweep_ref (TrzSweep *sweep);
void trz_sweep_unref (TrzSweep *sweep);

/* "tellers = 3, places = 10", in the user's locale. */
char *trz_sweep_describe_point (const TrzSweep *sweep, const TrzSweepPoint *point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzSweep, trz_sweep_unref)
