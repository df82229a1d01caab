/* What the kernel's own files share. */
#pragma once

#include "engine/kernel/behaviour.h"

enum
{
  /* Looking through a passage is a recursive call. */
  TRZ_MAX_PASSAGES = 500,

  /* Moves that one event may make before it is suspected of never ending. */
  TRZ_FREE_MOVES = 2000000,
};

/* run.c */
void trz_run_reset_nodes (TrzRun *run);
void trz_run_clear_variable (TrzRun *run, guint index);

/* event.c. Handles the events up to `limit`, but stops when the run has had `last` in all. */
void trz_run_handle_events (TrzRun *run, double limit, guint64 last);

/* schedules.c. Advancing only brings their values up to the clock. */
void trz_run_advance_schedules (TrzRun *run);
void trz_run_expect_change (TrzRun *run);
void trz_run_change_schedules (TrzRun *run);
void trz_run_tell_readers (TrzRun *run, const TrzReaders *readers);

/* waking.c */
void trz_waking_set (TrzRun *run, const TrzNode *node, TrzSlot slot);
void trz_waking_expire (TrzRun *run, TrzSlot slot);

/* During a waking, for a link that compares the clock: whether it is open a moment later. */
gboolean trz_waking_lets_pass (TrzRun *run, const TrzLink *link, TrzSlot slot);

/* idle.c. Between events: drops those to come if none of them could move anything. */
void trz_run_end_if_idle (TrzRun *run);

/* evaluate.c */
extern const TrzHost trz_run_host;

/* route.c. Looking for a way may draw random numbers, and plans the way through passages. For the
 * route `all` it returns the first link and marks the others in `run->chosen`. */
const TrzLink *trz_route_choose (TrzRun *run, const TrzNode *node, TrzSlot slot, guint port);
gboolean trz_route_can_enter (TrzRun *run, const TrzLink *link, TrzSlot slot);

/* The link out of `node` that the transaction is bound to, or NULL. */
const TrzLink *trz_route_bound_link (const TrzRun *run, const TrzNode *node, TrzSlot slot);
const TrzLink *trz_route_draw (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzExit *exit);
void trz_route_bind (TrzRun *run, TrzSlot slot, const TrzLink *link);
void trz_route_unbind (TrzRun *run, TrzSlot slot);

/* Whether it is certain, without drawing, that nobody of this one's priority or lower can pass. */
gboolean trz_route_is_shut (TrzRun *run, const TrzWaitPoint *point, TrzSlot slot);

static inline TrzAdmission
trz_node_admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (trz_node_state (run, node)->inside >= node->capacity)
    return TRZ_REFUSES_ALL;
  return node->behaviour->admits ? node->behaviour->admits (run, node, slot) : TRZ_ADMITS;
}

static inline const TrzExit *
trz_route_exit (const TrzRun *run, const TrzNode *node, TrzSlot slot, guint port)
{
  if (TRZ_UNLIKELY (port == TRZ_PORT_JUMP))
    return &run->nodes[(guint32) trz_transaction (run, slot)->memo[TRZ_MEMO_JUMP]].entrance;
  return &node->exits[port];
}

static inline const TrzLink *
trz_route_find (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  guint port = trz_transaction (run, slot)->port;
  const TrzLink *only = node->short_cuts.only[port];

  if (only)
    return only->short_cuts.is_open || trz_node_admits (run, only->to, slot) == TRZ_ADMITS ? only
                                                                                           : NULL;
  return trz_route_choose (run, node, slot, port);
}

/* trz_node_admits() between events, for a transaction that waits. One that waits at a resource is
 * handed its units in turn, even if it would now be admitted. */
static inline gboolean
trz_node_still_refuses (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzTransaction *waiter = trz_transaction (run, slot);
  const TrzExit *exit = trz_route_exit (run, &run->nodes[waiter->node], slot, waiter->port);

  return node->admits_randomly
         || (node->behaviour->takes_units && trz_exit_sole_link (exit)
             && (waiter->flags & TRZ_WAITS))
         || trz_node_admits (run, node, slot) != TRZ_ADMITS;
}

/* pull.c */
gboolean trz_pull_prefers_rival (TrzRun *run, const TrzLink *link, TrzSlot slot);
void trz_pull_note_move (TrzRun *run, const TrzLink *link);

/* move.c. The node's action and its `enter`. */
gboolean trz_node_act_and_enter (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* The event has made more than TRZ_FREE_MOVES moves. */
void trz_move_suspect_loop (TrzRun *run, const TrzNode *node);

static inline void
trz_move_count (TrzRun *run, const TrzNode *from)
{
  if (TRZ_UNLIKELY (--run->moves_left < 0))
    trz_move_suspect_loop (run, from);
}

/* Takes the link and goes on as far as it can. */
void trz_run_travel (TrzRun *run, TrzSlot slot, const TrzLink *link);

/* Tells the node of one that has left it. */
static inline void
trz_node_note_departure (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (node->behaviour->leave)
    node->behaviour->leave (run, node, slot);
  if (node->capacity != TRZ_UNLIMITED)
    trz_run_open (run, node);
}

/* trz_run_depart(), inline for a transaction with no flag other than TRZ_WAITS. */
G_ALWAYS_INLINE static inline void
trz_move_depart (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (TRZ_UNLIKELY (transaction->flags > TRZ_WAITS))
    {
      trz_run_depart (run, node, slot);
      return;
    }

  transaction->ticket++;
  trz_visit_end (run, node, transaction, checks);
  trz_node_note_departure (run, node, slot);
}

/* Takes a transaction that has left its node along any link. Returns whether it is ready. */
gboolean trz_run_arrive (TrzRun *run, const TrzLink *link, TrzSlot slot);

/* Works off the agenda. */
void trz_run_settle (TrzRun *run);

/* wait.c */

/* Puts the wait point on the agenda if it has waiters, and likewise those `behind` it. */
void trz_run_wake (TrzRun *run, guint32 point);

/* A ready transaction has found no way on. It waits, unless the node's `keeps` disposes of it. */
void trz_run_block (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* Gives a ready transaction its turn on the agenda; or one ahead of every waiter. */
void trz_agenda_add (TrzRun *run, TrzSlot slot);
void trz_agenda_add_first (TrzRun *run, TrzSlot slot);

/* For an item of the agenda that is a wait point or a resource. */
void trz_run_take_turn (TrzRun *run, TrzRank turn);

/* system.c */
void trz_run_report_system (const TrzRun *run, double time, TrzOwner *owner);

/* deadlock.c */
void trz_run_find_deadlocks (TrzRun *run);
gboolean trz_run_is_deadlocked (TrzRun *run, TrzSlot slot);

/* reason.c: these put a question to a node's behaviour. `text` takes the words, and may be NULL. */
typedef TrzReason (*TrzQuestion) (TrzRun *run, const TrzNode *node, TrzSlot slot, GString *text);
TrzReason trz_node_why_refuses (TrzRun *run, const TrzNode *node, TrzSlot slot, GString *text);
TrzReason trz_node_why_keeps (TrzRun *run, const TrzNode *node, TrzSlot slot, GString *text);

/* Descriptions of the nodes at these indices, the first few only. */
char *trz_run_list_nodes (const TrzRun *run, const GArray *indices, const char *separator);

/* The moment nearest to `time` at which the run's state is the present one. */
static inline double
trz_run_clamp_time (const TrzRun *run, double time)
{
  return CLAMP (time, trz_now (run), trz_run_next_time (run));
}
