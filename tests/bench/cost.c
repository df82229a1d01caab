#include "bench/cost.h"

#include <gsl/gsl_statistics_double.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double
seconds_of (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / 1e6;
}

static Cost
run_once (const char *command)
{
  const GSpawnFlags flags =
      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  struct rusage usage = { 0 };
  GPid child = 0;
  int status = 0;
  gint64 start = g_get_monotonic_time ();

  if (!g_shell_parse_argv (command, NULL, &argv, &error)
      || !g_spawn_async (NULL, argv, NULL, flags, NULL, NULL, &child, &error)
      || wait4 (child, &status, 0, &usage) < 0 || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", command, error ? error->message : "it was lost");
  return (Cost){ seconds_of (usage.ru_utime) + seconds_of (usage.ru_stime),
                 (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
                 (double) usage.ru_maxrss / 1024 };
}

/* Of one member of every `n_commands`th cost. */
static double
median (double *first, guint n_commands, guint n_rounds)
{
  return gsl_stats_median (first, n_commands * (sizeof (Cost) / sizeof (double)), n_rounds);
}

void
cost_measure (const char *const *commands, guint n_commands, guint n_rounds, Cost *costs)
{
  g_autofree Cost *all = g_new (Cost, (gsize) n_rounds * n_commands);

  for (guint i = 0; i < n_rounds * n_commands; i++)
    {
      all[i] = run_once (commands[i % n_commands]);
      all[i].relative = all[i].seconds / all[i - i % n_commands].seconds;
    }

  for (guint i = 0; i < n_commands; i++)
    costs[i] = (Cost){ median (&all[i].seconds, n_commands, n_rounds),
                       median (&all[i].elapsed, n_commands, n_rounds),
                       median (&all[i].megabytes, n_commands, n_rounds),
                       median (&all[i].relative, n_commands, n_rounds) };
}

static gboolean
judge (const char *what, double ratio, const char *side, double bound, gboolean is_kept)
{
  g_print ("%-62s %6.3g  (at %s %g)%s\n", what, ratio, side, bound, is_kept ? "" : "  MISSED");
  return is_kept;
}

gboolean
cost_at_most (const char *what, double ratio, double bound)
{
  return judge (what, ratio, "most", bound, ratio <= bound);
}

gboolean
cost_at_least (const char *what, double ratio, double bound)
{
  return judge (what, ratio, "least", bound, ratio >= bound);
}
