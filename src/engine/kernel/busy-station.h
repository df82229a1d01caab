/* The two events of a station in which someone waits: an arrival that joins the queue, and the end
 * of a service that starts the next. They make most of a loaded model's run.
 *
 * Each is first shown to wake nobody, so it needs no agenda, and the event that it schedules takes
 * its place in the calendar. The order of the steps is for speed. The draw and the lag come first,
 * as the guess at the next event waits for them. The clock's rounding comes last, as every store
 * behind its division would wait too. */
#pragma once

#include "engine/kernel/move.h"
#include "engine/kernel/source.h"

static inline gboolean
trz_station_is_busy (const TrzRun *run, const TrzNode *queue)
{
  return TRZ_LIKELY (trz_node_state (run, queue)->first != TRZ_NONE);
}

G_ALWAYS_INLINE static inline void
trz_busy_station_join (TrzRun *run, const TrzNode *queue, TrzSlot slot, TrzChecks checks)
{
  TRZ_ASSUME (trz_node_state (run, queue)->last != TRZ_NONE);
  trz_visit_begin_listed (run, queue, slot, checks);
}

static inline gboolean
trz_busy_station_takes_arrival (const TrzRun *run, const TrzNode *source)
{
  return TRZ_LIKELY (source->short_cuts.feeds_station) && TRZ_LIKELY (run->free_slot != TRZ_NONE)
         && trz_station_is_busy (run, source->short_cuts.next);
}

/* Returns the next event. */
G_ALWAYS_INLINE static inline TrzEvent
trz_busy_station_arrive (TrzRun *run, const TrzNode *node, TrzChecks checks)
{
  const TrzNodeShortCuts *short_cuts = &node->short_cuts;
  const double delay = trz_run_draw_exponential (run, short_cuts->exponential, short_cuts->mean);
  const double lag = trz_run_lag (run, delay);
  TrzNodeState *state = trz_node_state (run, node);
  TrzSource *source = trz_own_state (run, node);

  TRZ_ASSUME (run->free_slot != TRZ_NONE);
  const TrzSlot slot = trz_run_create (run);

  trz_busy_station_join (run, short_cuts->next, slot, checks);
  trz_source_note_arrival (run, node, source);
  source->created++;
  state->left++;
  trz_visit_count_link (run, short_cuts->straight, node->index, slot, checks);

  const TrzInstant next = trz_run_instant_after_exactly (run, node, delay);
  return trz_calendar_replace_first (
      &run->calendar, trz_node_start_timer (run, node, TRZ_TIMER_ARRIVAL, next, source->priority),
      lag);
}

static inline gboolean
trz_busy_station_takes_end (const TrzRun *run, const TrzNode *server)
{
  const TrzNode *next = server->short_cuts.next;

  return TRZ_LIKELY (server->short_cuts.serves_plainly)
         && trz_station_is_busy (run, server->short_cuts.queue)
         && TRZ_LIKELY (!trz_server_has_too_many (run, server))
         && (next->operation == TRZ_OPERATION_END
                 ? TRZ_LIKELY (run->counted + next->counts < run->enough)
                 : trz_station_is_busy (run, next));
}

/* The head takes the place of the one in `slot`, which ends or joins the next queue. */
G_ALWAYS_INLINE static inline void
trz_busy_station_move (TrzRun *run, const TrzNode *server, TrzSlot slot, TrzSlot head,
                       TrzChecks checks)
{
  const TrzNode *queue = server->short_cuts.queue, *next = server->short_cuts.next;
  TrzTransaction *served = trz_transaction (run, slot), *waiter = trz_transaction (run, head);
  const double stay = trz_now (run) - served->entered, age = trz_run_age (run, slot);
  const double wait = trz_now (run) - waiter->entered;

  if (TRZ_LIKELY (waiter->next != TRZ_NONE))
    trz_station_keep_waiting (trz_transaction (run, waiter->next));
  TRZ_ASSUME (waiter->previous == TRZ_NONE);
  trz_visit_remove (run, queue, waiter);
  trz_visit_remove (run, server, served);
  served->timer = 0;
  waiter->waited += wait;
  trz_node_resource (run, server)->busy.entries++;
  trz_station_place (run, queue, server, head, checks);

  trz_visit_add_inside (run, queue, -1, checks);
  TRZ_ASSUME (queue->ranks_stays);
  trz_visit_count (run, queue, wait, checks);
  TRZ_ASSUME (stay > 0 && !server->ranks_stays);
  trz_visit_count (run, server, stay, checks);
  trz_visit_count_link (run, server->short_cuts.straight, server->index, slot, checks);
  if (next->operation == TRZ_OPERATION_END)
    trz_move_terminate (run, next, slot, age, checks);
  else
    trz_busy_station_join (run, next, slot, checks);
}

/* Returns the next event. */
G_ALWAYS_INLINE static inline TrzEvent
trz_busy_station_end (TrzRun *run, TrzEvent event, TrzChecks checks)
{
  const TrzNode *server = event.node;

  if (TRZ_UNLIKELY (!server->short_cuts.exponential))
    run->residue = event.residue;

  const TrzSlot head = trz_node_state (run, server->short_cuts.queue)->first;
  const double delay = trz_run_draw_time (run, server, head), lag = trz_run_lag (run, delay);

  trz_busy_station_move (run, server, event.owner, head, checks);

  const TrzInstant end = trz_run_instant_after_exactly (run, server, delay);
  if (TRZ_LIKELY (end.time > trz_now (run)))
    return trz_calendar_replace_first (&run->calendar, trz_run_start_hold (run, server, head, end),
                                       lag);

  trz_transaction (run, head)->ready = ++run->serial;
  trz_calendar_pop (&run->calendar);
  trz_run_move (run, head);
  return *run->calendar.events;
}
