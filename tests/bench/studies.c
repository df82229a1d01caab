/* What replications and studies add to the engine's own cost.
 *
 * The arguments are tranzakt-cli and the folder with the models. */
#include "bench/cost.h"

#define N_ROUNDS 45

/* Two cores seldom give twice one's speed, so threads are held to what two processes gain. */
static gboolean
compare_jobs (const char *cli, const char *models)
{
  g_autofree char *run = g_strdup_printf ("%s run %s/mm1.trz --count 100000", cli, models);
  g_autofree char *halves = g_strdup_printf (
      "%s --replications 30 --jobs 1 & %s --replications 30 --jobs 1 && wait $!", run, run);
  g_autofree char *script = g_shell_quote (halves);
  g_autofree char *one_job = g_strconcat (run, " --replications 60 --jobs 1", NULL);
  g_autofree char *two_jobs = g_strconcat (run, " --replications 60 --jobs 2", NULL);
  g_autofree char *two_processes = g_strconcat ("sh -c ", script, NULL);
  Cost costs[3];

  cost_measure ((const char *[]){ one_job, two_jobs, two_processes }, 3, N_ROUNDS / 3, costs);

  double by_jobs = costs[0].elapsed / costs[1].elapsed;
  double by_processes = costs[0].elapsed / costs[2].elapsed;
  g_print ("Two jobs are %.2f times as fast as one; two processes, %.2f\n", by_jobs, by_processes);
  return cost_at_least ("what two jobs gain against what two processes gain",
                        (by_jobs - 1) / (by_processes - 1), 0.9);
}

/* The points lie close around the single run's, which lasts as long as all their days together. */
static gboolean
compare_study (const char *cli, const char *models)
{
  g_autofree char *single =
      g_strdup_printf ("%s run %s/bank.trz --until %u", cli, models, 100 * 30 * 480);
  g_autofree char *study =
      g_strdup_printf ("%s sweep %s/bank.trz --vary gap=2.951..3.05:0.001 --replications 30 "
                       "--response 'mean_time(\"Line\")' --jobs 1",
                       cli, models);
  Cost costs[2];

  cost_measure ((const char *[]){ single, study }, 2, N_ROUNDS, costs);
  g_print ("100 points by 30 replications of a bank's day: %.3f s\n", costs[1].seconds);
  return cost_at_least ("its rate against a single run's", 1 / costs[1].relative, 0.8);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 3);

  g_autofree char *cli = g_shell_quote (argv[1]);
  g_autofree char *models = g_shell_quote (argv[2]);
  gboolean kept = g_get_num_processors () < 2 || compare_jobs (cli, models);

  kept &= compare_study (cli, models);
  return kept ? EXIT_SUCCESS : EXIT_FAILURE;
}
