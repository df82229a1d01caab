/* Random models make the same moves and give the same figures with every short cut turned off. */
#include "engine/compile/program-private.h"
#include "support/outcome.h"
#include "support/random-model.h"

#include <math.h>

typedef TrzModel *(*MakeModel) (guint32 seed);

static void
turn_off_short_cuts (TrzProgram *program)
{
  for (guint i = 0; i < program->n_nodes; i++)
    program->nodes[i].short_cuts = (TrzNodeShortCuts){ 0 };
  for (guint i = 0; i < program->n_links; i++)
    program->links[i].short_cuts = (TrzLinkShortCuts){ 0 };
}

static void
add_move (const TrzMove *move, gpointer trace)
{
  const double parts[] = {
    move->time, (double) move->transaction, move->family, move->from, move->to, move->link,
  };

  g_array_append_vals (trace, parts, G_N_ELEMENTS (parts));
}

static TrzResults *
run_to_end (TrzProgram *program, GArray *trace, gboolean record)
{
  g_autoptr (TrzRun) run =
      trz_run_new (program, (TrzRunOptions){ .max_transactions = 2000, .record = record });

  trz_run_observe (run, trace ? add_move : NULL, trace);
  trz_run_advance (run, INFINITY, G_MAXUINT64);
  return trz_results_new (run, 0);
}

/* A station adds up the same areas in fewer pieces, which shows in their last bits. */
static void
assert_alike (const TrzOwner *quick, const TrzOwner *slow, guint n_owners)
{
  for (guint i = 0; i < n_owners; i++)
    for (guint j = 0; j < quick[i].n_statistics + quick[i].n_parts; j++)
      {
        const double a = quick[i].statistics[j], b = slow[i].statistics[j];

        if (!(isnan (a) && isnan (b)) && !(fabs (a - b) <= 1e-13 * fabs (b)))
          g_error ("Figure %u of owner %u is %.17g, and without short cuts %.17g", j, i, a, b);
      }
}

static void
compare (const TrzModel *model)
{
  g_autoptr (TrzProgram) program = outcome_compile (model);
  g_autoptr (GArray) quick_trace = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) slow_trace = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (TrzResults) quick = run_to_end (program, NULL, FALSE);
  g_autoptr (TrzResults) recorded = run_to_end (program, NULL, TRUE);
  g_autoptr (TrzResults) watched = run_to_end (program, quick_trace, FALSE);

  outcome_assert_same (quick, recorded);
  outcome_assert_same (quick, watched);
  turn_off_short_cuts (program);

  g_autoptr (TrzResults) slow = run_to_end (program, slow_trace, FALSE);
  g_assert_cmpint (quick->state, ==, slow->state);
  g_assert_cmpuint (quick->problems->len, ==, slow->problems->len);

  /* Short cuts count fewer moves, so they give up an endless event at another point. */
  if (slow->state == TRZ_RUN_FAILED && slow_trace->len > 1000000)
    return;

  g_assert_cmpmem (quick_trace->data, quick_trace->len * sizeof (double), slow_trace->data,
                   slow_trace->len * sizeof (double));
  g_assert_cmpuint (quick->events, ==, slow->events);
  g_assert_cmpmem (quick->passes, quick->n_links * sizeof (guint64), slow->passes,
                   slow->n_links * sizeof (guint64));
  g_assert_cmpuint (quick->n_owners, ==, slow->n_owners);
  assert_alike (quick->owners, slow->owners, quick->n_owners);
}

static void
test_same_results (gconstpointer make)
{
  for (guint32 seed = 1; seed <= (g_test_slow () ? 20000 : 900); seed++)
    {
      g_autoptr (TrzModel) model = (*(const MakeModel *) make) (seed);

      if (g_test_verbose ())
        g_test_message ("seed %u", seed);
      compare (model);
    }
}

/* The comparison proves nothing of a short cut that no model has. */
static void
test_all_are_tried (void)
{
  guint uses[TRZ_OPERATION_END + 1] = { 0 }, n_feeding = 0, n_ending = 0, n_passing_on = 0;

  for (guint32 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (TrzModel) model = random_line_new (seed);
      g_autoptr (TrzProgram) program = outcome_compile (model);

      for (const TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
        {
          const TrzNodeShortCuts *found = &node->short_cuts;

          uses[found->hands_over ? TRZ_OPERATION_SERVE : found->creation]++;
          n_feeding += found->feeds_station;
          n_ending += found->serves_plainly && found->next->operation == TRZ_OPERATION_END;
          n_passing_on += found->serves_plainly && found->next->operation == TRZ_OPERATION_FIFO;
        }
      for (guint i = 0; i < program->n_links; i++)
        uses[program->links[i].short_cuts.operation]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    g_assert_cmpuint (uses[i], >, 30);
  g_assert_cmpuint (n_feeding, >, 5);
  g_assert_cmpuint (n_ending, >, 5);
  g_assert_cmpuint (n_passing_on, >, 5);
}

int
main (int argc, char **argv)
{
  static const MakeModel makers[] = { random_model_new, random_line_new };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/engine/short-cuts/tangled", &makers[0], test_same_results);
  g_test_add_data_func ("/engine/short-cuts/lines", &makers[1], test_same_results);
  g_test_add_func ("/engine/short-cuts/all-are-tried", test_all_are_tried);
  return g_test_run ();
}
