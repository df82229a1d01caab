#include "report/sections/section.h"

#include "report/tables/theory-table.h"
#include "report/theory/solution.h"
#include "report/theory/state-graph.h"

#include <math.h>

enum
{
  MOST_SOLUTIONS = 2,       /* each takes about three pages */
  MOST_STATE_FORMULAS = 11, /* the table has the rest */
};

static void
add_graph (TrzReport *report, const TrzQueueingSystem *system, const char *name)
{
  TrzFigure *graph = trz_state_graph_new (system);
  g_autofree char *caption = g_strdup_printf (_ ("State-transition diagram of %s"), name);

  if (!graph)
    {
      trz_report_say (
          report, "%s",
          system->preempts
              ? _ ("No state-transition diagram is given, since with interruptions the "
                   "number in the system does not describe its state.")
              : _ ("No state-transition diagram is given: not all the times are "
                   "exponential, so the number in the system is not a Markov process."));
      return;
    }

  trz_report_say (
      report,
      _ ("Figure %s shows its state-transition diagram. The index of a state is the number "
         "in the system, and each arrow bears the rate of its transition."),
      TRZ_NEXT_FIGURE);
  trz_report_add_figure (report, graph, caption, NULL);
}

static void
add_formula (TrzReport *report, const TrzSolutionStep *step, const char *punctuation)
{
  g_autofree char *text = g_strconcat (step->formula, punctuation, NULL);

  trz_report_add_formula (report, trz_equation_parse (text));
}

static void
add_states (TrzReport *report, const TrzSolutionStep *first, const TrzSolutionStep *end)
{
  const TrzSolutionStep *shown = first + 1;

  while (shown < end && shown->kind == TRZ_STEP_STATE && shown->is_derived
         && shown - first < MOST_STATE_FORMULAS)
    shown++;
  trz_report_say (report, "%s:",
                  shown - first > 1 ? _ ("Probabilities of the states")
                                    : _ ("Probability that the system is empty"));
  for (const TrzSolutionStep *step = first; step < shown; step++)
    add_formula (report, step, step + 1 < shown ? "," : ".");
  if (strstr (first->formula, "∑{k="))
    trz_report_say (
        report, "%s",
        strstr (first->formula, "∑{r=")
            ? _ ("In the sums, k is the number in the system, and r the number in the queue.")
            : _ ("In the sums, k is the number in the system."));
  if (shown < end && shown->kind == TRZ_STEP_STATE && shown->is_derived)
    trz_report_say (report, "%s", _ ("The other probabilities are found in the same way."));
}

static void
add_steps (TrzReport *report, const GArray *steps)
{
  const TrzSolutionStep *first = (const TrzSolutionStep *) steps->data, *end = first + steps->len;
  gboolean has_states = FALSE;

  for (const TrzSolutionStep *step = first; step < end; step++)
    if (step->kind != TRZ_STEP_STATE)
      {
        trz_report_say (report, "%s:", step->label);
        add_formula (report, step, ".");
      }
    else if (!has_states && (step->is_derived || g_str_equal (step->label, "0")))
      {
        add_states (report, step, end);
        has_states = TRUE;
      }
}

/* The first comparison says what its last column is. Takes the table, or NULL. */
static void
add_beside_runs (const TrzComposer *composer, TrzTable *table, gboolean *is_explained)
{
  const gboolean explains = table && !*is_explained && composer->runs->study->n_runs > 1;

  *is_explained |= explains;
  trz_section_add_noted_table (
      composer, table,
      explains ? _ (
          "The last column says whether the calculated value lies within the confidence interval.")
               : NULL);
}

/* How the runs measured what could be measured in more ways than one. */
static void
define_measures (TrzReport *report, const TrzQueueingSystem *system, const TrzResults *results)
{
  const char *time =
      system->station.give_up_rate > 0
          ? _ ("The time in the system is the mean wait plus the mean time of "
               "service, which counts as 0 for those who gave up.")
      : trz_queueing_system_is_whole_model (system, results)
          ? _ ("The time in the system is averaged over the customers who completed service.")
          : _ ("The time in the system is the sum of the mean wait and the mean time "
               "of service.");

  trz_report_say (report, isnan (system->indicators[TRZ_INDICATOR_TIME_INSIDE]) ? "%s" : "%s %s",
                  _ ("In the simulation, the throughput and the shares served and lost count only "
                     "the transactions that have left the system."),
                  time);
}

/* Then a table of the model as a whole would only repeat that of the system. */
static gboolean
is_one_system (const TrzTheory *theory, const TrzResults *results)
{
  for (guint i = 0; i < theory->n_nodes; i++)
    if (theory->nodes[i].families)
      return FALSE;
  return theory->systems->len == 1
         && trz_queueing_system_is_whole_model (theory->systems->pdata[0], results);
}

static void
add_verdict (const TrzComposer *composer, const TrzTable *table, const TrzTheory *theory)
{
  g_autofree char *agreement = trz_theory_describe_agreement (table, theory, composer->runs->study);

  if (!agreement)
    return;

  g_autofree char *verdict = trz_theory_sum_up_agreement (table, theory, composer->runs->study);
  trz_report_say (composer->report, "%s", agreement);
  trz_report_conclude (composer->report, "%s", verdict);
}

static void
add_solution (const TrzComposer *composer, const TrzTheory *theory, guint index,
              gboolean *is_explained)
{
  TrzReport *report = composer->report;
  const TrzStudy *study = composer->runs->study;
  const TrzQueueingSystem *system = theory->systems->pdata[index];
  g_autoptr (TrzSolution) solution = trz_solution_new (theory, index, study);
  g_autoptr (TrzTable) measures = trz_solution_table (solution, TRZ_STEP_RESULT, study);
  g_autofree char *heading = g_strdup_printf (_ ("Calculation for %s"), solution->name);

  trz_report_add_heading (report, TRZ_HEADING_SUBSECTION, heading);
  trz_report_say (report, "%s", solution->statement);
  add_graph (report, system, solution->name);
  add_steps (report, solution->steps);
  add_beside_runs (composer, trz_solution_table (solution, TRZ_STEP_STATE, study), is_explained);
  add_beside_runs (composer, trz_table_ref (measures), is_explained);
  if (system->duties[TRZ_DUTY_BREAKS_DOWN]->len == 0)
    define_measures (report, system, study->summary);
  if (is_one_system (theory, study->summary))
    add_verdict (composer, measures, theory);
}

static double
utilisation_of (const TrzTheory *theory, guint index)
{
  const TrzQueueingSystem *system = theory->systems->pdata[index];

  return system->indicators[TRZ_INDICATOR_UTILISATION];
}

static gboolean
is_among_busiest (const TrzTheory *theory, guint index)
{
  const double own = utilisation_of (theory, index);
  guint n_before = 0;

  for (guint i = 0; i < theory->systems->len && n_before < MOST_SOLUTIONS; i++)
    n_before +=
        utilisation_of (theory, i) > own || (utilisation_of (theory, i) == own && i < index);
  return n_before < MOST_SOLUTIONS;
}

static void
add_comparison (const TrzComposer *composer, const TrzTheory *theory, gboolean *is_explained)
{
  g_autoptr (TrzTable) table = trz_theory_table (composer->runs->study, theory);
  g_autofree char *bottleneck = trz_theory_describe_bottleneck (theory);

  if (!table)
    return;

  if (theory->systems->len > 0)
    trz_report_add_heading (composer->report, TRZ_HEADING_SUBSECTION, _ ("The model as a whole"));
  table->lead = _ ("Table %s compares the simulated measures with those of queueing theory.");
  add_beside_runs (composer, trz_table_ref (table), is_explained);
  add_verdict (composer, table, theory);
  if (bottleneck)
    trz_report_say (composer->report, "%s", bottleneck);
}

void
trz_section_theory (const TrzComposer *composer)
{
  g_autoptr (TrzTheory) theory = trz_theory_new (composer->runs->study->first->program);
  gboolean is_explained = FALSE;

  for (guint i = 0; i < theory->systems->len; i++)
    if (is_among_busiest (theory, i))
      add_solution (composer, theory, i, &is_explained);
  if (!is_one_system (theory, composer->runs->study->summary))
    add_comparison (composer, theory, &is_explained);
}
