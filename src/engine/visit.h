/* The books that the kernel keeps of each visit to a node. They are inline because they are most of
 * the cost of an event.
 *
 * Most visits take no time. In a brief node a newcomer is only marked as passing: it is counted and
 * listed when it turns out to stay, and otherwise just adds to `left`. */
#pragma once

#include "engine/run-private.h"

void trz_run_notify (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link);

/* Something that the conditions behind these gates read has changed. */
void trz_run_wake_readers (TrzRun *run, const TrzGateList *readers);

/* Does for a node that expressions read what the others can do without. */
void trz_visit_tell_readers (TrzRun *run, const TrzNode *node);

/* Call before `inside` changes. Extremes are those at the ends of events, so they are brought up to
 * date by the first change of a later event, when the area is too. */
static inline void
trz_visit_account (TrzRun *run, const TrzNode *node, TrzNodeState *state)
{
  if (G_UNLIKELY (node->is_read))
    trz_visit_tell_readers (run, node);
  if (state->stamp == run->events)
    return;

  state->stamp = run->events;
  if (G_UNLIKELY (state->inside > state->max_inside))
    state->max_inside = state->inside;
  state->area = trz_node_area (state, trz_now (run));
  state->changed = trz_now (run);
  if (G_UNLIKELY (run->recorder))
    trz_recorder_add_level (run->recorder, node->index, state->inside, trz_now (run));
}

static inline void
trz_visit_begin (TrzRun *run, const TrzNode *node, TrzNodeState *state, TrzTransaction *transaction)
{
  transaction->node = node->index;
  transaction->entered = trz_now (run);
  transaction->ready = state->last_entry = ++run->serial;
  transaction->mark = TRZ_MARK_WAITING;
}

/* Counts and lists a transaction whose visit has begun. */
static inline void
trz_visit_lodge (TrzRun *run, const TrzNode *node, TrzNodeState *state, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzSlot last = state->last;

  transaction->next = TRZ_NONE;
  transaction->previous = last;
  if (last == TRZ_NONE)
    state->first = slot;
  else
    trz_transaction (run, last)->next = slot;
  state->last = slot;
  trz_visit_account (run, node, state);
  state->inside++;
}

/* For a transaction that may be passing, and is to stay. */
static inline void
trz_visit_stay (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->flags & TRZ_IS_PASSING)
    {
      transaction->flags &= ~TRZ_IS_PASSING;
      trz_visit_lodge (run, node, trz_node_state (run, node), slot);
    }
}

static inline void
trz_visit_tally (TrzRun *run, const TrzNode *node, TrzNodeState *state, double stay)
{
  state->left++;
  if (stay > 0)
    trz_tally_add (&state->stays, stay);
  if (G_UNLIKELY (run->recorder) && !node->has_lifetimes)
    trz_recorder_add_time (run->recorder, node->index, stay, trz_now (run));
}

static inline void
trz_visit_count_out (TrzRun *run, const TrzNode *node, TrzNodeState *state, double entered)
{
  trz_visit_tally (run, node, state, trz_now (run) - entered);
  trz_visit_account (run, node, state);
  state->inside--;
}

static inline void
trz_visit_take_out (TrzRun *run, const TrzNode *node, TrzNodeState *state,
                    const TrzTransaction *transaction)
{
  TrzSlot previous = transaction->previous, next = transaction->next;

  if (previous == TRZ_NONE)
    state->first = next;
  else
    trz_transaction (run, previous)->next = next;
  if (next == TRZ_NONE)
    state->last = previous;
  else
    trz_transaction (run, next)->previous = previous;
  trz_visit_count_out (run, node, state, transaction->entered);
}
