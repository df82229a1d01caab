/* Sums replications up into the figures of a study, in constant memory. */
#pragma once

#include "study/study.h"

typedef struct TrzTotals TrzTotals;

TrzTotals *trz_totals_new (void);
void trz_totals_free (TrzTotals *totals);

/* `study` is trz_study_new_single() of the first results that are added. This counts its runs. */
void trz_totals_add (TrzTotals *totals, TrzStudy *study, TrzResults *results);

/* Sets all its figures from the runs so far. More may be added afterwards. */
void trz_totals_estimate (TrzTotals *totals, TrzStudy *study);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzTotals, trz_totals_free)
