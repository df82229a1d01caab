/* Waiting. Nothing is polled: a transaction that is refused joins wait lists, and whatever may let
 * it move puts it on the agenda, which is worked off by priority before the event ends.
 *
 * Entries are never removed from the middle of a heap. They go stale when their transaction moves
 * or is withdrawn, and are dropped when met. An entry is stale if its `ticket` is no longer the
 * transaction's. */
#pragma once

#include "engine/kernel/run-private.h"

/* An item of the agenda is a transaction's slot, or an index with one of these. */
#define TRZ_ITEM_WAIT_POINT (1u << 31)
#define TRZ_ITEM_RESOURCE                                                                          \
  (1u << 30) /* a server that may resume work, or a pool that repairs may have */

static inline gboolean
trz_run_is_stale (const TrzRun *run, const TrzRank *rank)
{
  return trz_transaction (run, rank->item)->ticket != rank->ticket;
}

void trz_run_make_room (const TrzRun *run, TrzHeap *heap);

/* Adds the transaction to the heap. */
G_ALWAYS_INLINE static inline void
trz_run_rank (const TrzRun *run, TrzHeap *heap, TrzSlot slot, double key, guint64 serial)
{
  if (TRZ_UNLIKELY (heap->length == heap->capacity))
    trz_run_make_room (run, heap);
  trz_heap_push (heap, (TrzRank){ key, serial, slot, trz_transaction (run, slot)->ticket });
}

/* Drops stale entries from the top, and returns whether any entry is left. */
static inline gboolean
trz_run_trim (const TrzRun *run, TrzHeap *heap)
{
  while (heap->length > 0 && trz_run_is_stale (run, heap->ranks))
    trz_heap_pop (heap);
  return heap->length > 0;
}

G_ALWAYS_INLINE static inline void
trz_wait_list_add (const TrzRun *run, TrzWaitList *list, TrzSlot slot, guint64 serial)
{
  trz_run_rank (run, &list->waiters, slot, -trz_transaction (run, slot)->subject.priority, serial);
}

/* Puts those that were passed over back among the waiters. */
static inline void
trz_wait_list_rewind (TrzWaitList *list)
{
  while (TRZ_UNLIKELY (list->passed_over.length > 0))
    trz_heap_push (&list->waiters, list->passed_over.ranks[--list->passed_over.length]);
}

TrzWaitList trz_wait_list_copy (const TrzWaitList *list);
void trz_wait_list_clear (TrzWaitList *list);
gsize trz_wait_list_size (const TrzWaitList *list);

/* Declares a transaction ready. It will try to move in its turn on the agenda. */
void trz_run_offer (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* Takes that back, and makes the transaction's entries in every heap stale. */
static inline void
trz_run_withdraw (TrzRun *run, TrzSlot slot)
{
  trz_transaction (run, slot)->ticket++;
  trz_transaction (run, slot)->flags &= ~TRZ_WAITS;
}

/* The node may now admit someone whom it refused. */
void trz_run_open (TrzRun *run, const TrzNode *node);

/* Something that the conditions behind these wait points read has changed. */
void trz_run_wake_readers (TrzRun *run, const TrzWaitPoints *readers);
