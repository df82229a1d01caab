#include "random/distribution-private.h"

static const TrzDistribution *const distributions[TRZ_N_DISTRIBUTIONS] = {
  [TRZ_DISTRIBUTION_CONSTANT] = &trz_constant,   [TRZ_DISTRIBUTION_EXPONENTIAL] = &trz_exponential,
  [TRZ_DISTRIBUTION_SPREAD] = &trz_spread,       [TRZ_DISTRIBUTION_UNIFORM] = &trz_uniform,
  [TRZ_DISTRIBUTION_NORMAL] = &trz_normal,       [TRZ_DISTRIBUTION_TRIANGULAR] = &trz_triangular,
  [TRZ_DISTRIBUTION_ERLANG] = &trz_erlang,       [TRZ_DISTRIBUTION_GAMMA] = &trz_gamma,
  [TRZ_DISTRIBUTION_LOGNORMAL] = &trz_lognormal, [TRZ_DISTRIBUTION_WEIBULL] = &trz_weibull,
  [TRZ_DISTRIBUTION_BETA] = &trz_beta,           [TRZ_DISTRIBUTION_POISSON] = &trz_poisson,
  [TRZ_DISTRIBUTION_DISCRETE] = &trz_discrete,
};

const TrzDistribution *
trz_distribution_get (TrzDistributionId id)
{
  return distributions[id];
}

static double
next_uniform (void *stream)
{
  return trz_stream_next (stream);
}

static unsigned long
next_integer (void *stream)
{
  return (unsigned long) (trz_stream_next (stream) * 0x1p32);
}

gsl_rng
trz_stream_as_gsl (TrzStream *stream)
{
  static const gsl_rng_type type = {
    .name = "philox",
    .max = G_MAXUINT32,
    .get = next_integer,
    .get_double = next_uniform,
  };

  return (gsl_rng){ &type, stream };
}

const char *
trz_check_mean (TrzArguments arguments)
{
  return arguments.values[0] < 0 ? N_ ("The mean is negative; it must be 0 or more.") : NULL;
}

double
trz_first_argument (TrzArguments arguments)
{
  return arguments.values[0];
}

double
trz_point_density (double point, double x)
{
  return x == point ? INFINITY : 0;
}

TrzRange
trz_positive_range (double mean, double variance)
{
  const double reach = 4 * sqrt (variance);

  return (TrzRange){ fmax (0, mean - reach), mean + reach };
}

double
trz_log_power (double x, double power)
{
  return power == 0 ? 0 : power * log (x);
}
