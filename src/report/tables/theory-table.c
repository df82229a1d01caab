#include "report/tables/theory-table.h"

#include "base/i18n.h"
#include "base/number.h"
#include "report/tables/verdict-digits.h"
#include "study/indicator-totals.h"

#include <math.h>
#include <string.h>

enum
{
  MAX_NAMED = 3, /* nodes in a note */
};

static const char *
describe_agreement (double predicted, TrzEstimate measured)
{
  if (isnan (measured.half_width))
    return NULL;
  return trz_lies_outside (predicted, measured) ? _ ("no") : _ ("yes");
}

static void
add_value_columns (TrzTable *table, const TrzStudy *study)
{
  table->needs_all_headings = TRUE;
  trz_table_add_number_column (table, _ ("Theory"), NULL);
  if (study)
    trz_table_add_number_column (table, study->n_runs > 1 ? _ ("Simulation") : _ ("One run"), NULL);
  if (study && study->n_runs > 1)
    trz_table_add_text_column (table, _ ("In the interval"));
}

static void
add_values (TrzTable *table, const TrzStudy *study, double predicted, TrzEstimate measured,
            TrzUnit unit)
{
  TrzCell of_theory = { NULL, predicted, NAN, unit };
  TrzCell of_runs = { NULL, measured.mean, measured.half_width, unit };

  trz_cells_bear_out_interval (&of_runs, &of_theory);
  trz_table_add_cell (table, of_theory);
  if (study)
    trz_table_add_cell (table, of_runs);
  if (study && study->n_runs > 1)
    trz_table_add_text (table, describe_agreement (predicted, measured));
}

static char *
with_unit (const char *label, TrzUnit unit, const TrzModel *model)
{
  return g_strjoin (", ", label, unit == TRZ_UNIT_TIME ? trz_model_time_unit (model) : NULL, NULL);
}

static TrzEstimate
measure (const TrzStudy *study, const TrzTheory *theory, guint index, TrzPredicted figure,
         const TrzFamilyPrediction *family)
{
  if (!study)
    return (TrzEstimate){ NAN, NAN };

  const TrzOwner *owner = trz_theory_find_owner (theory, index, study->summary);
  return trz_owner_get_estimate (
      family ? trz_results_subtotal (study->summary, owner, family->family) : owner,
      trz_predicted_key (figure));
}

static void
begin_row (TrzTable *table, const TrzElement *node, const char *name, const char *label,
           const char *formula, gboolean is_exact)
{
  g_autofree char *method =
      g_strdup_printf (is_exact ? _ ("%s, exact") : _ ("%s, approximate"), formula);

  trz_table_add_row (table, node->id);
  trz_table_add_number (table, node->id, NAN, TRZ_UNIT_COUNT);
  trz_table_add_text (table, name);
  trz_table_add_text (table, label);
  trz_table_add_text (table, method);
}

/* Of one family in the node or, with NULL, of all who pass it. */
static void
add_row (TrzTable *table, const TrzStudy *study, const TrzTheory *theory, guint index,
         TrzPredicted figure, const TrzFamilyPrediction *family)
{
  const TrzModel *model = trz_program_model (theory->program);
  const TrzPrediction *prediction = &theory->nodes[index];
  const double value = family ? family->figures[figure] : prediction->figures[figure];

  if (isnan (value))
    return;

  const TrzStatistic *statistic = trz_prediction_statistic (prediction, figure);
  g_autofree char *of_family = g_strjoin (
      ": ", _ (statistic->label),
      family ? trz_element_get (trz_model_get (model, TRZ_KIND_FAMILY, family->family), "name")
             : NULL,
      NULL);
  g_autofree char *label = with_unit (of_family, statistic->unit, model);
  g_autofree char *name = trz_prediction_name (prediction);

  begin_row (table, prediction->node, name, label, prediction->formula, prediction->is_exact);
  add_values (table, study, value, measure (study, theory, index, figure, family), statistic->unit);
}

static void
add_node (TrzTable *table, const TrzStudy *study, const TrzTheory *theory, guint index)
{
  const GArray *families = theory->nodes[index].families;

  for (TrzPredicted figure = 0; figure < TRZ_N_PREDICTED; figure++)
    {
      add_row (table, study, theory, index, figure, NULL);
      for (guint i = 0; families && i < families->len; i++)
        add_row (table, study, theory, index, figure,
                 &g_array_index (families, TrzFamilyPrediction, i));
    }
}

static gboolean
predicts_shares (const TrzTheory *theory)
{
  for (guint i = 0; i < theory->n_nodes; i++)
    if (!isnan (theory->nodes[i].figures[TRZ_PREDICTED_SHARE])
        || !isnan (theory->nodes[i].figures[TRZ_PREDICTED_REFUSED_SHARE]))
      return TRUE;
  return FALSE;
}

/* For a model in which no node has a share that tells of them. */
static void
add_refusals (TrzTable *table, const TrzStudy *study, const TrzTheory *theory, guint node)
{
  for (guint i = 0; i < theory->systems->len; i++)
    {
      const TrzQueueingSystem *system = theory->systems->pdata[i];
      const double refusal = system->indicators[TRZ_INDICATOR_REFUSAL];
      TrzEstimate measured[TRZ_N_INDICATORS];

      if (system->node != theory->nodes[node].node || !(refusal > 0) || predicts_shares (theory))
        continue;

      g_autofree char *name = trz_prediction_name (&theory->nodes[node]);
      trz_study_measure_system (study, theory, i, measured);
      begin_row (table, system->node, name, _ ("Blocking probability"), system->formula,
                 system->is_exact);
      add_values (table, study, refusal, measured[TRZ_INDICATOR_REFUSAL], TRZ_UNIT_SHARE);
    }
}

TrzTable *
trz_theory_table (const TrzStudy *study, const TrzTheory *theory)
{
  g_autoptr (TrzTable) table = trz_table_new (_ ("Queueing theory, for the long run"));

  table->n_keys = 3;
  trz_table_add_number_column (table, _ ("No."), NULL);
  trz_table_add_text_column (table, _ ("Name"));
  trz_table_add_text_column (table, _ ("Measure"));
  trz_table_add_text_column (table, _ ("Formula"));
  add_value_columns (table, study);

  for (guint i = 0; i < theory->n_nodes; i++)
    {
      add_node (table, study, theory, i);
      add_refusals (table, study, theory, i);
    }
  return trz_table_n_rows (table) > 0 ? g_steal_pointer (&table) : NULL;
}

static gboolean
is_all_exact (const TrzTheory *theory)
{
  for (guint i = 0; i < theory->n_nodes; i++)
    if (theory->nodes[i].formula && !theory->nodes[i].is_exact)
      return FALSE;
  return TRUE;
}

/* That of a row, after its node's name if the table has one; without its unit. */
static char *
name_figure (const TrzTable *table, guint row)
{
  const char *label = trz_table_cell (table, row, table->n_keys - 1)->text;
  const char *node = table->n_keys > 1 ? trz_table_cell (table, row, 1)->text : NULL;
  const char *unit = g_strrstr (label, ", ");
  g_autofree char *bare = g_strndup (label, unit ? (gsize) (unit - label) : strlen (label));
  g_autofree char *figure = trz_lower_initial (bare);

  return node ? g_strjoin (": ", node, figure, NULL) : g_steal_pointer (&figure);
}

typedef struct
{
  guint n_intervals, n_outside;
  double largest; /* relative difference; below 0 if nothing was measured */
  guint farthest; /* its row */
} Agreement;

static Agreement
assess (const TrzTable *table)
{
  const guint last = trz_table_n_columns (table) - 1;
  const guint of_runs = trz_table_column (table, last)->numeric ? last : last - 1;
  Agreement agreement = { .largest = -1 };

  for (guint row = 0; row < trz_table_n_rows (table); row++)
    {
      const double predicted = trz_table_cell (table, row, of_runs - 1)->value;
      const TrzCell *measured = trz_table_cell (table, row, of_runs);

      agreement.n_intervals += !isnan (measured->half_width);
      agreement.n_outside +=
          trz_lies_outside (predicted, (TrzEstimate){ measured->value, measured->half_width });
      if (predicted > 0 && fabs (measured->value / predicted - 1) > agreement.largest)
        {
          agreement.largest = fabs (measured->value / predicted - 1);
          agreement.farthest = row;
        }
    }
  return agreement;
}

static TrzNumberText
show_largest (Agreement agreement)
{
  return trz_number_percent (round (agreement.largest * 1e6) / 1e6, 2);
}

static void
explain_misses (GString *text, Agreement agreement, const TrzTheory *theory, const TrzStudy *study)
{
  g_string_append_printf (
      text,
      ngettext ("Theory lies outside the confidence intervals for %u measure out of %u.",
                "Theory lies outside the confidence intervals for %u measures out of %u.",
                agreement.n_outside),
      agreement.n_outside, agreement.n_intervals);
  g_string_append (
      text, _ (" The calculation is for the steady state, whereas a run is finite and random."));
  if (study->first->since == 0)
    g_string_append (text, _ (" Each run also includes the transient after its start."));
  if (!is_all_exact (theory))
    g_string_append (text, _ (" Besides, the formulas are approximate."));
}

char *
trz_theory_describe_agreement (const TrzTable *table, const TrzTheory *theory,
                               const TrzStudy *study)
{
  const Agreement agreement = assess (table);

  if (agreement.largest < 0)
    return NULL;

  g_autofree char *figure = name_figure (table, agreement.farthest);
  GString *text = g_string_new (NULL);
  g_string_printf (text,
                   _ ("Among the measures of performance, the greatest relative difference from "
                      "theory is %s (%s)."),
                   show_largest (agreement).text, figure);
  g_string_append_c (text, ' ');
  if (agreement.n_intervals == 0)
    g_string_append (text, _ ("One run gives no confidence intervals by which to judge it."));
  else if (agreement.n_outside == 0)
    g_string_append (text, _ ("Their calculated values all lie within the confidence intervals of "
                              "the simulation, so the model agrees with the calculation."));
  else
    explain_misses (text, agreement, theory, study);
  return g_string_free (text, FALSE);
}

/* A sentence after a blank, or nothing if no cause is known. */
static const char *
name_causes (const TrzTheory *theory, const TrzStudy *study)
{
  if (study->first->since > 0)
    return is_all_exact (theory) ? ""
                                 : _ (" A possible cause is that the formulas are approximate.");
  return is_all_exact (theory) ? _ (" A possible cause is that the runs have no warm-up.")
                               : _ (" Possible causes are that the runs have no warm-up and the "
                                    "formulas are approximate.");
}

char *
trz_theory_sum_up_agreement (const TrzTable *table, const TrzTheory *theory, const TrzStudy *study)
{
  const Agreement agreement = assess (table);

  if (agreement.n_intervals == 0)
    return g_strdup_printf (_ ("The measures of performance differ from queueing theory by up to "
                               "%s; one run cannot show whether that is chance."),
                            show_largest (agreement).text);
  if (agreement.n_outside == 0)
    return g_strdup (_ ("The measures of performance agree with queueing theory within the error "
                        "of the simulation."));

  g_autofree char *verdict =
      g_strdup_printf (_ ("The measures of performance differ from queueing theory by up to %s, "
                          "and %u of the %u by more than the error of the simulation."),
                       show_largest (agreement).text, agreement.n_outside, agreement.n_intervals);
  return g_strconcat (verdict, name_causes (theory, study), NULL);
}

TrzTable *
trz_solution_table (const TrzSolution *solution, TrzSolutionStepKind kind, const TrzStudy *study)
{
  const gboolean of_states = kind == TRZ_STEP_STATE;
  g_autofree char *title = g_strdup_printf (of_states ? _ ("Probabilities of the states of %s")
                                                      : _ ("Measures of performance of %s"),
                                            solution->name);
  g_autoptr (TrzTable) table = trz_table_new (title);

  table->n_keys = 1;
  table->lead = of_states ? _ ("Table %s sets the probabilities of the states beside the shares of "
                               "the time that the simulation spent in them.")
                          : _ ("Table %s sets the calculated measures beside the simulated ones.");
  trz_table_add_text_column (table, of_states ? _ ("Number in the system") : _ ("Measure"));
  add_value_columns (table, study);
  for (guint i = 0; i < solution->steps->len; i++)
    {
      const TrzSolutionStep *step = &g_array_index (solution->steps, TrzSolutionStep, i);

      if (step->kind != kind)
        continue;
      trz_table_add_row (table, 0);
      trz_table_add_text (table, step->label);
      add_values (table, study, step->value, step->measured, TRZ_UNIT_NUMBER);
    }
  return trz_table_n_rows (table) > 0 ? g_steal_pointer (&table) : NULL;
}

char *
trz_theory_describe_bottleneck (const TrzTheory *theory)
{
  g_autofree char *name =
      theory->bottleneck ? trz_theory_describe_server (theory->bottleneck->node) : NULL;

  return name
             ? g_strdup_printf (_ ("The bottleneck is %s, with an offered load per channel of %s."),
                                name, trz_number_shown (theory->bottleneck->load, 3).text)
             : NULL;
}

/* One sentence for all the nodes from `first` on that have its obstacle. */
static char *
explain (const TrzTheory *theory, guint first)
{
  const char *obstacle = theory->nodes[first].obstacle;
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = first; i < theory->n_nodes; i++)
    if (theory->nodes[i].obstacle == obstacle && count++ < MAX_NAMED)
      {
        g_autofree char *name = trz_element_describe (theory->nodes[i].node);
        g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", name);
      }
  if (count > MAX_NAMED)
    g_string_append_printf (names, _ (" and %u more"), count - MAX_NAMED);
  return g_strdup_printf (_ ("No formula for %s, nor for what follows. %s"), names->str, obstacle);
}

static gboolean
differs_from_exact (const TrzStudy *study, const TrzTheory *theory)
{
  for (guint i = 0; i < theory->n_nodes; i++)
    for (TrzPredicted figure = 0; figure < TRZ_N_PREDICTED && theory->nodes[i].is_exact; figure++)
      if (trz_lies_outside (theory->nodes[i].figures[figure],
                            measure (study, theory, i, figure, NULL)))
        return TRUE;
  return FALSE;
}

GStrv
trz_theory_notes (const TrzStudy *study, const TrzTheory *theory)
{
  GPtrArray *notes = g_ptr_array_new ();
  g_autoptr (GHashTable) explained = g_hash_table_new (NULL, NULL);

  if (theory->bottleneck)
    g_ptr_array_add (notes, trz_theory_describe_bottleneck (theory));

  for (guint i = 0; i < theory->n_nodes; i++)
    if (theory->nodes[i].obstacle
        && g_hash_table_add (explained, (gpointer) theory->nodes[i].obstacle))
      g_ptr_array_add (notes, explain (theory, i));

  if (study && differs_from_exact (study, theory))
    g_ptr_array_add (notes,
                     g_strdup (_ ("One interval in twenty misses by chance. If more do, the empty "
                                  "start still shows: run for longer, with a warm-up.")));

  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}
