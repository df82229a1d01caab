#include "analysis/check-private.h"

TrzProgram *
trz_check_model (const TrzModel *model, TrzProblems *problems)
{
  const guint n_errors = trz_problems_count (problems, TRZ_SEVERITY_ERROR);
  g_autoptr (TrzProgram) program = trz_program_compile (model, problems);
  g_autoptr (TrzNetwork) network = trz_network_new (model, program);

  trz_check_end (network, problems);
  trz_check_paths (network, problems);
  trz_check_keys (network, problems);
  trz_check_families (network, problems);
  if (program)
    trz_check_loads (network, problems);

  if (trz_problems_count (problems, TRZ_SEVERITY_ERROR) > n_errors)
    return NULL;
  return g_steal_pointer (&program);
}

static guint
hash_problem (gconstpointer data)
{
  const TrzProblem *problem = data;

  return g_str_hash (problem->code) + problem->place.node;
}

static gboolean
is_same_problem (gconstpointer a, gconstpointer b)
{
  const TrzProblem *first = a;
  const TrzProblem *second = b;

  return first->place.node == second->place.node && g_str_equal (first->code, second->code);
}

static void
add_new (TrzProblems *problems, const TrzProblems *found)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_problem, is_same_problem);

  for (guint i = 0; i < problems->len; i++)
    g_hash_table_add (known, g_ptr_array_index (problems, i));

  for (guint i = 0; i < found->len; i++)
    {
      const TrzProblem *problem = trz_problems_get (found, i);
      if (problem->severity == TRZ_SEVERITY_ERROR || !g_hash_table_contains (known, problem))
        trz_problems_add_copy (problems, problem);
    }
}

void
trz_check_results (const TrzResults *results, TrzProblems *problems)
{
  g_autoptr (TrzProblems) found = trz_problems_new ();

  trz_problems_extend (found, results->problems);
  if (results->state == TRZ_RUN_FINISHED)
    {
      g_autoptr (TrzNetwork) network = trz_network_new (results->model, results->program);
      trz_check_measured_paths (network, results, found);
      trz_check_measured_loads (network, results, found);
    }
  add_new (problems, found);
}
