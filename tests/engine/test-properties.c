/* What must hold in any model, checked after every event of random ones. */
#include "engine/kernel.h"
#include "formats/xml.h"
#include "support/outcome.h"
#include "support/random-model.h"

#include <math.h>

typedef void (*Check) (const TrzRun *run);

/* Copies that are copied again may multiply without end. */
static const TrzRunOptions modest = { .max_transactions = 2000 };

static guint32
n_models (void)
{
  return g_test_slow () ? 20000 : 1100;
}

static void
test_every_event (gconstpointer check)
{
  guint n_finished = 0;

  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzProgram) program = outcome_compile (model);
      g_autoptr (TrzRun) run = trz_run_new (program, modest);

      if (g_test_verbose ())
        g_test_message ("seed %u", seed);
      while (trz_run_advance (run, INFINITY, 1) == TRZ_RUN_GOING && trz_run_events (run) < 1000)
        (*(const Check *) check) (run);
      n_finished += trz_run_state (run) == TRZ_RUN_FINISHED;
    }
  g_assert_cmpuint (n_finished, >, n_models () * 8 / 10);
}

static double
or_zero (const TrzNodeResult *node, const char *key)
{
  return fmax (0, trz_node_result_get (node, key));
}

/* What a node took in and gave out, against what went along its links. */
static void
check_balance (const TrzResults *results, const TrzNode *node)
{
  const TrzNodeResult *result = &results->nodes[node->index];
  const TrzElement *element = node->element;
  const char *initial = trz_element_get (element, "initial");
  double in = or_zero (result, "created") + or_zero (result, "copies");
  double out = or_zero (result, "refused") + or_zero (result, "destroyed");

  for (guint i = 0; i < results->n_links; i++)
    {
      in += results->program->links[i].to == node ? (double) results->passes[i] : 0;
      out += results->program->links[i].from == node ? (double) results->passes[i] : 0;
    }
  in += initial ? g_ascii_strtod (initial, NULL) : 0;

  double entered = result->statistics[TRZ_STAT_ENTERED];
  double left = result->statistics[TRZ_STAT_LEFT];
  if (element->type->n_ports == 0)
    g_assert_cmpfloat (left, ==, in);
  else if (trz_element_get (element, "batch") && !(element->type->traits & TRZ_TRAIT_SOURCE))
    g_assert_cmpfloat (left, >=, out);
  else
    g_assert_cmpfloat (left, ==, out);

  if (node->route == TRZ_ROUTE_ALL)
    g_assert_cmpfloat (entered, >=, in);
  else
    g_assert_cmpfloat (entered, ==, in);
}

static void
check_conservation (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);
  g_autofree guint *inside = g_new0 (guint, results->n_nodes);
  guint accounted = 0;

  for (TrzSlot slot = run->free_slot; slot != TRZ_NONE; slot = run->transactions[slot].next)
    accounted++;
  for (const TrzTransaction *each = run->transactions; each < run->transactions + run->n_slots;
       each++)
    if (each->node != TRZ_NONE)
      {
        inside[each->node] += !(each->flags & TRZ_IS_PROXY);
        accounted++;
      }
  g_assert_cmpuint (accounted, ==, run->n_slots);

  for (guint i = 0; i < results->n_nodes; i++)
    {
      g_assert_cmpfloat (results->nodes[i].statistics[TRZ_STAT_INSIDE], ==, inside[i]);
      if (results->since == 0)
        check_balance (results, &run->nodes[i]);
    }
}

static void
check_nobody_oversleeps (const TrzRun *run)
{
  g_autoptr (TrzRun) copy = trz_run_copy (run);

  for (TrzSlot slot = 0; slot < copy->n_slots; slot++)
    {
      const TrzTransaction *transaction = trz_transaction (copy, slot);
      if (transaction->node != TRZ_NONE && (transaction->flags & TRZ_WAITS))
        g_assert_null (trz_route_find (copy, &copy->nodes[transaction->node], slot));
    }
}

static void
check_limits (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);

  for (guint i = 0; i < results->n_nodes; i++)
    {
      const TrzNodeResult *node = &results->nodes[i];
      gboolean keeps_copies = run->nodes[i].route == TRZ_ROUTE_ALL;

      if (node->view.capacity > 0 && !keeps_copies)
        g_assert_cmpfloat (node->view.count, <=, node->view.capacity);
      if (run->nodes[i].is_passage && !keeps_copies)
        g_assert_cmpfloat (node->statistics[TRZ_STAT_MAX_INSIDE], ==, 0);
      g_assert_cmpfloat (or_zero (node, "utilisation") + or_zero (node, "blocked"), <=, 1 + 1e-12);
      g_assert_false (trz_node_result_get (node, "balance") < 0);
    }
}

/* Little's law is exact: the area under the number inside is the time spent by all who came. */
static void
check_littles_law (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);

  for (guint i = 0; i < results->n_nodes && results->since == 0 && results->time > 0; i++)
    {
      const double *statistics = results->nodes[i].statistics;
      double spent = statistics[TRZ_STAT_LEFT] * or_zero (&results->nodes[i], "mean_time");

      for (const TrzTransaction *each = run->transactions; each < run->transactions + run->n_slots;
           each++)
        if (each->node == i && !(each->flags & TRZ_IS_PROXY))
          spent += results->time - each->entered;
      if (run->nodes[i].route != TRZ_ROUTE_ALL)
        g_assert_cmpfloat_with_epsilon (statistics[TRZ_STAT_MEAN_INSIDE] * results->time, spent,
                                        1e-9 * (1 + spent));
    }
}

static TrzResults *
run_straight (const TrzModel *model)
{
  g_autoptr (TrzProgram) program = outcome_compile (model);
  g_autoptr (TrzRun) run = trz_run_new (program, modest);

  trz_run_advance (run, INFINITY, G_MAXUINT64);
  return trz_results_new (run, 0);
}

static void
count_move (const TrzMove *move, gpointer count)
{
  ++*(guint *) count;
}

static void
test_watching_changes_nothing (void)
{
  guint n_moves = 0;

  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzResults) straight = run_straight (model);
      g_autoptr (TrzRun) run = trz_run_new (
          straight->program,
          (TrzRunOptions){ .record = TRUE, .max_transactions = modest.max_transactions });

      /* Cut it up by time and by events, and carry on in a copy each time. */
      for (guint slice = 0; trz_run_state (run) == TRZ_RUN_GOING; slice++)
        {
          g_autoptr (TrzRun) original = run;
          run = trz_run_copy (original);
          trz_run_observe (run, count_move, &n_moves);
          trz_run_advance (run, slice * 0.7, 1 + slice);
          trz_results_unref (trz_results_new (run, slice * 0.7));
        }

      g_autoptr (TrzResults) watched = trz_results_new (run, 0);
      outcome_assert_same (straight, watched);
    }
  g_assert_cmpuint (n_moves, >, 50 * n_models ());
}

static void
test_saving_changes_nothing (void)
{
  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzProblems) problems = trz_problems_new ();
      g_autofree char *saved = trz_xml_write (model);
      g_autoptr (TrzModel) loaded = trz_xml_read (saved, problems);
      g_autofree char *saved_again = trz_xml_write (loaded);
      g_autoptr (TrzResults) before = run_straight (model);
      g_autoptr (TrzResults) after = run_straight (loaded);

      g_assert_cmpstr (saved, ==, saved_again);
      outcome_assert_same (before, after);
    }
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_conservation, check_nobody_oversleeps, check_limits,
                                  check_littles_law };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/engine/properties/conservation", &checks[0], test_every_event);
  g_test_add_data_func ("/engine/properties/nobody-oversleeps", &checks[1], test_every_event);
  g_test_add_data_func ("/engine/properties/limits", &checks[2], test_every_event);
  g_test_add_data_func ("/engine/properties/littles-law", &checks[3], test_every_event);
  g_test_add_func ("/engine/properties/watching", test_watching_changes_nothing);
  g_test_add_func ("/engine/properties/saving", test_saving_changes_nothing);
  return g_test_run ();
}
