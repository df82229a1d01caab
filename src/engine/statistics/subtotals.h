/* Statistics of a part of a node's visits: those of each named family, and those within the node's
 * target. They are gathered from the moves that an observer would see, so a model that has neither
 * families nor targets pays nothing for them. */
#pragma once

#include "engine/kernel/run-private.h"

/* NULL if the program needs none. The last three take that too. */
TrzSubtotals *trz_subtotals_new (const TrzProgram *program);
TrzSubtotals *trz_subtotals_copy (const TrzSubtotals *subtotals);
gsize trz_subtotals_size (const TrzSubtotals *subtotals);
void trz_subtotals_free (TrzSubtotals *subtotals);

/* The move has been made, and the actions of the node that it enters have not run yet. */
void trz_subtotals_add_move (TrzRun *run, TrzSlot slot, const TrzMove *move);

/* The transaction's next move is its removal as lost. */
void trz_subtotals_note_loss (TrzRun *run, TrzSlot slot);

/* The warm-up is over. */
void trz_subtotals_restart (TrzRun *run);

/* How many are now in the subtotal with this index in the results. */
TrzLevel trz_subtotals_inside (const TrzRun *run, guint index);

/* Of a node that has a target. */
double trz_subtotals_on_target (const TrzRun *run, const TrzNode *node);

/* Fills in the results' subtotals. */
void trz_subtotals_report (const TrzRun *run, TrzResults *results);
