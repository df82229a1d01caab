#include "engine/kernel/behaviour.h"

#include "base/i18n.h"

#include <math.h>

double
trz_run_round_distant (TrzRun *run, const TrzNode *node, double time)
{
  if (isfinite (time))
    return trz_time_round (time);

  trz_run_fail (run, node->element, NULL, "bad-value", "%s",
                _ ("A time is too large for the clock. Give a smaller one."));
  return trz_now (run);
}

void
trz_run_set_timer (TrzRun *run, TrzTimer *timer, TrzTimerKind kind, guint32 owner,
                   TrzInstant instant, double priority)
{
  *timer = trz_timer_new (kind, ++run->serial);
  trz_calendar_push (&run->calendar,
                     (TrzEvent){ instant.time, priority, *timer, NULL, owner, instant.residue },
                     instant.lag);
}

void
trz_node_timer_set (TrzRun *run, TrzNodeTimer *timer, TrzTimerKind kind, TrzInstant instant)
{
  trz_run_set_timer (run, &timer->timer, kind, (guint32) (&timer->timer - run->states), instant, 0);
}

TrzTimer *
trz_run_find_timer (const TrzRun *run, const TrzEvent *event)
{
  switch (trz_timer_kind (event->timer))
    {
    case TRZ_TIMER_HOLD:
      return &trz_transaction (run, event->owner)->timer;
    case TRZ_TIMER_WAKING:
      return &trz_extras (run, event->owner)->waking;
    case TRZ_TIMER_PATIENCE:
      return &trz_extras (run, event->owner)->patience;
    case TRZ_TIMER_SCHEDULES:
      return (TrzTimer *) &run->change;
    case TRZ_TIMER_NODE:
    case TRZ_TIMER_NODE_LATE:
      return (TrzTimer *) &run->states[event->owner];
    default:
      return &trz_node_state (run, &run->nodes[event->owner])->timer;
    }
}

gboolean
trz_run_is_cancelled (const TrzRun *run, const TrzEvent *event)
{
  return *trz_run_find_timer (run, event) != event->timer;
}

void
trz_run_drop_cancelled (TrzRun *run)
{
  trz_calendar_drop_spent (&run->calendar);
  for (; run->n_cancelled > 0 && trz_run_is_cancelled (run, run->calendar.events);
       run->n_cancelled--)
    trz_calendar_pop (&run->calendar);
}

static void
sweep_cancelled (TrzRun *run)
{
  TrzCalendar old = run->calendar;

  trz_calendar_init (&run->calendar);
  for (guint32 i = 0; i < old.length; i++)
    if (!trz_run_is_cancelled (run, &old.events[i]))
      trz_calendar_push (&run->calendar, old.events[i], 0);
  g_free (old.events);
  run->n_cancelled = 0;
}

void
trz_run_cancel (TrzRun *run, TrzTimer *timer)
{
  if (!*timer)
    return;

  /* The quick loop over events does not look for cancelled ones, so it must end. */
  if (!run->has_cancelled)
    run->limit = -INFINITY;
  run->has_cancelled = TRUE;

  *timer = 0;
  trz_calendar_drop_spent (&run->calendar);
  if (++run->n_cancelled > run->calendar.length / 2)
    sweep_cancelled (run);
  trz_run_drop_cancelled (run);
}

void
trz_run_interrupt (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->timer)
    transaction->waited -= trz_now (run) - transaction->entered;
  trz_run_cancel (run, &transaction->timer);
}

void
trz_run_note_resumption (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  transaction->waited += trz_now (run) - transaction->entered;
}
