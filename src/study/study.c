#include "study/study.h"

#include "analysis/check.h"
#include "base/i18n.h"
#include "study/replicate.h"
#include "study/tally.h"

#include <math.h>

typedef void (*FigureFunc) (TrzEstimate *estimate, double value, gpointer data);

typedef struct
{
  TrzStudy *study; /* NULL until the first replication is in */
  gboolean keep_runs;
  TrzProblems *problems;
  GArray *tallies; /* in the order of for_each_figure() */
  guint position;
} Gathering;

/* Pairs each estimate of the study with that figure of one run. */
static void
for_each_figure (TrzStudy *study, const TrzResults *results, FigureFunc func, gpointer data)
{
  func (&study->time, results->time, data);

  for (guint i = 0; i < study->n_nodes; i++)
    {
      TrzNodeSummary *summary = &study->nodes[i];
      const TrzNodeResult *result = &results->nodes[i];

      for (guint s = 0; s < trz_type_n_statistics (summary->node->type); s++)
        func (&summary->statistics[s], result->statistics[s], data);
      func (&summary->mean_spell, result->mean_spell, data);
      func (&summary->sd_spell, result->sd_spell, data);
    }

  for (guint i = 0; i < study->n_variables; i++)
    {
      func (&study->variables[i].value, results->variables[i].value, data);
      func (&study->variables[i].mean, results->variables[i].mean, data);
      func (&study->variables[i].min, results->variables[i].min, data);
      func (&study->variables[i].max, results->variables[i].max, data);
    }
}

static void
take_figure (TrzEstimate *estimate, double value, gpointer unused)
{
  *estimate = (TrzEstimate){ value, NAN };
}

TrzStudy *
trz_study_new_single (TrzResults *results)
{
  TrzStudy *study = g_atomic_rc_box_new0 (TrzStudy);

  study->model = results->model;
  study->n_runs = 1;
  study->first = trz_results_ref (results);
  study->warnings = trz_problems_new ();

  study->n_nodes = results->n_nodes;
  study->nodes = g_new (TrzNodeSummary, study->n_nodes);
  for (guint i = 0; i < study->n_nodes; i++)
    {
      const TrzElement *node = results->nodes[i].node;
      study->nodes[i].node = node;
      study->nodes[i].statistics = g_new (TrzEstimate, trz_type_n_statistics (node->type));
    }

  study->n_variables = results->n_variables;
  study->variables = g_new (TrzVariableSummary, study->n_variables);
  for (guint i = 0; i < study->n_variables; i++)
    study->variables[i].name = results->variables[i].name;

  for_each_figure (study, results, take_figure, NULL);
  return study;
}

static void
study_clear (gpointer data)
{
  TrzStudy *study = data;

  for (guint i = 0; i < study->n_nodes; i++)
    g_free (study->nodes[i].statistics);
  g_free (study->nodes);
  g_free (study->variables);
  g_ptr_array_unref (study->warnings);
  g_clear_pointer (&study->runs, g_ptr_array_unref);
  g_clear_pointer (&study->recording, trz_recording_unref);
  trz_results_unref (study->first);
}

TrzStudy *
trz_study_ref (TrzStudy *study)
{
  return g_atomic_rc_box_acquire (study);
}

void
trz_study_unref (TrzStudy *study)
{
  g_atomic_rc_box_release_full (study, study_clear);
}

TrzEstimate
trz_node_summary_get (const TrzNodeSummary *summary, const char *key)
{
  int index = trz_type_find_statistic (summary->node->type, key);

  return index < 0 ? (TrzEstimate){ NAN, NAN } : summary->statistics[index];
}

static TrzTally *
next_tally (Gathering *gathering)
{
  if (gathering->position == gathering->tallies->len)
    g_array_set_size (gathering->tallies, gathering->position + 1);
  return &g_array_index (gathering->tallies, TrzTally, gathering->position++);
}

static void
tally_figure (TrzEstimate *estimate, double value, gpointer gathering)
{
  trz_tally_add (next_tally (gathering), value);
}

static void
estimate_figure (TrzEstimate *estimate, double value, gpointer gathering)
{
  *estimate = trz_tally_estimate (next_tally (gathering));
}

/* The first replication is what the user can watch; a later one must be named. */
static void
name_failed_replication (TrzProblems *problems, guint replication)
{
  for (guint i = 0; replication > 0 && i < problems->len; i++)
    {
      TrzProblem *problem = g_ptr_array_index (problems, i);
      if (problem->severity != TRZ_SEVERITY_ERROR)
        continue;

      g_autofree char *cause = problem->message;
      problem->message =
          g_strdup_printf (_ ("%s It happened in replication %u."), cause, replication + 1);
    }
}

static void
begin_study (Gathering *gathering, TrzResults *first, TrzRecording *recording)
{
  gathering->study = trz_study_new_single (first);
  if (recording)
    gathering->study->recording = trz_recording_ref (recording);
  if (gathering->keep_runs)
    gathering->study->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) trz_results_unref);
}

static gboolean
gather (TrzResults *results, TrzRecording *recording, gpointer data)
{
  Gathering *gathering = data;

  trz_check_results (results, gathering->problems);
  if (results->state == TRZ_RUN_FAILED)
    {
      name_failed_replication (gathering->problems, results->replication);
      return FALSE;
    }

  if (!gathering->study)
    begin_study (gathering, results, recording);
  if (gathering->keep_runs)
    g_ptr_array_add (gathering->study->runs, trz_results_ref (results));

  gathering->study->n_runs = results->replication + 1;
  gathering->position = 0;
  for_each_figure (gathering->study, results, tally_figure, gathering);
  return TRUE;
}

/* That nothing reached a node is worth a warning only if it is so in every replication. */
static void
adopt_warnings (TrzStudy *study, const TrzProblems *found)
{
  g_autoptr (GHashTable) entered = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < study->n_nodes; i++)
    if (study->nodes[i].statistics[TRZ_STAT_ENTERED].mean > 0)
      g_hash_table_add (entered, GUINT_TO_POINTER (study->nodes[i].node->id));

  for (guint i = 0; i < found->len; i++)
    {
      const TrzProblem *warning = trz_problems_get (found, i);
      if (!g_str_equal (warning->code, "never-entered")
          || !g_hash_table_contains (entered, GUINT_TO_POINTER (warning->place.node)))
        trz_problems_add_copy (study->warnings, warning);
    }
}

TrzStudy *
trz_study_run (const TrzModel *model, TrzStudyOptions options, GCancellable *cancellable,
               TrzProblems *problems)
{
  g_autoptr (TrzProblems) found = trz_problems_new ();
  g_autoptr (TrzProgram) program = trz_check_model (model, found);
  g_autoptr (GArray) tallies = g_array_new (FALSE, TRUE, sizeof (TrzTally));
  Gathering gathering = { .keep_runs = options.keep_runs, .problems = found, .tallies = tallies };
  gboolean complete = program && trz_replicate (program, options, cancellable, gather, &gathering);
  g_autoptr (TrzStudy) study = gathering.study;

  if (!complete)
    {
      trz_problems_extend (problems, found);
      return NULL;
    }

  gathering.position = 0;
  for_each_figure (study, study->first, estimate_figure, &gathering);
  adopt_warnings (study, found);
  trz_problems_extend (problems, study->warnings);
  return g_steal_pointer (&study);
}
