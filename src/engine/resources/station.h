/* Service, and the short cut of a station.
 *
 * A station is a queue whose only link is the only way into a server without preemption. Nobody but
 * the head of that queue can wait for the server, so it needs no wait point, and a freed channel
 * goes straight to it. The moves and their order are those of the general way. */
#pragma once

#include "engine/kernel/kernel.h"

/* Starts a service of the node's `time` on a channel that has been taken. Returns whether it took
 * no time. */
G_ALWAYS_INLINE static inline gboolean
trz_server_start (TrzRun *run, const TrzNode *server, TrzSlot slot)
{
  return !trz_run_hold (run, server, slot, trz_run_instant_by_time (run, server, slot));
}

/* A transaction in the server has found no way on (1), or has found one at last (-1). */
void trz_server_block (TrzRun *run, const TrzNode *server, int change);

static inline gboolean
trz_server_has_room (const TrzRun *run, const TrzNode *server)
{
  return trz_resource_free_units (trz_node_resource (run, server)) >= 1;
}

/* More channels are busy than it now has. */
static inline gboolean
trz_server_has_too_many (const TrzRun *run, const TrzNode *server)
{
  const TrzResource *channels = trz_node_resource (run, server);

  return !(channels->busy.level.value <= channels->usable);
}

/* The one that is next to leave the queue, or TRZ_NONE. */
static inline TrzSlot
trz_station_head (const TrzRun *run, const TrzNode *queue)
{
  const TrzNodeState *state = trz_node_state (run, queue);

  return TRZ_LIKELY (queue->operation == TRZ_OPERATION_FIFO) ? state->first : state->head;
}

static inline void
trz_station_keep_waiting (TrzTransaction *head)
{
  head->flags |= TRZ_WAITS;
  head->mark = TRZ_MARK_BLOCKED;
}

/* The server may have room. */
void trz_station_wake (TrzRun *run, const TrzNode *queue);

/* Frees a channel for whoever is next. */
G_ALWAYS_INLINE static inline void
trz_server_release (TrzRun *run, const TrzNode *server)
{
  TrzResource *channels = trz_node_resource (run, server);
  const TrzNode *queue = server->short_cuts.queue;

  trz_resource_release (run, channels, 1);
  if (TRZ_UNLIKELY (channels->overtime.value > 0))
    trz_resource_note_overtime (run, channels);
  if (!queue || trz_node_state (run, queue)->inside > 0)
    trz_resource_pass_on (run, channels);
}

/* The queue has a new head. */
void trz_station_offer (TrzRun *run, const TrzNode *queue, TrzSlot head);

/* Puts the head of `run->woken_station` on the agenda, to take its turn among the others there. */
void trz_station_give_way (TrzRun *run);

/* Moves the head of `run->woken_station` into the server, if it has room. Returns the head if the
 * service took no time, and otherwise TRZ_NONE. */
TrzSlot trz_station_serve_woken (TrzRun *run);

/* Puts a transaction that has left the queue on a channel that is already taken and counted. */
G_ALWAYS_INLINE static inline void
trz_station_place (TrzRun *run, const TrzNode *queue, const TrzNode *server, TrzSlot slot,
                   TrzChecks checks)
{
  trz_visit_count_link (run, queue->short_cuts.only[0], queue->index, slot, checks);
  trz_visit_place (server, trz_transaction (run, slot), 0);
  trz_visit_append (run, server, slot);
}

/* The same, and starts its service. Returns whether that takes no time. */
G_ALWAYS_INLINE static inline gboolean
trz_station_serve (TrzRun *run, const TrzNode *queue, const TrzNode *server, TrzSlot slot,
                   TrzChecks checks)
{
  trz_station_place (run, queue, server, slot, checks);
  if (TRZ_UNLIKELY (server->on_enter))
    trz_run_evaluate (run, server->on_enter, slot);
  if (TRZ_LIKELY (!trz_server_start (run, server, slot)))
    return FALSE;

  trz_transaction (run, slot)->ready = ++run->serial;
  return TRUE;
}

/* The head takes the place of one that has just left the server, so the server's numbers do not
 * change. Returns whether the service took no time. */
G_ALWAYS_INLINE static inline gboolean
trz_station_hand_over (TrzRun *run, const TrzNode *queue, const TrzNode *server, TrzSlot head,
                       TrzChecks checks)
{
  trz_node_resource (run, server)->busy.entries++;
  trz_move_depart (run, queue, head, checks);
  return trz_station_serve (run, queue, server, head, checks);
}

G_ALWAYS_INLINE static inline void
trz_server_take_channel (TrzRun *run, const TrzNode *server, TrzChecks checks)
{
  trz_resource_take (run, trz_node_resource (run, server), 1);
  trz_visit_add_inside (run, server, 1, checks);
}

/* trz_station_join() for an empty queue. */
G_ALWAYS_INLINE static inline gboolean
trz_station_join_first (TrzRun *run, const TrzNode *queue, TrzSlot slot, TrzChecks checks)
{
  const TrzNode *server = queue->short_cuts.server;

  if (!trz_server_has_room (run, server))
    {
      trz_visit_begin_listed (run, queue, slot, checks);
      trz_station_keep_waiting (trz_transaction (run, slot));
      return FALSE;
    }

  trz_visit_count (run, queue, 0, checks);
  trz_server_take_channel (run, server, checks);
  if (!trz_station_serve (run, queue, server, slot, checks))
    return FALSE;
  trz_move_count (run, queue);
  return TRUE;
}

/* Enters a brief first-in queue. Returns whether the transaction is ready to leave the server. */
G_ALWAYS_INLINE static inline gboolean
trz_station_join (TrzRun *run, const TrzNode *queue, TrzSlot slot, TrzChecks checks)
{
  if (TRZ_UNLIKELY (trz_node_state (run, queue)->last == TRZ_NONE))
    return trz_station_join_first (run, queue, slot, checks);

  trz_visit_begin_listed (run, queue, slot, checks);
  return FALSE;
}
