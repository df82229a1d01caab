#include "study/study.h"

#include "analysis/check.h"
#include "base/i18n.h"
#include "study/replicate.h"
#include "study/totals.h"

typedef struct
{
  TrzStudy *study; /* NULL until the first replication is in */
  gboolean keep_runs;
  TrzProblems *problems;
  TrzTotals *totals;
} Gathering;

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

  trz_totals_add (gathering->totals, gathering->study, results);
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
  g_autoptr (TrzTotals) totals = trz_totals_new ();
  Gathering gathering = { .keep_runs = options.keep_runs, .problems = found, .totals = totals };
  gboolean complete = program && trz_replicate (program, options, cancellable, gather, &gathering);
  g_autoptr (TrzStudy) study = gathering.study;

  if (!complete)
    {
      trz_problems_extend (problems, found);
      return NULL;
    }

  trz_totals_estimate (totals, study);
  adopt_warnings (study, found);
  trz_problems_extend (problems, study->warnings);
  return g_steal_pointer (&study);
}
