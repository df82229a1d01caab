/* The statistics and the list that the kernel keeps of the visits to each node. They are inline
 * because they are most of the cost of an event.
 *
 * Most visits take no time. In a node with the short cut `is_brief` a newcomer is only flagged as
 * passing. If it leaves at once, that just adds to `left`; it is listed only if it has to stay. */
#pragma once

#include "engine/kernel/wait.h"

/* Whether a run may have an observer, a recorder, nodes that expressions read, or cancelled timers.
 * The loop over events is compiled for each value, and leaves out the checks that it can. */
typedef enum
{
  TRZ_CHECK_ALL,
  TRZ_CHECK_NONE,
  TRZ_CHECK_NONE_BUT_RECORD,
} TrzChecks;

static inline gboolean
trz_run_records (const TrzRun *run, TrzChecks checks)
{
  return checks == TRZ_CHECK_NONE_BUT_RECORD || (checks == TRZ_CHECK_ALL && run->recorder);
}

void trz_run_notify (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link);

/* Keeps the minimum and wakes conditions, which only a node that expressions read needs. */
void trz_visit_tell_readers (TrzRun *run, const TrzNode *node);

/* The area and the extremes are brought up to date by the first change in an event, so a number
 * that holds only within an event counts for nothing. */
G_ALWAYS_INLINE static inline void
trz_visit_add_inside (TrzRun *run, const TrzNode *node, int change, TrzChecks checks)
{
  TrzNodeState *state = trz_node_state (run, node);

  if (checks == TRZ_CHECK_ALL && TRZ_UNLIKELY (node->is_read))
    trz_visit_tell_readers (run, node);
  if (TRZ_UNLIKELY (state->inside > state->max_inside) && state->stamp != run->events)
    state->max_inside = state->inside;

  const guint32 number = state->inside;
  const TrzLevel before = trz_node_level (state);
  const double now = trz_now (run);

  state->stamp = run->events;
  state->area = trz_level_area (&before, now);
  state->changed = now;
  state->inside += change;
  if (trz_run_records (run, checks))
    trz_recorder_add_level (state->recording, number, before, now);
}

/* Puts the transaction into the node, but neither lists nor counts it. */
static inline void
trz_visit_place (const TrzNode *node, TrzTransaction *transaction, TrzTransactionFlags flags)
{
  transaction->node = node->index;
  transaction->flags = flags;
  transaction->port = 0;
}

/* The same, and gives it a `ready` serial, which it needs if it is ready with no timer. */
static inline void
trz_visit_begin (TrzRun *run, const TrzNode *node, TrzTransaction *transaction,
                 TrzTransactionFlags flags)
{
  trz_visit_place (node, transaction, flags);
  transaction->ready = ++run->serial;
}

/* Appends the transaction to the node's list. This has nothing to do with a TrzLink. */
G_ALWAYS_INLINE static inline void
trz_visit_append (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzNodeState *state = trz_node_state (run, node);
  TrzSlot last = state->last;

  transaction->entered = trz_now (run);
  transaction->mark = TRZ_MARK_WAITING;
  transaction->next = TRZ_NONE;
  transaction->previous = last;
  if (last == TRZ_NONE)
    state->first = slot;
  else
    trz_transaction (run, last)->next = slot;
  state->last = slot;
}

G_ALWAYS_INLINE static inline void
trz_visit_remove (TrzRun *run, const TrzNode *node, const TrzTransaction *transaction)
{
  TrzNodeState *state = trz_node_state (run, node);
  TrzSlot previous = transaction->previous, next = transaction->next;

  if (TRZ_LIKELY (previous == TRZ_NONE))
    state->first = next;
  else
    trz_transaction (run, previous)->next = next;
  if (next == TRZ_NONE)
    state->last = previous;
  else
    trz_transaction (run, next)->previous = previous;
}

/* Lists and counts a transaction whose visit has begun. */
G_ALWAYS_INLINE static inline void
trz_visit_list (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  trz_visit_append (run, node, slot);
  trz_visit_add_inside (run, node, 1, checks);
}

/* Begins the visit of one that is not passing. */
G_ALWAYS_INLINE static inline void
trz_visit_begin_listed (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  trz_visit_begin (run, node, trz_transaction (run, slot), 0);
  trz_visit_list (run, node, slot, checks);
}

/* trz_visit_list(), if the transaction is still passing. */
void trz_visit_stay (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* Counts a visit that has ended after `stay`. */
G_ALWAYS_INLINE static inline void
trz_visit_count (TrzRun *run, const TrzNode *node, double stay, TrzChecks checks)
{
  TrzNodeState *state = trz_node_state (run, node);

  state->left++;
  if (TRZ_LIKELY (stay > 0))
    {
      trz_tally_add (&state->stays, stay);
      if (node->ranks_stays)
        trz_percentiles_add (&state->percentiles, stay);
    }
  if (trz_run_records (run, checks) && TRZ_LIKELY (node->records_stays))
    trz_recorder_add_time (state->recording, stay, trz_now (run));
}

/* Ends the visit of one that is listed, wherever in the list it stands. Its stay counts as a wait;
 * the end of a hold has taken the time of that off. */
G_ALWAYS_INLINE static inline void
trz_visit_end (TrzRun *run, const TrzNode *node, TrzTransaction *transaction, TrzChecks checks)
{
  const double stay = trz_now (run) - transaction->entered;

  transaction->waited += stay;
  trz_visit_remove (run, node, transaction);
  trz_visit_count (run, node, stay, checks);
  trz_visit_add_inside (run, node, -1, checks);
}

/* Counts a move along the link, and shows it to the observer. */
G_ALWAYS_INLINE static inline void
trz_visit_count_link (TrzRun *run, const TrzLink *link, guint32 from, TrzSlot slot,
                      TrzChecks checks)
{
  trz_run_passes (run)[link->index]++;
  if (checks == TRZ_CHECK_ALL && TRZ_UNLIKELY (run->observer))
    trz_run_notify (run, slot, from, link->to->index, link->is_jump ? TRZ_NONE : link->index);
}
