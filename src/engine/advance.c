/* The loop over events, the warm-up, and the end of a run. */
#include "engine/dialect.h"
#include "engine/move.h"

#include "base/hot.h"
#include "base/i18n.h"

G_ALWAYS_INLINE static inline void
set_clock (TrzRun *run, double time)
{
  run->context.now = time;
  if (G_UNLIKELY (time >= run->grid.limit))
    run->grid = trz_grid_at (time);
}

static gboolean
is_cancelled (const TrzRun *run, const TrzEvent *event)
{
  return !(event->subject & TRZ_EVENT_OF_NODE)
         && trz_transaction (run, event->subject)->event != event->order;
}

/* A cancelled event stays in the calendar, but is never its first. */
static void
drop_cancelled (TrzRun *run)
{
  for (; run->n_cancelled > 0 && is_cancelled (run, run->calendar.events); run->n_cancelled--)
    trz_calendar_pop (&run->calendar);
}

static void
sweep_cancelled (TrzRun *run)
{
  TrzCalendar *calendar = &run->calendar;
  guint32 kept = 0;

  for (guint32 i = 0; i < calendar->length; i++)
    if (!is_cancelled (run, &calendar->events[i]))
      calendar->events[kept++] = calendar->events[i];
  calendar->length = kept;
  trz_calendar_rebuild (calendar);
  run->n_cancelled = 0;
}

void
trz_run_cancel (TrzRun *run, TrzSlot slot)
{
  trz_transaction (run, slot)->event = 0;
  if (++run->n_cancelled > run->calendar.length / 2)
    sweep_cancelled (run);
  drop_cancelled (run);
}

static void
start (TrzRun *run)
{
  if (run->events++ == 0 && run->shared)
    run->program->dialect->begin (run);
  run->is_started = TRUE;
  run->moves_left = TRZ_FREE_MOVES;
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (node->behaviour->start && run->state == TRZ_RUN_GOING)
      node->behaviour->start (run, node);
  trz_run_settle (run);
}

G_ALWAYS_INLINE static inline void
end_hold (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzNode *node = &run->nodes[transaction->node];

  transaction->event = 0;
  transaction->ready = ++run->serial;
  if (node->behaviour->finish)
    node->behaviour->finish (run, node, slot);
}

G_ALWAYS_INLINE static inline void
handle_event (TrzRun *run)
{
  TrzEvent event = run->calendar.events[0];

  trz_calendar_pop (&run->calendar);
  if (G_UNLIKELY (run->n_cancelled > 0))
    drop_cancelled (run);
  set_clock (run, event.time);
  run->residue = event.residue;
  run->events++;
  run->moves_left = TRZ_FREE_MOVES;

  TrzSlot slot = event.subject;
  if (event.subject & TRZ_EVENT_OF_NODE)
    {
      const TrzNode *source = &run->nodes[event.subject & ~TRZ_EVENT_OF_NODE];

      slot = source->behaviour->arrive (run, source);
      if (slot == TRZ_NONE)
        return;
      if (!trz_move_launch (run, source, slot))
        slot = TRZ_NONE;
    }
  else
    end_hold (run, slot);
  trz_move_all (run, slot);
}

static void
clear_node (TrzRun *run, const TrzNode *node)
{
  TrzNodeState *state = trz_node_state (run, node);

  /* `changed` stays, because it also tells how long the node has been idle. */
  state->area = -(state->inside * (trz_now (run) - state->changed));
  state->max_inside = state->min_inside = state->inside;
  state->left = state->uncounted = 0;
  state->stays = (TrzTally){ 0 };
  if (node->behaviour->clear)
    node->behaviour->clear (run, node);
}

void
trz_run_clear_statistics (TrzRun *run)
{
  const TrzProgram *program = run->program;

  run->since = trz_now (run);
  run->removed = 0;
  for (guint i = 0; i < program->n_nodes; i++)
    clear_node (run, &run->nodes[i]);
  for (guint i = 0; i < program->n_links; i++)
    run->passes[i] = 0;
  for (guint i = 0; i < program->n_variables; i++)
    trz_run_clear_variable (run, i);
  if (run->recorder)
    trz_recorder_restart (run->recorder, run->since);

  if (run->shared)
    program->dialect->clear (run);

  /* Conditions may read what was cleared. */
  for (guint i = 0; i < program->n_nodes; i++)
    trz_run_wake_readers (run, &run->nodes[i].readers);
  for (guint i = 0; i < program->n_variables; i++)
    trz_run_wake_readers (run, &program->variables[i].readers);
}

static void
end_warm_up (TrzRun *run)
{
  run->is_warming = FALSE;
  run->boundary = run->program->settings.until;
  trz_run_clear_statistics (run);
  run->events++;
  run->residue = 0;
  run->moves_left = TRZ_FREE_MOVES;
  trz_run_settle (run);
}

/* No event is left before the boundary or the horizon. Returns whether the boundary came first. */
static gboolean
cross_boundary (TrzRun *run, double horizon)
{
  double time = trz_run_next_time (run);

  if (time > horizon)
    return FALSE;

  set_clock (run, time);
  if (run->is_warming && time == run->boundary)
    end_warm_up (run);
  else
    run->state = TRZ_RUN_FINISHED;
  return TRUE;
}

static void
conclude (TrzRun *run)
{
  if (run->is_warming)
    trz_element_report (trz_model_run_settings (run->program->model), "warmup", run->problems,
                        TRZ_SEVERITY_WARNING, "unfinished-warmup", "%s",
                        _ ("The run ended during the warm-up, so the statistics include it. "
                           "Shorten the warm-up, or run for longer."));

  trz_run_find_deadlocks (run);

  /* A run that its count stopped may have had moves to make. */
  if (run->calendar.length > 0 || run->agenda.length > 0)
    return;
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (node->behaviour->conclude)
      node->behaviour->conclude (run, node);
}

/* Returns how many of `max_events` are left. */
TRZ_HOT static guint64
handle_events (TrzRun *run, double horizon, guint64 max_events)
{
  double limit = MIN (run->boundary, horizon);

  for (; max_events > 0 && run->state == TRZ_RUN_GOING; max_events--)
    if (G_LIKELY (run->calendar.length > 0 && run->calendar.events->time <= limit))
      handle_event (run);
    else if (cross_boundary (run, horizon))
      limit = MIN (run->boundary, horizon);
    else
      return 0;
  return max_events;
}

/* What must follow each event in a model with a dialect. */
static void
follow_up (TrzRun *run)
{
  if (run->state == TRZ_RUN_GOING)
    {
      trz_run_wake_readers (run, &run->program->clock_readers);
      trz_run_settle (run);
    }
  while (run->state == TRZ_RUN_FINISHED && run->counted >= run->enough)
    {
      run->program->dialect->proceed (run);
      if (run->state != TRZ_RUN_GOING)
        return;
      trz_run_settle (run);
    }
}

TrzRunState
trz_run_advance (TrzRun *run, double horizon, guint64 max_events)
{
  if (run->state != TRZ_RUN_GOING)
    return run->state;

  while (max_events > 0 && run->state == TRZ_RUN_GOING)
    {
      guint64 batch = run->is_started && run->program->clock_readers.length == 0 ? max_events : 1;
      guint64 before = run->events;

      max_events -= batch;
      if (run->is_started)
        max_events += handle_events (run, horizon, batch);
      else
        start (run);
      if (run->events == before)
        break;
      if (run->shared)
        follow_up (run);
    }

  if (run->state == TRZ_RUN_FINISHED)
    conclude (run);
  return run->state;
}
