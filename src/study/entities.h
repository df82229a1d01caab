/* The figures of GPSS entities over replications, which need not all have the same entities. */
#pragma once

#include "study/study.h"

/* The TrzEntitySummary items of one run. */
GPtrArray *trz_entity_summaries_new (TrzResults *results);

typedef GTree TrzEntityTallies;

TrzEntityTallies *trz_entity_tallies_new (void);
void trz_entity_tallies_add (TrzEntityTallies *tallies, TrzResults *results);

/* The TrzEntitySummary items of the `n_runs` that were added. */
GPtrArray *trz_entity_tallies_estimate (TrzEntityTallies *tallies, guint n_runs);
