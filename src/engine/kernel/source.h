/* A node that creates transactions at intervals. */
#pragma once

#include "engine/kernel/dialect.h"

/* The beginning of its own state. */
typedef struct
{
  gboolean has_limit;
  double priority; /* of its arrivals among those of one instant */
  double last_arrival;
  guint64 created;
  guint64 next_id;      /* only if it creates ahead */
  guint32 simultaneous; /* how many arrived at `crowded_at`, after the first */
  double crowded_at;
  TrzTally intervals;
} TrzSource;

/* An arrival is the first, or at the same instant as the last. */
void trz_source_note_simultaneous (TrzRun *run, const TrzNode *node, TrzSource *source);

static inline void
trz_source_note_arrival (TrzRun *run, const TrzNode *node, TrzSource *source)
{
  if (TRZ_LIKELY (isgreater (trz_now (run), source->last_arrival)))
    trz_tally_add (&source->intervals, trz_now (run) - source->last_arrival);
  else
    trz_source_note_simultaneous (run, node, source);
  source->last_arrival = trz_now (run);
}

G_ALWAYS_INLINE static inline void
trz_source_expect_next (TrzRun *run, const TrzNode *node, const TrzSource *source,
                        const TrzSetting *delay)
{
  trz_node_set_timer (run, node, TRZ_TIMER_ARRIVAL, trz_run_instant_by (run, node, delay, TRZ_NONE),
                      source->priority);
}

/* Puts a new transaction into the source, whose `enter`, if it has one, sets it up. */
G_ALWAYS_INLINE static inline void
trz_source_insert (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  trz_run_insert (run, node, slot, checks);
  if (node->enter)
    node->enter (run, node, slot);
}

/* The `arrive` of TRZ_OPERATION_CREATE. Unless `inserts`, it leaves the transaction in no node if
 * nothing would notice. */
G_ALWAYS_INLINE static inline TrzSlot
trz_source_arrive (TrzRun *run, const TrzNode *node, gboolean inserts)
{
  TrzSource *source = trz_own_state (run, node);

  trz_source_note_arrival (run, node, source);

  TrzSlot slot = trz_run_create (run);
  if (TRZ_UNLIKELY (slot == TRZ_NONE))
    return TRZ_NONE;

  source->created++;
  if (inserts || node->enter)
    trz_source_insert (run, node, slot, inserts ? TRZ_CHECK_ALL : TRZ_CHECK_NONE);
  trz_source_expect_next (run, node, source, node->time);
  return slot;
}

/* The transaction that is expected has its id from now on, and arrives in its turn. */
G_ALWAYS_INLINE static inline void
trz_source_expect_ahead (TrzRun *run, const TrzNode *node, TrzSource *source, TrzInstant arrival)
{
  source->next_id = ++run->last_id;
  trz_node_set_timer (run, node, TRZ_TIMER_ARRIVAL_IN_TURN, arrival, source->priority);
  if (TRZ_UNLIKELY (!(arrival.time > trz_now (run))) && !source->has_limit)
    trz_run_note_stall (run, node);
}

G_ALWAYS_INLINE static inline TrzSlot
trz_source_create_expected (TrzRun *run, const TrzNode *node, gboolean inserts)
{
  const TrzSource *source = trz_own_state (run, node);
  TrzSlot slot = trz_run_create (run);

  if (TRZ_UNLIKELY (slot == TRZ_NONE))
    return TRZ_NONE;

  run->last_id--;
  trz_transaction (run, slot)->subject.id = source->next_id;
  trz_transaction (run, slot)->subject.priority = source->priority;
  if (inserts)
    trz_run_insert (run, node, slot, TRZ_CHECK_ALL);
  return slot;
}
