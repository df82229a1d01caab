/* The loop over events. Most of a run's time is spent here, with all that is inlined into it. */
#include "engine/kernel/busy-station.h"

/* Each kind of event returns the node in which `*slot` is ready to move, or NULL. */

G_ALWAYS_INLINE static inline const TrzNode *
handle_arrival (TrzRun *run, const TrzNode *source, TrzSlot *slot, TrzChecks checks)
{
  const TrzLink *link = source->short_cuts.straight;
  gboolean inserts = checks == TRZ_CHECK_ALL && run->observer;

  if (TRZ_LIKELY (source->short_cuts.creation == TRZ_OPERATION_CREATE))
    *slot = trz_source_arrive (run, source, inserts);
  else if (source->short_cuts.creation == TRZ_OPERATION_CREATE_AHEAD)
    {
      if (TRZ_LIKELY ((*slot = trz_source_create_expected (run, source, inserts)) != TRZ_NONE))
        trz_source_expect_ahead (run, source, trz_own_state (run, source),
                                 trz_run_instant_by_time (run, source, TRZ_NONE));
    }
  else
    {
      trz_node_state (run, source)->timer = 0;
      *slot = source->behaviour->arrive (run, source);
      return *slot == TRZ_NONE ? NULL : source;
    }

  if (TRZ_UNLIKELY (run->state != TRZ_RUN_GOING))
    {
      if (*slot != TRZ_NONE && trz_transaction (run, *slot)->node == TRZ_NONE)
        trz_run_insert (run, source, *slot, TRZ_CHECK_ALL);
      return *slot == TRZ_NONE ? NULL : source;
    }
  trz_visit_count (run, source, 0, checks);
  return trz_move_arrive (run, source, link, *slot, checks);
}

/* Whether the channel of one that has left the server can go straight to the head of the queue,
 * as nobody else is to move first. */
G_ALWAYS_INLINE static inline gboolean
can_hand_over (const TrzRun *run, const TrzNode *server, TrzSlot head)
{
  return head != TRZ_NONE && !(run->state | run->agenda.length) && !run->woken_station
         && !trz_server_has_too_many (run, server);
}

G_ALWAYS_INLINE static inline void
vacate (TrzRun *run, const TrzNode *node, TrzChecks checks)
{
  trz_visit_add_inside (run, node, -1, checks);
  if (node->operation == TRZ_OPERATION_SERVE)
    trz_server_release (run, node);
}

G_ALWAYS_INLINE static inline const TrzNode *
handle_end_of_hold (TrzRun *run, const TrzNode *node, TrzSlot *slot, TrzChecks checks)
{
  TrzTransaction *transaction = trz_transaction (run, *slot);
  const TrzLink *link = node->short_cuts.straight;

  transaction->timer = 0;
  if (TRZ_UNLIKELY (!link || transaction->flags != 0 || transaction->port != 0))
    {
      transaction->ready = ++run->serial;
      transaction->waited -= trz_now (run) - transaction->entered;
      if (node->behaviour->finish)
        node->behaviour->finish (run, node, *slot);
      return node;
    }

  trz_visit_remove (run, node, transaction);
  trz_visit_count (run, node, trz_now (run) - transaction->entered, checks);
  if (!node->short_cuts.hands_over)
    {
      vacate (run, node, checks);
      return trz_move_arrive (run, node, link, *slot, checks);
    }

  /* The server is vacated only if nobody takes the place at once. */
  const TrzNode *reached = trz_move_arrive (run, node, link, *slot, checks);
  const TrzNode *queue = node->short_cuts.queue;
  TrzSlot head = trz_station_head (run, queue);
  if (TRZ_UNLIKELY (reached || !can_hand_over (run, node, head)))
    {
      vacate (run, node, checks);
      return reached;
    }
  *slot = head;
  return TRZ_UNLIKELY (trz_station_hand_over (run, queue, node, head, checks)) ? node : NULL;
}

/* The kinds that only a program with `has_timers` has. */
static G_GNUC_NO_INLINE const TrzNode *
handle_other (TrzRun *run, TrzTimer timer, TrzSlot *slot)
{
  TrzTimer *running = trz_run_find_timer (run, &(TrzEvent){ .timer = timer, .owner = *slot });
  const TrzNodeTimer *own = (TrzNodeTimer *) running;
  const TrzNode *node;

  *running = 0;
  switch (trz_timer_kind (timer))
    {
    case TRZ_TIMER_SCHEDULES:
      trz_run_change_schedules (run);
      return NULL;
    case TRZ_TIMER_WAKING:
      trz_waking_expire (run, *slot);
      return NULL;
    case TRZ_TIMER_PATIENCE:
      node = &run->nodes[trz_transaction (run, *slot)->node];
      *slot = node->behaviour->expire (run, node, *slot);
      break;
    default:
      node = &run->nodes[own->node];
      *slot = node->behaviour->expire (run, node, own->index);
    }
  return *slot == TRZ_NONE ? NULL : node;
}

G_ALWAYS_INLINE static inline void
handle_generally (TrzRun *run, TrzEvent event, TrzChecks checks)
{
  const TrzTimer timer = event.timer;
  TrzSlot slot = event.owner;

  run->residue = event.residue;
  run->moves_left = TRZ_FREE_MOVES;
  run->calendar.is_first_spent = TRUE;
  if (checks == TRZ_CHECK_ALL && run->n_cancelled > 0)
    trz_run_drop_cancelled (run);

  const TrzNode *node = trz_timer_kind (timer) == TRZ_TIMER_HOLD
                            ? handle_end_of_hold (run, event.node, &slot, checks)
                        : checks == TRZ_CHECK_ALL && trz_timer_kind (timer) > TRZ_TIMER_ARRIVAL
                            ? handle_other (run, timer, &slot)
                            : handle_arrival (run, event.node, &slot, checks);
  if (node || (run->agenda.length | (guintptr) run->woken_station))
    trz_move_all (run, node, slot, checks);
  trz_calendar_drop_spent (&run->calendar);
}

/* Returns the next event, which the loop then has without reading back what was just stored. */
G_ALWAYS_INLINE static inline TrzEvent
handle_event (TrzRun *run, TrzEvent event, TrzChecks checks)
{
  run->context.now = event.time;
  run->events++;
  if (checks != TRZ_CHECK_ALL && trz_timer_kind (event.timer) == TRZ_TIMER_HOLD)
    {
      if (trz_busy_station_takes_end (run, event.node))
        return trz_busy_station_end (run, event, checks);
    }
  else if (checks != TRZ_CHECK_ALL && trz_busy_station_takes_arrival (run, event.node))
    return trz_busy_station_arrive (run, event.node, checks);

  handle_generally (run, event, checks);
  return *run->calendar.events;
}

/* There is at least one to handle. */
G_ALWAYS_INLINE static inline void
handle_events (TrzRun *run, guint64 count, TrzChecks checks)
{
  TrzEvent event = *run->calendar.events;

  do
    event = handle_event (run, event, checks);
  while (TRZ_LIKELY (event.time <= run->limit) && TRZ_LIKELY (--count > 0));
}

TRZ_HOT static void
handle_checking_all (TrzRun *run, guint64 count)
{
  handle_events (run, count, TRZ_CHECK_ALL);
}

TRZ_HOT static void
handle_recording (TrzRun *run, guint64 count)
{
  handle_events (run, count, TRZ_CHECK_NONE_BUT_RECORD);
}

TRZ_HOT static void
handle_plainly (TrzRun *run, guint64 count)
{
  handle_events (run, count, TRZ_CHECK_NONE);
}

void
trz_run_handle_events (TrzRun *run, double limit, guint64 last)
{
  /* The clock's grid changes with each decade, so the loop takes a decade at a time. */
  while (run->calendar.length > 0 && run->calendar.events->time <= limit && run->events != last
         && run->state == TRZ_RUN_GOING)
    {
      if (run->calendar.events->time >= run->grid.limit)
        run->grid = trz_grid_at (run->calendar.events->time);
      run->limit = MIN (limit, nextafter (run->grid.limit, 0));
      if (run->observer || run->program->has_read_nodes || run->has_cancelled)
        handle_checking_all (run, last - run->events);
      else
        (run->recorder ? handle_recording : handle_plainly) (run, last - run->events);
    }
}
