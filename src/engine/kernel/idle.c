/* The end of a run that has no `until`. Schedules and breakdowns have events for ever, so the run
 * ends when none of them could move anything. That is found by trying them on a copy. */
#include "engine/kernel/kernel.h"

enum
{
  /* The copy goes through this many of the longest period, and this many events at least. */
  TRIED_PERIODS = 8,
  TRIED_EVENTS = 1000,
};

static gboolean
has_moves_to_come (const TrzRun *run)
{
  for (const TrzEvent *event = run->calendar.events;
       event < run->calendar.events + run->calendar.length; event++)
    if (trz_timer_moves (event->timer) && !trz_run_is_cancelled (run, event))
      return TRUE;
  return FALSE;
}

/* By then the repairs in hand are over, and the schedules have shown what they have. */
static double
find_horizon (const TrzRun *run)
{
  double settled = trz_now (run), period = 0;

  for (guint i = 0; i < run->calendar.length; i++)
    if (trz_timer_kind (run->calendar.events[i].timer) == TRZ_TIMER_NODE)
      settled = MAX (settled, run->calendar.events[i].time);
  for (guint i = 0; i < run->program->n_schedules; i++)
    {
      const TrzSchedule *schedule = &run->program->schedules[i];

      settled = MAX (settled, schedule->steps[schedule->n_steps - 1].at);
      period = isfinite (schedule->period) ? MAX (period, schedule->period) : period;
    }
  return settled + TRIED_PERIODS * period;
}

static void
note_move (const TrzMove *move, gpointer has_moved)
{
  *(gboolean *) has_moved = TRUE;
}

/* The number of the event in which something next moves or is set going, or 0. */
static guint64
find_next_move (TrzRun *run)
{
  TrzRecorder *recorder = g_steal_pointer (&run->recorder);
  g_autoptr (TrzRun) copy = trz_run_copy (run);
  const guint64 least = run->events + TRIED_EVENTS + 4 * (guint64) run->calendar.length;
  const double horizon = find_horizon (run);
  gboolean has_moved = FALSE;

  run->recorder = recorder;
  trz_run_observe (copy, note_move, &has_moved);
  while (copy->calendar.length > 0 && (copy->events < least || trz_now (copy) <= horizon))
    {
      trz_run_handle_events (copy, INFINITY, copy->events + 1);
      if (has_moved || copy->state != TRZ_RUN_GOING || has_moves_to_come (copy))
        return copy->events;
    }
  return 0;
}

void
trz_run_end_if_idle (TrzRun *run)
{
  if (run->calendar.length == 0 || run->events < run->next_move || has_moves_to_come (run))
    return;

  run->next_move = find_next_move (run);
  if (run->next_move > 0)
    return;
  trz_calendar_clear (&run->calendar);
  run->n_cancelled = 0;
}
