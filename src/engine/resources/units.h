/* Taking and releasing one unit of a fixed resource, inline. resource.c has the general way. */
#pragma once

#include "engine/kernel/dialect.h"
#include "engine/kernel/kernel.h"

/* A passing transaction finds no unit free at the link's target. */
G_ALWAYS_INLINE static inline void
trz_unit_wait (TrzRun *run, const TrzNode *node, TrzResource *resource, TrzSlot slot,
               TrzChecks checks)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  trz_visit_list (run, node, slot, checks);
  transaction->flags = TRZ_WAITS;
  transaction->mark = TRZ_MARK_BLOCKED;
  trz_resource_wait (run, &(TrzUnitRequest){ resource, 1 }, slot);
}

G_ALWAYS_INLINE static inline void
trz_unit_take (TrzRun *run, TrzResource *resource, TrzSlot slot)
{
  resource->holder = trz_claim (run, slot);
  trz_resource_take (run, resource, 1);
}

/* Gives the transaction's unit straight to the first waiter, if that is all that releasing it would
 * do. Returns whether it did. */
G_ALWAYS_INLINE static inline gboolean
trz_unit_hand_over (TrzRun *run, TrzResource *resource, TrzSlot slot, TrzChecks checks)
{
  TrzHeap *waiters = &resource->waiting.waiters;
  TrzContents *busy = &resource->busy;

  if (waiters->length == 0 || TRZ_UNLIKELY (trz_run_is_stale (run, waiters->ranks))
      || TRZ_UNLIKELY (islessgreater (busy->level.value, resource->usable))
      || TRZ_UNLIKELY (resource->holder.id != trz_claim (run, slot).id && resource->has_owner))
    return FALSE;

  TrzSlot next = waiters->ranks->item;
  TrzTransaction *waiter = trz_transaction (run, next);
  const TrzNode *from = &run->nodes[waiter->node];
  const TrzLink *link = from->short_cuts.only[waiter->port];
  if (TRZ_UNLIKELY (!link || link->short_cuts.operation != TRZ_OPERATION_TAKE))
    return FALSE;

  trz_heap_shift (waiters);
  trz_level_set (&busy->level, trz_now (run), busy->level.value);
  busy->min = MIN (busy->min, busy->level.value - 1);
  busy->entries++;
  resource->holder = trz_claim (run, next);
  trz_visit_end (run, from, waiter, checks);
  trz_visit_count_link (run, link, from->index, next, checks);
  trz_visit_place (link->to, waiter, TRZ_IS_PASSING);
  trz_run_resume (run, next);
  return TRUE;
}
