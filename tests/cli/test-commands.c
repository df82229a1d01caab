#include "cli/shell.h"

#include "config.h"

static void
test_help (Shell *shell, gconstpointer unused)
{
  shell_expect (shell, "--help", 0, "");
  assert_matches (shell->out, "Usage:*run*check*convert*draw*chart*");
  shell_expect (shell, "chart --help", 0, "");
  assert_matches (shell->out, "Usage:\n  tranzakt-cli chart *histogram*--until*--encoding*");
  shell_expect (shell, "--version", 0, "");
  g_assert_cmpstr (shell->out, ==, "tranzakt-cli " TRZ_VERSION "\n");
}

static void
test_wrong_usage (Shell *shell, gconstpointer unused)
{
  static const struct
  {
    const char *arguments, *said;
  } uses[] = {
    { "", "Name a command" },
    { "rnu bank.trz", "“run”?" },
    { "run", "Name the model file" },
    { "run ''", "Name the model file" },
    { "run bank.trz other.trz", "“other.trz”" },
    { "run bank.trz --fast", "--fast" },
    { "run bank.trz --until", "--until" },
    { "run bank.trz --until soon", "soon" },
    { "run bank.trz --until -1", "until" },
    { "run bank.trz --replications 0", "replications" },
    { "run bank.trz --seed 1.5", "seed" },
    { "run bank.trz --jobs 0", "--jobs" },
    { "run bank.trz --set время", "NAME=VALUE" },
    { "run bank.trz --set врмея=1", "“время”?" },
    { "run bank.trz --format xml", "“xml”" },
    { "run bank.trz --from basic", "“basic”" },
    { "run bank.trz --encoding runes", "“runes”" },
    { "convert bank.trz", "-o" },
    { "convert bank.trz -o bank.sim", ".trz" },
    { "draw bank.trz -o bank.bmp", "bank.bmp" },
    { "chart bank.trz -o a.svg", "length, histogram" },
    { "chart bank.trz -o a.svg --kind utilization", "“utilisation”?" },
    { "chart bank.trz -o a.svg --kind length --node Lime", "“Line”?" },
    { "chart bank.trz -o a.svg --kind utilisation --node In", "AG 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("tranzakt-cli: error: *%s*--help*", uses[i].said);

      shell_expect (shell, uses[i].arguments, 2, pattern);
      g_assert_cmpstr (shell->out, ==, "");
    }
}

static void
test_check (Shell *shell, gconstpointer unused)
{
  shell_expect (shell, "check bank.trz", 0, "");
  g_assert_cmpstr (shell->out, ==, "No problems were found.\n");
  shell_expect (shell, "check bank.trz --set время=2 --until 1e12", 0, "bank.trz:?: warning: *");

  shell_write (shell, "wrong.trz",
               "<model><run until='1'/>\n<link from='1' to='4711'/>\n"
               "<node id='1' type='ag' name='Two&#10;lines' interval='1 +'/></model>");
  shell_expect (shell, "check wrong.trz", 1,
                "wrong.trz:2: error: *4711*\nwrong.trz:3: error: AG 1 “Two lines”*");
}

static void
test_language_and_encoding (Shell *shell, gconstpointer unused)
{
  g_autofree char *bank = shell_read (shell, "bank.trz");
  g_autofree char *old = g_convert (bank, -1, "CP1251", "UTF-8", NULL, NULL, NULL);

  shell_write (shell, "old.txt", old);
  shell_expect (shell, "run old.txt", 1, "old.txt: error: *--from*");
  shell_expect (shell, "run old.txt --from trz", 1, "old.txt:3: error: *--encoding windows-1251*");
  shell_expect (shell, "run old.txt --from trz --encoding windows-1251", 0, "");
  assert_matches (shell->out, "*Касса*");
}

static void
test_convert (Shell *shell, gconstpointer unused)
{
  shell_expect (shell, "convert bank.trz -o laid.trz", 0, "");

  g_autofree char *laid = shell_read (shell, "laid.trz");
  assert_matches (laid, "*name=\"Касса\" x=\"*\" y=\"*\" time=\"время\"/>*");

  shell_expect (shell, "convert laid.trz -o laid.trz", 0, "");
  g_autofree char *again = shell_read (shell, "laid.trz");
  g_assert_cmpstr (again, ==, laid);

  shell_expect (shell, "convert bank.trz -o nowhere/a.trz", 1, "*error: *nowhere/a.trz*");
}

static void
test_converted_listing_runs_alike (Shell *shell, gconstpointer unused)
{
  static const char *const listings[] = { "simnet/cashiers.sim", "pilgrim/workshop.cpp" };

  for (guint i = 0; i < G_N_ELEMENTS (listings); i++)
    {
      g_autofree char *path =
          g_shell_quote (g_test_get_filename (G_TEST_DIST, "cases", listings[i], NULL));
      g_autofree char *convert = g_strconcat ("convert -o a.trz ", path, NULL);
      g_autofree char *run = g_strconcat ("run --until 50 --warmup 0 --format csv ", path, NULL);

      shell_expect (shell, run, 0, "*");
      g_autofree char *of_listing = g_strdup (shell->out);

      shell_expect (shell, convert, 0, "*");
      shell_expect (shell, "run --until 50 --warmup 0 --format csv a.trz", 0, "*");
      g_assert_cmpstr (shell->out, ==, of_listing);
    }
}

static void
test_listing_is_never_overwritten (Shell *shell, gconstpointer unused)
{
  g_autofree char *path = shell_path (shell, "alias.trz");
  g_autoptr (GFile) alias = g_file_new_for_path (path);

  shell_write (shell, "line.sim", "the listing");
  g_assert_true (g_file_make_symbolic_link (alias, "line.sim", NULL, NULL));
  shell_expect (shell, "convert line.sim -o alias.trz", 2, "*input itself*");
  shell_expect (shell, "convert bank.trz --from simnet -o ./bank.trz", 2, "*input itself*");

  g_autofree char *listing = shell_read (shell, "line.sim");
  g_assert_cmpstr (listing, ==, "the listing");
}

static void
assert_starts (const Shell *shell, const char *name, const char *signature)
{
  g_autofree char *contents = shell_read (shell, name);

  g_assert_true (g_str_has_prefix (contents, signature));
}

static void
test_draw (Shell *shell, gconstpointer unused)
{
  shell_expect (shell, "draw bank.trz -o схема.PNG", 0, "");
  assert_starts (shell, "схема.PNG", "\x89PNG");
  shell_expect (shell, "draw bank.trz -o a.pdf", 0, "");
  assert_starts (shell, "a.pdf", "%PDF");

  shell_write (shell, "unfinished.trz", "<model><node id='1' type='serv'/></model>");
  shell_expect (shell, "draw unfinished.trz -o a.svg", 0, "");
  assert_starts (shell, "a.svg", "<?xml");
}

static char *
length_chart (Shell *shell, const char *options)
{
  g_autofree char *arguments =
      g_strconcat ("chart bank.trz --kind length -o a.svg ", options, NULL);

  shell_expect (shell, arguments, 0, "");
  return shell_read (shell, "a.svg");
}

static void
test_chart (Shell *shell, gconstpointer unused)
{
  g_autofree char *by_name = length_chart (shell, "--node Касса");
  g_autofree char *by_number = length_chart (shell, "--node 3");
  g_autofree char *of_queue = length_chart (shell, "--node Line");
  g_autofree char *by_default = length_chart (shell, "");

  g_assert_true (g_str_equal (by_name, by_number));
  g_assert_true (g_str_equal (by_default, of_queue));
  g_assert_false (g_str_equal (by_name, of_queue));

  shell_expect (shell, "chart bank.trz --kind histogram -o a.png --replications 9", 0, "");
  assert_starts (shell, "a.png", "\x89PNG");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_test ("/cli/help", test_help);
  shell_add_test ("/cli/wrong-usage", test_wrong_usage);
  shell_add_test ("/cli/check", test_check);
  shell_add_test ("/cli/language-and-encoding", test_language_and_encoding);
  shell_add_test ("/cli/convert", test_convert);
  shell_add_test ("/cli/converted-listing-runs-alike", test_converted_listing_runs_alike);
  shell_add_test ("/cli/listing-is-never-overwritten", test_listing_is_never_overwritten);
  shell_add_test ("/cli/draw", test_draw);
  shell_add_test ("/cli/chart", test_chart);
  return g_test_run ();
}
