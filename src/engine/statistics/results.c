#include "base/i18n.h"
#include "engine/figures/figures.h"
#include "engine/inspect/census.h"
#include "engine/kernel/dialect.h"
#include "engine/kernel/kernel.h"
#include "engine/statistics/subtotals.h"

#include <math.h>
#include <stdlib.h>

static const TrzStatistic variable_statistics[] = {
  [TRZ_VARIABLE_STAT_VALUE] = { "value", TRZ_UNIT_NUMBER, N_ ("Value") },
  [TRZ_VARIABLE_STAT_MEAN] = { "mean", TRZ_UNIT_NUMBER, N_ ("Mean over time") },
  [TRZ_VARIABLE_STAT_MIN] = { "min", TRZ_UNIT_NUMBER, N_ ("Minimum") },
  [TRZ_VARIABLE_STAT_MAX] = { "max", TRZ_UNIT_NUMBER, N_ ("Maximum") },
};

const TrzOwnerType trz_variable_owner_type = {
  "variables", NULL, N_ ("Variables"), variable_statistics, G_N_ELEMENTS (variable_statistics),
};

static const TrzStatistic figure_statistics[] = {
  { "value", TRZ_UNIT_NUMBER, N_ ("Value") },
};

const TrzOwnerType trz_figure_owner_type = {
  "figures", NULL, N_ ("Named figures"), figure_statistics, G_N_ELEMENTS (figure_statistics),
};

void
trz_view_add_mark (TrzNodeView *view, const TrzRun *run, TrzSlot slot, TrzMarkState state)
{
  const TrzSubject *subject = &trz_transaction (run, slot)->subject;

  if (view->n_marks < TRZ_MAX_MARKS)
    view->marks[view->n_marks++] = (TrzMark){ (float) subject->family, state, subject->id };
}

void
trz_view_add_marks (TrzNodeView *view, const TrzRun *run, const TrzNode *node)
{
  for (TrzSlot slot = trz_node_state (run, node)->first;
       slot != TRZ_NONE && view->n_marks < TRZ_MAX_MARKS; slot = trz_transaction (run, slot)->next)
    trz_view_add_mark (view, run, slot, trz_transaction (run, slot)->mark);
}

void
trz_node_report_lifetimes (const TrzRun *run, const TrzNode *node, double time, double *statistics)
{
  TrzMoments lifetimes = trz_tally_of_times (&trz_node_state (run, node)->lifetimes, time);

  statistics[0] = lifetimes.mean;
  statistics[1] = lifetimes.sd;
  statistics[2] = lifetimes.max;
}

/* The statistics that the type has by its traits. */
static void
report_times (const TrzRun *run, const TrzNode *node, double *statistics)
{
  const TrzTraits traits = node->element->type->traits;
  const TrzNodeState *state = trz_node_state (run, node);

  if (traits & TRZ_TRAIT_TARGET)
    *statistics++ = node->target ? trz_subtotals_on_target (run, node) : NAN;
  if (traits & TRZ_TRAIT_PERCENTILES)
    trz_percentiles_report (&state->percentiles, state->left, statistics);
}

static void
report_node (const TrzRun *run, const TrzNode *node, double time, TrzOwner *owner)
{
  const TrzNodeState *state = trz_node_state (run, node);
  TrzMoments stays = trz_moments_round (trz_tally_moments (&state->stays, state->left), time);

  owner->node = node->element;
  owner->n_parts = TRZ_N_NODE_PARTS;
  owner->view.count = state->inside;
  trz_owner_init (owner);
  owner->parts[TRZ_PART_MEAN_SPELL] = owner->parts[TRZ_PART_SD_SPELL] = NAN;

  double *statistics = owner->statistics;
  statistics[TRZ_STAT_ENTERED] = (double) trz_node_entries (state);
  statistics[TRZ_STAT_LEFT] = (double) state->left;
  statistics[TRZ_STAT_INSIDE] = state->inside;
  statistics[TRZ_STAT_MEAN_INSIDE] = trz_ratio (trz_node_area (state, time), time - run->since);
  statistics[TRZ_STAT_MAX_INSIDE] = MAX (state->max_inside, state->inside);
  statistics[TRZ_STAT_MEAN_TIME] = stays.mean;
  statistics[TRZ_STAT_SD_TIME] = stays.sd;
  statistics[TRZ_STAT_MAX_TIME] = stays.max;

  report_times (run, node, statistics + TRZ_N_COMMON_STATS + node->element->type->n_statistics);
  if (node->behaviour->report)
    node->behaviour->report (run, node, time, statistics + TRZ_N_COMMON_STATS, owner);
  else
    trz_view_add_marks (&owner->view, run, node);
}

TrzNodeView
trz_run_view_node (const TrzRun *run, guint32 index)
{
  TrzOwner owner = { 0 };

  report_node (run, &run->nodes[index], trz_now (run), &owner);
  trz_owner_clear (&owner);
  return owner.view;
}

static void
report_variable (const TrzRun *run, guint index, double time, TrzOwner *owner)
{
  const TrzVariableState *state = &run->variable_states[index];
  const TrzElement *variable = trz_model_get (run->program->model, TRZ_KIND_VARIABLE, index);

  owner->type = &trz_variable_owner_type;
  owner->name = g_strdup (trz_element_get (variable, "name"));
  trz_owner_init (owner);
  owner->statistics[TRZ_VARIABLE_STAT_VALUE] = run->variables[index];
  owner->statistics[TRZ_VARIABLE_STAT_MEAN] =
      trz_ratio (trz_level_area (&state->level, time), time - run->since);
  owner->statistics[TRZ_VARIABLE_STAT_MIN] = state->min;
  owner->statistics[TRZ_VARIABLE_STAT_MAX] = state->max;
}

static void
set_owners (TrzResults *results, TrzOwner *owners, guint n_owners)
{
  results->owners = owners;
  results->n_owners = n_owners;
  results->figures = owners + 1;
  results->subtotals = results->figures + results->n_figures;
  results->nodes = results->subtotals + (gsize) results->n_nodes * results->n_families;
  results->variables = results->nodes + results->n_nodes;
  results->entities = results->variables + results->n_variables;
  results->n_entities = (guint) (owners + n_owners - results->entities);
}

TrzResults *
trz_results_new (const TrzRun *run, double time)
{
  TrzResults *results = g_atomic_rc_box_new (TrzResults);
  TrzProgram *program = run->program;
  const guint n_owners =
      1 + program->n_figures + program->n_nodes * (1 + program->n_families) + program->n_variables;

  time = trz_run_clamp_time (run, time);
  *results = (TrzResults){
    .program = trz_program_ref (program),
    .model = program->model,
    .n_runs = 1,
    .replication = run->options.replication,
    .state = run->state,
    .time = time,
    .since = run->since,
    .events = run->events,
    .n_figures = program->n_figures,
    .n_families = program->n_families,
    .n_nodes = program->n_nodes,
    .n_variables = program->n_variables,
    .n_links = program->n_links,
    .passes = g_memdup2 (trz_run_passes (run), program->n_links * sizeof (guint64)),
    .problems = trz_problems_new (),
  };
  set_owners (results, g_new0 (TrzOwner, n_owners), n_owners);
  trz_run_report_system (run, time, results->owners);
  for (guint i = 0; i < program->n_nodes; i++)
    report_node (run, &run->nodes[i], time, &results->nodes[i]);
  for (guint i = 0; i < program->n_variables; i++)
    report_variable (run, i, time, &results->variables[i]);
  trz_subtotals_report (run, results);

  trz_problems_extend (results->problems, run->problems);
  if (program->dialect)
    program->dialect->report (run, results);
  trz_figures_report (results);
  return results;
}

void
trz_results_add_entities (TrzResults *results, guint n_entities)
{
  const guint n_owners = results->n_owners + n_entities;

  set_owners (results, g_renew (TrzOwner, results->owners, n_owners), n_owners);
}

TrzResults *
trz_results_new_like (const TrzResults *like, TrzOwner *owners, guint n_owners)
{
  TrzResults *results = g_atomic_rc_box_new (TrzResults);

  *results = *like;
  trz_program_ref (results->program);
  results->passes = g_memdup2 (like->passes, like->n_links * sizeof (guint64));
  results->earlier = NULL;
  results->problems = trz_problems_new ();
  set_owners (results, owners, n_owners);
  for (guint i = 0; i < like->n_nodes; i++)
    if (like->nodes[i].entity)
      trz_owner_set_entity (&results->nodes[i],
                            bsearch (like->nodes[i].entity, results->entities, results->n_entities,
                                     sizeof (TrzOwner), trz_owner_compare));
  return results;
}

TrzResults *
trz_results_ref (TrzResults *results)
{
  return g_atomic_rc_box_acquire (results);
}

static void
results_clear (gpointer data)
{
  TrzResults *results = data;

  for (guint i = 0; i < results->n_owners; i++)
    trz_owner_clear (&results->owners[i]);
  g_free (results->owners);
  g_clear_pointer (&results->earlier, g_ptr_array_unref);
  g_free (results->passes);
  g_ptr_array_unref (results->problems);
  trz_program_unref (results->program);
}

void
trz_results_unref (TrzResults *results)
{
  g_atomic_rc_box_release_full (results, results_clear);
}

const TrzOwner *
trz_results_find_node (const TrzResults *results, guint id)
{
  const TrzNode *node = trz_program_find_node (results->program, id);

  return node ? &results->nodes[node->index] : NULL;
}

const TrzOwner *
trz_results_subtotal (const TrzResults *results, const TrzOwner *node, guint family)
{
  return &results->subtotals[(node - results->nodes) * results->n_families + family];
}

const TrzOwner *
trz_results_find_type (const TrzResults *results, const TrzType *type)
{
  for (guint i = 0; i < results->n_nodes; i++)
    if (results->nodes[i].node->type == type)
      return &results->nodes[i];
  return NULL;
}

const TrzOwner *
trz_results_find_entity (const TrzResults *results, const char *list, const char *name)
{
  for (guint i = 0; i < results->n_entities; i++)
    if (g_str_equal (results->entities[i].type->key, list)
        && g_str_equal (results->entities[i].name, name))
      return &results->entities[i];
  return NULL;
}
