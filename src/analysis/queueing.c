#include "analysis/queueing.h"

#include <math.h>

/* Erlang's B, by the recurrence that needs no factorials. */
static double
chance_all_busy (double offered, double channels)
{
  double chance = 1;

  for (guint busy = 1; busy <= channels && chance > 0; busy++)
    chance = offered * chance / (busy + offered * chance);
  return chance;
}

static TrzSteadyState
solve_unlimited (TrzStation station, double all_busy, double load)
{
  const double waits = all_busy / (1 - load * (1 - all_busy));
  const double markov_wait = waits * station.mean_service / station.channels / (1 - load);

  return (TrzSteadyState){
    .wait_chance = waits,
    .mean_wait = markov_wait * (station.arrival_variation + station.service_variation) / 2,
    .departure_variation =
        1 + (1 - load * load) * (station.arrival_variation - 1)
        + load * load * (station.service_variation - 1) / sqrt (station.channels),
  };
}

/* Adds the places one by one, keeping the chances scaled to a sum of 1 so that none overflows. */
static TrzSteadyState
solve_limited (TrzStation station, double all_busy, double load)
{
  double full = all_busy, has_free_channel = 1 - all_busy, length = 0;

  for (guint place = 1; place <= station.places && full > 0; place++)
    {
      const double total = 1 + load * full;

      full = load * full / total;
      has_free_channel /= total;
      length = length / total + place * full;
    }
  return (TrzSteadyState){
    .loss = full,
    .wait_chance = 1 - has_free_channel / (1 - full),
    .mean_wait = length / (station.arrival_rate * (1 - full)),
    .departure_variation = 1 + MIN (load * load, 1) * (station.service_variation - 1),
  };
}

TrzSteadyState
trz_station_solve (TrzStation station)
{
  const double offered = station.arrival_rate * station.mean_service;
  const double all_busy = chance_all_busy (offered, station.channels);
  const double load = offered / station.channels;

  return isinf (station.places) ? solve_unlimited (station, all_busy, load)
                                : solve_limited (station, all_busy, load);
}
