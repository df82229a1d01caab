/* Making, copying and freeing a run. */
#include "engine/kernel/dialect.h"
#include "engine/kernel/kernel.h"
#include "engine/statistics/subtotals.h"

#include <math.h>
#include <string.h>

static void
clear_nodes (TrzRun *run)
{
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    {
      trz_percentiles_clear (&trz_node_state (run, node)->percentiles);
      if (node->owns_resource)
        trz_resource_clear (trz_node_resource (run, node));
    }
}

static TrzNodeRecording *
find_recording (const TrzRun *run, const TrzNode *node)
{
  return run->recorder ? &run->recorder->nodes[node->index] : NULL;
}

/* Their states are all zeros. */
static void
init_nodes (TrzRun *run)
{
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    {
      TrzNodeState *state = trz_node_state (run, node);

      /* The stamp keeps the emptiness before the first event out of the minimum. */
      state->stamp = run->events + 1;
      state->min_inside = G_MAXUINT32;
      state->first = state->last = state->head = TRZ_NONE;
      state->changed = trz_now (run);
      state->percentiles.is_off = run->options.skips_percentiles;
      state->recording = find_recording (run, node);
      if (node->owns_resource)
        {
          trz_resource_init (trz_node_resource (run, node), 0, trz_now (run));
          trz_node_resource (run, node)->node = node->index;
        }
      if (node->behaviour->init)
        node->behaviour->init (run, node);
    }
}

void
trz_run_reset_nodes (TrzRun *run)
{
  clear_nodes (run);
  memset (run->states, 0, run->program->nodes_size);
  init_nodes (run);
}

void
trz_run_clear_variable (TrzRun *run, guint index)
{
  const TrzVariable *variable = &run->program->variables[index];
  const double value = variable->is_total ? variable->initial : run->variables[index];

  run->variables[index] = value;
  run->variable_states[index] = (TrzVariableState){ { value, trz_now (run) }, value, value };
}

/* The arrays of fixed length follow the nodes' states, in the same block as the run itself: a study
 * makes thousands of short runs, and each allocation shows. */
static gsize
block_size (const TrzProgram *program)
{
  guint n_streams;

  trz_code_streams (program->code, &n_streams);
  return sizeof (TrzRun) + (program->states_size + 7) / 8 * 8 + n_streams * sizeof (TrzStream)
         + program->n_variables * (sizeof (double) + sizeof (TrzVariableState))
         + program->n_heaps * sizeof (TrzHeap) + program->n_wait_points * sizeof (TrzWaitPointState)
         + program->n_schedules * (sizeof (double) + sizeof (TrzSchedulePlace))
         + program->n_uses * sizeof (double)
         + trz_code_n_sequences (program->code) * sizeof (guint32) + program->n_links;
}

/* Those with narrower items come last, so that all are aligned. */
static void
locate_arrays (TrzRun *run)
{
  const TrzProgram *program = run->program;
  TrzContext *context = &run->context;
  guint n_streams;

  trz_code_streams (program->code, &n_streams);
  context->streams = (TrzStream *) (run->states + (program->states_size + 7) / 8);
  context->variables = run->variables = (double *) (context->streams + n_streams);
  run->variable_states = (TrzVariableState *) (run->variables + program->n_variables);
  run->heaps = (TrzHeap *) (run->variable_states + program->n_variables);
  run->wait_points = (TrzWaitPointState *) (run->heaps + program->n_heaps);
  context->schedules = run->schedules = (double *) (run->wait_points + program->n_wait_points);
  run->schedule_places = (TrzSchedulePlace *) (run->schedules + program->n_schedules);
  run->planned_units = (double *) (run->schedule_places + program->n_schedules);
  context->sequences = (guint32 *) (run->planned_units + program->n_uses);
  run->chosen = (guint8 *) (context->sequences + trz_code_n_sequences (program->code));
}

static void
init_context (TrzRun *run)
{
  const TrzProgram *program = run->program;
  guint n_streams;
  const TrzStreamId *ids = trz_code_streams (program->code, &n_streams);

  run->context.host = &trz_run_host;
  trz_run_advance_schedules (run);
  for (guint i = 0; i < program->n_variables; i++)
    {
      run->variables[i] = program->variables[i].initial;
      trz_run_clear_variable (run, i);
    }
  for (guint i = 0; i < n_streams; i++)
    trz_stream_init (&run->context.streams[i], program->settings.seed, run->options.replication,
                     ids[i]);
}

TrzRun *
trz_run_new (TrzProgram *program, TrzRunOptions options)
{
  const gsize size = block_size (program);
  TrzRun *run = g_malloc (size);
  guint attribute_room = (trz_code_n_attributes (program->code) + 1) / 2 * 2;
  gsize extras = program->has_timers ? sizeof (TrzExtras) + program->n_uses * sizeof (double) : 0;

  if (options.max_transactions == 0)
    options.max_transactions = program->settings.max_transactions;
  *run = (TrzRun){
    .program = trz_program_ref (program),
    .nodes = program->nodes,
    .options = options,
    .grid = trz_grid_at (0),
    .is_warming = program->settings.warmup > 0,
    .boundary = program->settings.warmup > 0 ? program->settings.warmup : program->settings.until,
    .enough = trz_count_enough (program->settings.count),
    .n_attributes = trz_code_n_attributes (program->code),
    .has_cancelled = program->has_timers,
    .stride = (sizeof (TrzTransaction) + extras) / sizeof (guint64) + attribute_room,
    .attribute_room = attribute_room,
    .free_slot = TRZ_NONE,
    .free_draw = TRZ_NONE,
    .recorder = options.record ? trz_recorder_new (program->n_nodes * (1 + program->n_families),
                                                   program->n_variables)
                               : NULL,
    .subtotals = trz_subtotals_new (program),
    .problems = trz_problems_new (),
  };
  trz_run_observe (run, NULL, NULL);
  locate_arrays (run);
  /* The streams and the variables, which lie between these two, are set in full. */
  memset (run->states, 0, program->states_size);
  memset (run->heaps, 0, (gsize) ((char *) run + size - (char *) run->heaps));
  if (program->has_complex_links)
    {
      run->draws = g_array_new (FALSE, FALSE, sizeof (TrzDraw));
      run->waking = g_array_new (FALSE, FALSE, sizeof (guint32));
      run->contested = g_array_new (FALSE, FALSE, sizeof (guint32));
    }
  if (program->n_uses > 0)
    run->plan = g_array_new (FALSE, FALSE, sizeof (TrzPlannedUse));
  trz_calendar_init (&run->calendar);
  init_context (run);
  init_nodes (run);
  if (program->dialect)
    run->dialect_state = program->dialect->new_state (run);
  return run;
}

static void
copy_heaps (TrzRun *copy)
{
  const TrzProgram *program = copy->program;

  copy->agenda = trz_heap_copy (&copy->agenda);
  for (guint i = 0; i < program->n_heaps; i++)
    copy->heaps[i] = trz_heap_copy (&copy->heaps[i]);

  for (guint i = 0; i < program->n_wait_points; i++)
    copy->wait_points[i].list = trz_wait_list_copy (&copy->wait_points[i].list);

  for (const TrzNode *node = copy->nodes; node < copy->nodes + program->n_nodes; node++)
    {
      TrzNodeState *state = trz_node_state (copy, node);

      state->percentiles = trz_percentiles_copy (&state->percentiles);
      state->recording = find_recording (copy, node);
      if (node->owns_resource)
        *trz_node_resource (copy, node) = trz_resource_copy (trz_node_resource (copy, node));
    }
}

TrzRun *
trz_run_copy (const TrzRun *run)
{
  TrzRun *copy = g_memdup2 (run, block_size (run->program));
  const TrzProgram *program = trz_program_ref (run->program);

  locate_arrays (copy);
  copy->calendar = trz_calendar_copy (&run->calendar);
  copy->pool = g_memdup2 (run->pool, (gsize) run->n_slots * run->stride * sizeof *run->pool);
  copy->slot_capacity = run->n_slots;
  copy->recorder = run->recorder ? trz_recorder_copy (run->recorder) : NULL;
  copy_heaps (copy);

  if (program->has_complex_links)
    {
      copy->draws = g_array_copy (run->draws);
      copy->waking = g_array_copy (run->waking);
      copy->contested = g_array_copy (run->contested);
    }
  copy->plan = run->plan ? g_array_copy (run->plan) : NULL;
  copy->suspects = NULL;
  copy->dialect_state =
      run->dialect_state ? program->dialect->copy_state (copy, run->dialect_state) : NULL;
  copy->problems = trz_problems_new ();
  trz_problems_extend (copy->problems, run->problems);
  copy->passing_observer = NULL;
  copy->incident_observer = NULL;
  copy->subtotals = trz_subtotals_copy (run->subtotals);
  trz_run_observe (copy, NULL, NULL);
  return copy;
}

gsize
trz_run_size (const TrzRun *run)
{
  const TrzProgram *program = run->program;
  gsize size = block_size (program), n_ranks = run->agenda.length;

  for (guint i = 0; i < program->n_heaps; i++)
    n_ranks += run->heaps[i].length;
  for (guint i = 0; i < program->n_wait_points; i++)
    size += trz_wait_list_size (&run->wait_points[i].list);
  for (guint i = 0; i < program->n_nodes; i++)
    size += trz_percentiles_size (&trz_node_state (run, &run->nodes[i])->percentiles);
  size += trz_subtotals_size (run->subtotals);

  return size + (gsize) run->n_slots * run->stride * sizeof (guint64)
         + run->calendar.length * sizeof (TrzEvent) + n_ranks * sizeof (TrzRank)
         + (run->draws ? run->draws->len : 0) * sizeof (TrzDraw)
         + (run->dialect_state ? program->dialect->state_size (run->dialect_state) : 0)
         + (run->recorder ? trz_recorder_size (run->recorder) : 0);
}

void
trz_run_free (TrzRun *run)
{
  if (!run)
    return;

  for (guint i = 0; i < run->program->n_heaps; i++)
    trz_heap_free (&run->heaps[i]);
  for (guint i = 0; i < run->program->n_wait_points; i++)
    trz_wait_list_clear (&run->wait_points[i].list);
  clear_nodes (run);

  g_free (run->calendar.events);
  g_free (run->pool);
  g_free (run->agenda.ranks);
  if (run->dialect_state)
    run->program->dialect->free_state (run);
  g_clear_pointer (&run->draws, g_array_unref);
  g_clear_pointer (&run->waking, g_array_unref);
  g_clear_pointer (&run->contested, g_array_unref);
  g_clear_pointer (&run->plan, g_array_unref);
  g_clear_pointer (&run->suspects, g_array_unref);
  g_clear_pointer (&run->recorder, trz_recording_unref);
  trz_subtotals_free (run->subtotals);
  g_ptr_array_unref (run->problems);
  trz_program_unref (run->program);
  g_free (run);
}

static void
ignore_move (const TrzMove *move, gpointer data)
{
}

/* Subtotals are gathered from the moves, which only a run with an observer reports. */
void
trz_run_observe (TrzRun *run, TrzObserver observer, gpointer data)
{
  run->observer = !observer && run->subtotals ? ignore_move : observer;
  run->observer_data = data;
}

void
trz_run_observe_passing (TrzRun *run, TrzObserver observer)
{
  run->passing_observer = observer;
}

void
trz_run_observe_incidents (TrzRun *run, TrzIncidentObserver observer, gpointer data)
{
  run->incident_observer = observer;
  run->incident_observer_data = data;
}

TrzProgram *
trz_run_program (const TrzRun *run)
{
  return run->program;
}

TrzRunState
trz_run_state (const TrzRun *run)
{
  return run->state;
}

double
trz_run_clock (const TrzRun *run)
{
  return trz_now (run);
}

guint64
trz_run_events (const TrzRun *run)
{
  return run->events;
}

double
trz_run_next_time (const TrzRun *run)
{
  gboolean is_spent = run->calendar.length == 0 && isinf (run->program->settings.until);

  if (run->state != TRZ_RUN_GOING || !run->is_started || is_spent)
    return trz_now (run);
  return run->calendar.length > 0 ? MIN (run->calendar.events->time, run->boundary) : run->boundary;
}

double
trz_run_progress (const TrzRun *run)
{
  const TrzRunSettings *settings = &run->program->settings;

  if (run->state == TRZ_RUN_FINISHED)
    return 1;
  return fmin (1, fmax (trz_now (run) / settings->until, run->counted / run->enough));
}
