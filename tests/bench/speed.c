/* The engine's speed and memory, as ratios between whole runs of programs.
 *
 * The arguments are tranzakt-cli, hand-loop and the folder with the models. */
#include "bench/cost.h"

#include <glib/gstdio.h>

#define N_ROUNDS 21

typedef struct
{
  char *cli, *hand_loop, *models; /* quoted for a command line */
  char *scratch;
} Bench;

static char *
command_for (const Bench *bench, const char *model, const char *options)
{
  return g_strdup_printf ("%s run %s/%s %s", bench->cli, bench->models, model, options);
}

static gboolean
compare_with_hand_loop (const Bench *bench)
{
  const char *peer = g_getenv ("TRANZAKT_BENCH_PEER");
  g_autofree char *ours = command_for (bench, "mm1.trz", "");
  g_autofree char *in_gpss = command_for (bench, "mm1.gps", "");
  const char *commands[] = { ours, bench->hand_loop, in_gpss, peer };
  Cost costs[4];

  cost_measure (commands, peer ? 4 : 3, N_ROUNDS, costs);
  g_print ("M/M/1 at load 0.9, a million customers: %.3f s\n", costs[0].seconds);
  if (peer)
    g_print ("%-62s %6.3g\n", "time against the peer", 1 / costs[3].relative);

  gboolean kept = cost_at_most ("time against the hand-written loop", 1 / costs[1].relative, 2.1);
  return cost_at_most ("the same queue in GPSS against it in nodes", costs[2].relative, 2) && kept;
}

static gboolean
compare_run_lengths (const Bench *bench)
{
  g_autofree char *brief = command_for (bench, "mm1.trz", "");
  g_autofree char *lengthy = command_for (bench, "mm1.trz", "--count 10000000");
  Cost costs[2];

  cost_measure ((const char *[]){ brief, lengthy }, 2, 2, costs);
  return cost_at_most ("peak memory at ten times the run length",
                       costs[1].megabytes / costs[0].megabytes, 1.05);
}

/* Stations of a queue and a server each, at load 0.9. Returns the quoted path of the file. */
static char *
write_line (const Bench *bench, guint n_stations, guint n_customers)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *path = g_strdup_printf ("%s/line-%u.trz", bench->scratch, n_stations);
  guint last = 2 * n_stations + 2;

  g_string_append_printf (text, "<model><run count='%u'/><node id='%u' type='term'/>\n",
                          n_customers, last);
  g_string_append (text, "<node id='1' type='ag' interval='exponential(1 / 0.9)'/>\n");
  for (guint id = 2; id < last; id += 2)
    g_string_append_printf (text,
                            "<node id='%u' type='queue'/>"
                            "<node id='%u' type='serv' time='exponential(1)'/>\n",
                            id, id + 1);
  for (guint id = 1; id < last; id++)
    g_string_append_printf (text, "<link from='%u' to='%u'/>\n", id, id + 1);
  g_string_append (text, "</model>\n");

  if (!g_file_set_contents (path, text->str, -1, NULL))
    g_error ("%s cannot be written", path);
  return g_shell_quote (path);
}

/* The cost of `verb` on a line of `many` stations against one of `few`, at equal visits. */
static double
compare_lines (const Bench *bench, const char *verb, guint few, guint many)
{
  const guint n_visits = 4000000;
  g_autofree char *brief = write_line (bench, few, n_visits / few);
  g_autofree char *lengthy = write_line (bench, many, n_visits / many);
  g_autofree char *first = g_strjoin (" ", bench->cli, verb, brief, NULL);
  g_autofree char *second = g_strjoin (" ", bench->cli, verb, lengthy, NULL);
  Cost costs[2];

  cost_measure ((const char *[]){ first, second }, 2, 5, costs);
  return costs[1].relative;
}

/* A crowd goes round one resource, so all but one of it wait. */
static char *
crowd_command (const Bench *bench, const char *take, const char *give, guint crowd)
{
  g_autofree char *path = g_strdup_printf ("%s/crowd-%u.gps", bench->scratch, crowd);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *text = g_strdup_printf ("Pool STORAGE 1\nGENERATE ,,,%u\nAgain %s\nADVANCE 1\n"
                                           "%s\nTRANSFER ,Again\n"
                                           "GENERATE 1000000\nTERMINATE 1\nSTART 1\n",
                                           crowd, take, give);

  if (!g_file_set_contents (path, text, -1, NULL))
    g_error ("%s cannot be written", path);
  return g_strjoin (" ", bench->cli, "run", quoted, NULL);
}

static gboolean
compare_crowds (const Bench *bench, const char *block, const char *take, const char *give)
{
  g_autofree char *title =
      g_strdup_printf ("an event with 10,000 waiting at %s against 1,000", block);
  g_autofree char *few = crowd_command (bench, take, give, 1000);
  g_autofree char *many = crowd_command (bench, take, give, 10000);
  Cost costs[2];

  cost_measure ((const char *[]){ few, many }, 2, 3, costs);
  return cost_at_most (title, costs[1].relative, 2);
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder));)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_unlink (file);
    }
  g_rmdir (path);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 4);

  g_autofree char *cli = g_shell_quote (argv[1]);
  g_autofree char *hand_loop = g_shell_quote (argv[2]);
  g_autofree char *models = g_shell_quote (argv[3]);
  g_autofree char *scratch = g_dir_make_tmp ("tranzakt-bench-XXXXXX", NULL);
  const Bench bench = { cli, hand_loop, models, scratch };
  gboolean kept = compare_with_hand_loop (&bench);

  kept &= compare_run_lengths (&bench);
  kept &= cost_at_most ("a visit in a line of 100 stations against one",
                        compare_lines (&bench, "run", 1, 100), 2);
  kept &= cost_at_most ("checking, per node, at 100,000 nodes against 10,000",
                        compare_lines (&bench, "check", 4999, 49999) / 10, 1.5);
  kept &= compare_crowds (&bench, "SEIZE", "SEIZE Saw", "RELEASE Saw");
  kept &= compare_crowds (&bench, "ENTER", "ENTER Pool", "LEAVE Pool");
  kept &= compare_crowds (&bench, "GATE", "GATE LR Busy\nLOGIC S Busy", "LOGIC R Busy");
  remove_folder (scratch);
  return kept ? EXIT_SUCCESS : EXIT_FAILURE;
}
