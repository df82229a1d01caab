/* The stages of a run: its start, the warm-up and the end. */
#include "engine/kernel/dialect.h"
#include "engine/kernel/kernel.h"

#include "base/i18n.h"
#include "engine/statistics/subtotals.h"

static void
set_clock (TrzRun *run, double time)
{
  run->context.now = time;
  if (time >= run->grid.limit)
    run->grid = trz_grid_at (time);
}

static void
start (TrzRun *run)
{
  if (run->events++ == 0 && run->dialect_state)
    run->program->dialect->begin (run);
  run->is_started = TRUE;
  run->moves_left = TRZ_FREE_MOVES;
  run->has_freed_units = FALSE;
  trz_run_expect_change (run);
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (node->behaviour->start && run->state == TRZ_RUN_GOING)
      node->behaviour->start (run, node);
  trz_run_settle (run);
}

static void
clear_node (TrzRun *run, const TrzNode *node)
{
  TrzNodeState *state = trz_node_state (run, node);

  /* `changed` stays, because it also tells how long the node has been idle. */
  state->area = -(state->inside * (trz_now (run) - state->changed));
  state->max_inside = state->min_inside = state->inside;
  state->left = state->uncounted = 0;
  state->stays = state->lifetimes = (TrzTally){ 0 };
  state->waited = 0;
  trz_percentiles_clear (&state->percentiles);
  if (node->owns_resource)
    trz_resource_clear_statistics (trz_node_resource (run, node), trz_now (run));
  if (node->behaviour->clear)
    node->behaviour->clear (run, node);
}

void
trz_run_clear_statistics (TrzRun *run)
{
  const TrzProgram *program = run->program;

  run->since = trz_now (run);
  run->removed = run->lost = run->merged = 0;
  for (guint i = 0; i < program->n_nodes; i++)
    clear_node (run, &run->nodes[i]);
  for (guint i = 0; i < program->n_links; i++)
    trz_run_passes (run)[i] = 0;
  for (guint i = 0; i < program->n_variables; i++)
    trz_run_clear_variable (run, i);
  if (run->subtotals)
    trz_subtotals_restart (run);
  if (run->recorder)
    trz_recorder_restart (run->recorder, run->since);

  if (run->dialect_state)
    program->dialect->clear (run);

  /* Conditions may read what was cleared. */
  for (guint i = 0; i < program->n_nodes; i++)
    trz_run_wake_readers (run, &run->nodes[i].readers);
  for (guint i = 0; i < program->n_variables; i++)
    trz_run_tell_readers (run, &program->variables[i].readers);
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

  /* A circle of waiting needs a circle of links, or a dialect's resources. */
  if (run->program->has_backward_links || run->dialect_state || run->program->n_uses > 0)
    trz_run_find_deadlocks (run);

  /* A run that its count stopped may have had moves to make. */
  if (run->calendar.length > 0 || run->agenda.length > 0)
    return;
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (node->behaviour->conclude)
      node->behaviour->conclude (run, node);
}

/* Returns how many of `max_events` are left. */
static guint64
advance (TrzRun *run, double horizon, guint64 max_events)
{
  for (;; max_events--)
    {
      guint64 last = run->events + max_events;

      trz_run_handle_events (run, MIN (run->boundary, horizon), last);
      max_events = last - run->events;
      if (max_events == 0 || run->state != TRZ_RUN_GOING)
        return max_events;
      if (!cross_boundary (run, horizon))
        return 0;
    }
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

  const gboolean may_idle = run->program->has_timers && isinf (run->program->settings.until);
  const gboolean goes_by_one = may_idle || run->program->clock_readers.length > 0;

  while (max_events > 0 && run->state == TRZ_RUN_GOING)
    {
      guint64 batch = run->is_started && !goes_by_one ? max_events : 1;
      guint64 before = run->events;

      max_events -= batch;
      if (run->is_started)
        max_events += advance (run, horizon, batch);
      else
        start (run);
      if (run->events == before)
        break;
      if (run->dialect_state)
        follow_up (run);
      if (may_idle && run->state == TRZ_RUN_GOING && run->is_started)
        trz_run_end_if_idle (run);
    }

  if (run->state == TRZ_RUN_FINISHED)
    conclude (run);
  return run->state;
}
