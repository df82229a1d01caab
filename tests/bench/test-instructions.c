/* Instructions a customer in M/M/1, counted by callgrind, so that the machine's load has no effect.
 *
 * The argument is tranzakt-cli. docs/performance.md has the method. */
#include <glib/gstdio.h>
#include <string.h>

enum
{
  N_COUNTED = 100000,
  N_NOMINAL = 1000000, /* who share the cost of starting the program */
};

/* The bounds are for the compiler of Debian 12. Others differ by a few per cent either way. */
#if __GNUC__ == 12
#define ALLOWANCE 1
#else
#define ALLOWANCE 1.1
#endif

typedef struct
{
  const char *name;
  const char *file;
  const char *old_text, *new_text;
  double bound;
} Variant;

static const Variant variants[] = {
  { "plain", "mm1.trz", "<run", "<run", 600 },
  { "attribute", "mm1.trz", "type=\"ag\"", "type=\"ag\" on-enter=\"attr.t = time\"", 720 },
  { "storage", "mm1.trz", "<run", "<command type=\"storage\" name=\"S\" capacity=\"2\"/><run",
    600 },
  { "priority", "mm1.trz", "type=\"queue\"", "type=\"queue\" order=\"priority\"", 900 },
  { "gpss", "mm1.gps", "START", "START", 1130 },
};

static const char *cli;

static char *
write_model (const Variant *variant, guint n_customers)
{
  g_autofree char *source = NULL;
  g_autofree char *count = g_strdup_printf ("%u", n_customers);
  char *path = g_build_filename (g_get_user_cache_dir (), variant->file, NULL);

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "bench", variant->file, NULL), &source, NULL, NULL));

  g_autoptr (GString) text = g_string_new (source);
  g_assert_cmpuint (g_string_replace (text, variant->old_text, variant->new_text, 0), ==, 1);
  g_assert_cmpuint (g_string_replace (text, "1000000", count, 0), ==, 1);
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  return path;
}

static double
count_instructions (const Variant *variant, guint n_customers)
{
  g_autofree char *path = write_model (variant, n_customers);
  const char *argv[] = {
    "valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null", cli, "run", path, NULL,
  };
  g_autofree char *log = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               &log, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  const char *total = strstr (log, "Collected : ");
  g_assert_nonnull (total);
  return g_ascii_strtod (total + strlen ("Collected : "), NULL);
}

static double
count_for_customer (const Variant *variant)
{
  static double start_up;

  if (start_up == 0)
    start_up = count_instructions (variants, 1);

  double each = (count_instructions (variant, N_COUNTED) - start_up) / N_COUNTED;
  each += start_up / N_NOMINAL;
  g_test_message ("%s: %.1f instructions a customer", variant->name, each);
  return each;
}

static void
test_variant (gconstpointer data)
{
  const Variant *variant = data;

  if (__builtin_cpu_supports ("avx2"))
    g_assert_cmpfloat (count_for_customer (variant), <=, variant->bound * ALLOWANCE);
  else
    g_test_skip ("The bounds are for a processor with AVX2");
}

static void
test_many_agents (void)
{
  static const Variant few = { "50 agents", "erlang-a.trz", "\"50\"", "\"50\"" };
  static const Variant many = { "5,000 agents", "erlang-a.trz", "\"50\"", "\"5000\"" };

  g_assert_cmpfloat (count_for_customer (&many), <=, 2 * count_for_customer (&few));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_assert_cmpint (argc, ==, 2);
  cli = argv[1];

  /* Meson sets it, and it makes malloc() fill every block. */
  g_unsetenv ("MALLOC_PERTURB_");
  for (const Variant *variant = variants; variant < variants + G_N_ELEMENTS (variants); variant++)
    {
      g_autofree char *path = g_strconcat ("/instructions/", variant->name, NULL);

      g_test_add_data_func (path, variant, test_variant);
    }
  g_test_add_func ("/instructions/many-agents", test_many_agents);
  return g_test_run ();
}
