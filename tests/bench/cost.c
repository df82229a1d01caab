#include "bench/cost.h"

#include <math.h>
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

  if (!g_shell_parse_argv (command, NULL, &argv, &error)
      || !g_spawn_async (NULL, argv, NULL, flags, NULL, NULL, &child, &error)
      || wait4 (child, &status, 0, &usage) < 0 || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", command, error ? error->message : "it was lost");
  return (Cost){ seconds_of (usage.ru_utime) + seconds_of (usage.ru_stime),
                 (double) usage.ru_maxrss / 1024 };
}

void
cost_measure (const char *const *commands, guint n_commands, guint n_rounds, Cost *costs)
{
  for (guint i = 0; i < n_commands; i++)
    costs[i] = (Cost){ INFINITY, 0 };

  for (guint round = 0; round < n_rounds; round++)
    for (guint i = 0; i < n_commands; i++)
      {
        Cost cost = run_once (commands[i]);

        costs[i].seconds = fmin (costs[i].seconds, cost.seconds);
        costs[i].megabytes = fmax (costs[i].megabytes, cost.megabytes);
      }
}

gboolean
cost_at_most (const char *what, double ratio, double bound)
{
  g_print ("%-62s %6.2f  (at most %g)%s\n", what, ratio, bound, ratio <= bound ? "" : "  MISSED");
  return ratio <= bound;
}
