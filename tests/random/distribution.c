#include "random/distribution.h"

#include <math.h>

enum
{
  N_DRAWS = 40000,
  N_STEPS = 4000,
};

typedef struct
{
  TrzDistributionId id;
  guint n;
  double values[6];
} Call;

typedef struct
{
  Call call;
  double mean, variance;
  gboolean is_monotone;
  double first; /* with seed 1; saved seeds give other results if it changes */
} Case;

static const Case cases[] = {
  { { TRZ_DISTRIBUTION_EXPONENTIAL, 1, { 5 } }, 5, 25, TRUE, 7.9213204299 },
  { { TRZ_DISTRIBUTION_SPREAD, 2, { 10, 3 } }, 10, 3, TRUE, 11.769407965 },
  { { TRZ_DISTRIBUTION_UNIFORM, 2, { 2, 8 } }, 5, 3, TRUE, 6.7694079645 },
  { { TRZ_DISTRIBUTION_NORMAL, 2, { 6, 0.5 } }, 6, 0.25, TRUE, 6.4117731975 },
  { { TRZ_DISTRIBUTION_TRIANGULAR, 3, { 1, 2, 6 } }, 3, 7.0 / 6, TRUE, 3.9746670763 },
  { { TRZ_DISTRIBUTION_TRIANGULAR, 3, { 0, 0, 3 } }, 1, 0.5, TRUE, 1.6413653717 },
  { { TRZ_DISTRIBUTION_TRIANGULAR, 3, { 0, 3, 3 } }, 2, 0.5, TRUE, 2.6747171714 },
  { { TRZ_DISTRIBUTION_ERLANG, 2, { 6, 3 } }, 6, 12, TRUE, 10.0074141 },
  { { TRZ_DISTRIBUTION_ERLANG, 2, { 10, 50 } }, 10, 2, FALSE, 8.2446170471 },
  { { TRZ_DISTRIBUTION_GAMMA, 2, { 2.5, 2 } }, 5, 10, FALSE, 1.5619017655 },
  { { TRZ_DISTRIBUTION_GAMMA, 2, { 0.1, 10 } }, 1, 10, FALSE, 1.9814014985 },
  { { TRZ_DISTRIBUTION_LOGNORMAL, 2, { 10, 4 } }, 10, 16, TRUE, 12.751500486 },
  { { TRZ_DISTRIBUTION_WEIBULL, 2, { 2, 2 } }, 2 / M_2_SQRTPI, 4 - G_PI, TRUE, 2.5173510569 },
  { { TRZ_DISTRIBUTION_BETA, 2, { 2, 3 } }, 0.4, 0.04, FALSE, 0.43344231312 },
  { { TRZ_DISTRIBUTION_BETA, 2, { 0.5, 0.5 } }, 0.5, 0.125, FALSE, 0.95201318756 },
  { { TRZ_DISTRIBUTION_POISSON, 1, { 3.5 } }, 3.5, 3.5, TRUE, 5 },
  { { TRZ_DISTRIBUTION_POISSON, 1, { 400 } }, 400, 400, FALSE, 419 },
  { { TRZ_DISTRIBUTION_DISCRETE, 6, { 1, 0.25, 2, 0, 5, 0.75 } }, 4, 3, TRUE, 5 },
};

static TrzArguments
arguments_of (const Call *call)
{
  return (TrzArguments){ call->values, call->n };
}

static double
draw (const Call *call, TrzStream *stream)
{
  return trz_distribution_get (call->id)->sample (arguments_of (call), stream);
}

static TrzStream
open_stream (gboolean antithetic)
{
  TrzStream stream;

  trz_stream_init (&stream, 1, 0, (TrzStreamId){ 0, antithetic });
  return stream;
}

static void
check_formulas (const Case *test)
{
  const TrzDistribution *distribution = trz_distribution_get (test->call.id);
  const TrzArguments arguments = arguments_of (&test->call);
  TrzStream stream = open_stream (FALSE);

  g_assert_cmpint (distribution->id, ==, test->call.id);
  g_assert_null (distribution->check (arguments));
  g_assert_cmpfloat_with_epsilon (distribution->mean (arguments), test->mean, 1e-12);
  g_assert_cmpfloat_with_epsilon (distribution->variance (arguments), test->variance, 1e-12);
  g_assert_cmpfloat_with_epsilon (draw (&test->call, &stream), test->first, 1e-9 * test->first);
}

/* Each within four of its own standard errors. */
static void
check_moments (const Case *test)
{
  TrzStream stream = open_stream (FALSE);
  double first = 0, second = 0, fourth = 0;

  for (guint i = 0; i < N_DRAWS; i++)
    {
      const double deviation = draw (&test->call, &stream) - test->mean;
      first += deviation / N_DRAWS;
      second += pow (deviation, 2) / N_DRAWS;
      fourth += pow (deviation, 4) / N_DRAWS;
    }
  g_assert_cmpfloat_with_epsilon (first, 0, 4 * sqrt (test->variance / N_DRAWS));
  g_assert_cmpfloat_with_epsilon (second, test->variance,
                                  4 * sqrt ((fourth - second * second) / N_DRAWS));
}

static double
chance_between (const Call *call, double low, double high)
{
  const TrzDistribution *distribution = trz_distribution_get (call->id);
  const double step = (high - low) / N_STEPS;
  double chance = 0;

  for (int x = (int) ceil (low); distribution->has_mass && x <= high; x++)
    chance += distribution->density (arguments_of (call), x);
  for (guint i = 0; !distribution->has_mass && i < N_STEPS; i++)
    chance += step * distribution->density (arguments_of (call), low + (i + 0.5) * step);
  return chance;
}

/* The draws fill a band as the density says, and nearly all fall in the plotted range. */
static void
check_density (const Case *test)
{
  const TrzRange range = trz_distribution_get (test->call.id)->range (arguments_of (&test->call));
  const double low = test->mean;
  const double high = low + sqrt (test->variance);
  TrzStream stream = open_stream (FALSE);
  double in_band = 0, in_range = 0;

  for (guint i = 0; i < N_DRAWS; i++)
    {
      const double x = draw (&test->call, &stream);
      in_band += x >= low && x <= high;
      in_range += x >= range.low && x <= range.high;
    }
  g_assert_cmpfloat_with_epsilon (in_band / N_DRAWS, chance_between (&test->call, low, high),
                                  2 / sqrt (N_DRAWS));
  g_assert_cmpfloat (in_range / N_DRAWS, >, 0.98);
}

static void
check_twin (const Case *test)
{
  TrzStream stream = open_stream (FALSE);
  TrzStream twin = open_stream (TRUE);
  double covariance = 0;

  for (guint i = 0; i < N_DRAWS; i++)
    covariance += (draw (&test->call, &stream) - test->mean)
                  * (draw (&test->call, &twin) - test->mean) / N_DRAWS;
  g_assert_cmpfloat (covariance / test->variance, <, -0.3);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  check_formulas (test);
  check_moments (test);
  check_density (test);
  if (test->is_monotone)
    check_twin (test);
}

static void
test_no_spread (void)
{
  static const struct
  {
    Call call;
    double value;
  } points[] = {
    { { TRZ_DISTRIBUTION_CONSTANT, 1, { 3 } }, 3 },
    { { TRZ_DISTRIBUTION_EXPONENTIAL, 1, { 0 } }, 0 },
    { { TRZ_DISTRIBUTION_SPREAD, 2, { 3, 0 } }, 3 },
    { { TRZ_DISTRIBUTION_UNIFORM, 2, { 3, 3 } }, 3 },
    { { TRZ_DISTRIBUTION_NORMAL, 2, { 3, 0 } }, 3 },
    { { TRZ_DISTRIBUTION_LOGNORMAL, 2, { 3, 0 } }, 3 },
    { { TRZ_DISTRIBUTION_TRIANGULAR, 3, { 3, 3, 3 } }, 3 },
    { { TRZ_DISTRIBUTION_ERLANG, 2, { 0, 2 } }, 0 },
    { { TRZ_DISTRIBUTION_POISSON, 1, { 0 } }, 0 },
  };
  TrzStream stream = open_stream (FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      const TrzDistribution *distribution = trz_distribution_get (points[i].call.id);
      const TrzArguments arguments = arguments_of (&points[i].call);

      g_assert_null (distribution->check (arguments));
      g_assert_cmpfloat (draw (&points[i].call, &stream), ==, points[i].value);
      g_assert_cmpfloat (distribution->range (arguments).low, ==, points[i].value);
      g_assert_cmpfloat (distribution->range (arguments).high, ==, points[i].value);
      g_assert_cmpfloat (distribution->density (arguments, points[i].value + 1), ==, 0);
    }
}

/* GSL's error handler would abort, and some of its samplers loop until they like a draw. */
static void
test_extreme_arguments (void)
{
  static const double extremes[] = { 0, 5e-324, 1e-300, 1e-9, 1, 1e9, 1e300, G_MAXDOUBLE };
  const guint n = G_N_ELEMENTS (extremes);
  TrzStream stream = open_stream (FALSE);

  for (TrzDistributionId id = 0; id < TRZ_N_DISTRIBUTIONS; id++)
    for (guint i = 0; i < n * n * n; i++)
      {
        const TrzDistribution *distribution = trz_distribution_get (id);
        const double values[] = { extremes[i % n], extremes[i / n % n], extremes[i / n / n] };
        const TrzArguments arguments = { values, distribution->n_labels };

        if (distribution->check (arguments))
          continue;

        const TrzRange range = distribution->range (arguments);
        g_assert_false (range.low > range.high);
        g_assert_false (distribution->mean (arguments) < 0);
        g_assert_false (distribution->density (arguments, values[2]) < 0);
        g_assert_false (distribution->sample (arguments, &stream) < 0
                        && id != TRZ_DISTRIBUTION_NORMAL && id != TRZ_DISTRIBUTION_SPREAD);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *name = trz_distribution_get (cases[i].call.id)->name;
      g_autofree char *path = g_strdup_printf ("/distribution/%s/%u", name ? name : "spread", i);
      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/distribution/no-spread", test_no_spread);
  g_test_add_func ("/distribution/extreme-arguments", test_extreme_arguments);
  return g_test_run ();
}
