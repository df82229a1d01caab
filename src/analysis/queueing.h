/* The formulas for one station in its steady state. */
#pragma once

#include <glib.h>

/* `variation` is the squared coefficient of variation: 1 for the exponential, 0 for a constant. */
typedef struct
{
  double arrival_rate, arrival_variation;
  double mean_service, service_variation;
  double channels;
  double places; /* to wait in; INFINITY if they have no limit */
} TrzStation;

typedef struct
{
  double loss;        /* the share of arrivals that find it full */
  double wait_chance; /* of those that it admits */
  double mean_wait;
  double departure_variation; /* an approximation, unless it is M/M/c */
} TrzSteadyState;

/* With no limit on places the load must be below 1; the wait is Erlang's for M/M/c,
 * Pollaczek and Khinchine's for M/G/1, and otherwise Allen and Cunneen's approximation. With a
 * limit it is M/M/c/K, which for no places is Erlang's loss formula and holds for any service. */
TrzSteadyState trz_station_solve (TrzStation station);
