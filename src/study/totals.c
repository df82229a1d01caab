#include "study/totals.h"

#include "study/entities.h"
#include "study/tally.h"

#include <math.h>

typedef void (*FigureFunc) (TrzEstimate *estimate, double value, gpointer data);

struct TrzTotals
{
  guint n_runs;
  GArray *tallies; /* in the order of for_each_figure() */
  guint position;
  TrzEntityTallies *entities;
  GPtrArray *earlier; /* of TrzTotals */
};

/* Pairs each estimate of the study with that figure of one run. */
G_ALWAYS_INLINE static inline void
for_each_figure (TrzStudy *study, const TrzResults *results, FigureFunc func, gpointer data)
{
  func (&study->time, results->time - results->origin, data);
  func (&study->since, results->since - results->origin, data);

  for (guint i = 0; i < study->n_nodes; i++)
    {
      TrzNodeSummary *summary = &study->nodes[i];
      const TrzNodeResult *result = &results->nodes[i];
      const guint n_statistics = trz_type_n_statistics (summary->node->type);

      for (guint s = 0; s < n_statistics; s++)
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

  study->entities = trz_entity_summaries_new (results);
  study->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) trz_study_unref);
  for (guint i = 0; results->earlier && i < results->earlier->len; i++)
    g_ptr_array_add (study->earlier, trz_study_new_single (results->earlier->pdata[i]));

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
  g_ptr_array_unref (study->entities);
  g_ptr_array_unref (study->earlier);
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
next_tally (TrzTotals *totals)
{
  if (totals->position == totals->tallies->len)
    g_array_set_size (totals->tallies, totals->position + 1);
  return &g_array_index (totals->tallies, TrzTally, totals->position++);
}

static void
tally_figure (TrzEstimate *estimate, double value, gpointer totals)
{
  trz_tally_add (next_tally (totals), value);
}

static void
estimate_figure (TrzEstimate *estimate, double value, gpointer totals)
{
  *estimate = trz_tally_estimate (next_tally (totals));
}

TrzTotals *
trz_totals_new (void)
{
  TrzTotals *totals = g_new0 (TrzTotals, 1);

  totals->tallies = g_array_new (FALSE, TRUE, sizeof (TrzTally));
  totals->entities = trz_entity_tallies_new ();
  totals->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) trz_totals_free);
  return totals;
}

void
trz_totals_free (TrzTotals *totals)
{
  g_array_unref (totals->tallies);
  g_tree_unref (totals->entities);
  g_ptr_array_unref (totals->earlier);
  g_free (totals);
}

void
trz_totals_add (TrzTotals *totals, TrzStudy *study, TrzResults *results)
{
  guint n_earlier = results->earlier ? MIN (results->earlier->len, study->earlier->len) : 0;

  study->n_runs = ++totals->n_runs;
  totals->position = 0;
  for_each_figure (study, results, tally_figure, totals);
  trz_entity_tallies_add (totals->entities, results);

  for (guint i = 0; i < n_earlier; i++)
    {
      if (i == totals->earlier->len)
        g_ptr_array_add (totals->earlier, trz_totals_new ());
      trz_totals_add (totals->earlier->pdata[i], study->earlier->pdata[i],
                      results->earlier->pdata[i]);
    }
}

void
trz_totals_estimate (TrzTotals *totals, TrzStudy *study)
{
  totals->position = 0;
  for_each_figure (study, study->first, estimate_figure, totals);
  g_ptr_array_unref (study->entities);
  study->entities = trz_entity_tallies_estimate (totals->entities, totals->n_runs);

  for (guint i = 0; i < totals->earlier->len; i++)
    trz_totals_estimate (totals->earlier->pdata[i], study->earlier->pdata[i]);
}
