#include "cli/shell.h"

static const char bank[] =
    "<model format='1' name='Bank' time-unit='min'>\n"
    "  <run until='10'/>\n"
    "  <parameter name='время' value='0.25'/>\n"
    "  <variable name='served'/>\n"
    "  <node id='1' type='ag' name='In' interval='1'/>\n"
    "  <node id='2' type='queue' name='Line'/>\n"
    "  <node id='3' type='serv' name='Касса' time='время'/>\n"
    "  <node id='4' type='term' name='=1+1'><on-enter>served = served + 1</on-enter></node>\n"
    "  <link from='1' to='2'/><link from='2' to='3'/><link from='3' to='4'/>\n"
    "</model>\n";

static void
set_up (Shell *shell, gconstpointer unused)
{
  shell->folder = g_dir_make_tmp ("tranzakt-XXXXXX", NULL);
  shell->launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_cwd (shell->launcher, shell->folder);
  shell_write (shell, "bank.trz", bank);
}

static void
tear_down (Shell *shell, gconstpointer unused)
{
  g_autoptr (GSubprocess) removal =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", shell->folder, NULL);

  g_assert_true (g_subprocess_wait_check (removal, NULL, NULL));
  g_object_unref (shell->launcher);
  g_free (shell->folder);
  g_free (shell->out);
  g_free (shell->err);
}

void
shell_add_test (const char *path, ShellTest test)
{
  g_test_add (path, Shell, NULL, set_up, test, tear_down);
}

GSubprocess *
shell_start (Shell *shell, const char *arguments)
{
  g_autofree char *program = g_shell_quote (CLI_PATH);
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) words = NULL;

  g_test_message ("tranzakt-cli %s", arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  return g_subprocess_launcher_spawnv (shell->launcher, (const char *const *) words, NULL);
}

static void
await (Shell *shell, GSubprocess *taken)
{
  g_autoptr (GSubprocess) process = taken;

  g_clear_pointer (&shell->out, g_free);
  g_clear_pointer (&shell->err, g_free);
  g_assert_true (
      g_subprocess_communicate_utf8 (process, NULL, NULL, &shell->out, &shell->err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  shell->status = g_subprocess_get_exit_status (process);
}

void
shell_run (Shell *shell, const char *arguments)
{
  await (shell, shell_start (shell, arguments));
}

void
shell_script (Shell *shell, const char *script)
{
  g_subprocess_launcher_setenv (shell->launcher, "CLI", CLI_PATH, TRUE);
  g_subprocess_launcher_setenv (shell->launcher, "HOME", shell->folder, TRUE);
  await (shell, g_subprocess_launcher_spawn (shell->launcher, NULL, "sh", "-ec", script, NULL));
  if (shell->status != 0)
    g_error ("%s\nfailed:\n%s%s", script, shell->out, shell->err);
}

void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

void
shell_expect (Shell *shell, const char *arguments, int status, const char *err_pattern)
{
  shell_run (shell, arguments);
  assert_matches (shell->err, err_pattern);
  g_assert_cmpint (shell->status, ==, status);
}

char *
shell_path (const Shell *shell, const char *name)
{
  return g_build_filename (shell->folder, name, NULL);
}

void
shell_write (const Shell *shell, const char *name, const char *text)
{
  g_autofree char *path = shell_path (shell, name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
shell_read (const Shell *shell, const char *name)
{
  g_autofree char *path = shell_path (shell, name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}
