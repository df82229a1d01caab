/* The program behind tools/desktop, which describes its commands. */
#include "gui/harness/gui.h"

#include <locale.h>
#include <stdio.h>

static GuiPoint
read_point (char **cursor)
{
  int x = (int) g_ascii_strtoll (*cursor, cursor, 10);
  int y = (int) g_ascii_strtoll (*cursor, cursor, 10);

  return (GuiPoint){ x, y };
}

static gboolean
obey_mouse (Gui *gui, const char *command, char *rest)
{
  GuiPoint point = read_point (&rest);

  if (g_str_equal (command, "at"))
    gui_click_at (gui, point, 1, 1);
  else if (g_str_equal (command, "double"))
    gui_click_at (gui, point, 1, 2);
  else if (g_str_equal (command, "right"))
    gui_click_at (gui, point, 3, 1);
  else if (g_str_equal (command, "wheel"))
    gui_click_at (gui, point, 5, 10);
  else if (g_str_equal (command, "drag"))
    gui_drag (gui, point, read_point (&rest));
  else if (g_str_equal (command, "press"))
    gui_press (gui, point, 1);
  else if (g_str_equal (command, "move"))
    gui_move (gui, point);
  else if (g_str_equal (command, "release"))
    gui_release (gui, 1);
  else
    return FALSE;
  return TRUE;
}

static void
print (char *text)
{
  g_print ("%s", text);
  g_free (text);
}

static void
run_in_shell (Gui *gui, const char *command)
{
  print (gui_run (gui, (const char *[]){ "sh", "-c", command, NULL }));
}

static void
list (Gui *gui, const char *unused)
{
  print (gui_list_widgets (gui));
}

static void
wait_for (Gui *gui, const char *query)
{
  gui_find (gui, query);
}

static void
sleep_for (Gui *gui, const char *seconds)
{
  g_usleep ((gulong) (g_ascii_strtod (seconds, NULL) * G_USEC_PER_SEC));
}

static void
restart (Gui *gui, const char *file)
{
  gui_kill (gui);
  gui_launch (gui, (const char *[]){ *file ? file : NULL, NULL });
}

static const struct
{
  const char *name;
  void (*obey) (Gui *gui, const char *rest);
} commands[] = {
  { "click", gui_click },      { "wait", wait_for },   { "gone", gui_wait_gone },
  { "keys", gui_keys },        { "type", gui_type },   { "paste", gui_paste },
  { "file", gui_choose_file }, { "list", list },       { "sleep", sleep_for },
  { "shot", gui_screenshot },  { "sh", run_in_shell }, { "restart", restart },
};

static gboolean
obey (Gui *gui, char *line)
{
  char *rest = line + strcspn (line, " ");

  if (*rest)
    *rest++ = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (line, commands[i].name))
      {
        commands[i].obey (gui, rest);
        return TRUE;
      }
  return obey_mouse (gui, line, rest);
}

static Gui *
start (char **arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GuiFlags flags = GUI_PLAIN;

  for (char **argument = arguments; *argument; argument++)
    {
      g_autofree char *path = g_canonicalize_filename (*argument, NULL);

      if (g_str_equal (*argument, "--russian"))
        flags |= GUI_RUSSIAN;
      else if (g_str_equal (*argument, "--dark"))
        flags |= GUI_DARK;
      else if (g_str_equal (*argument, "--hidpi"))
        flags |= GUI_HIDPI;
      else
        g_strv_builder_add (builder, **argument == '-' ? *argument : path);
    }

  g_auto (GStrv) passed = g_strv_builder_end (builder);
  Gui *gui = gui_new (flags);
  gui_launch (gui, (const char *const *) passed);
  return gui;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "C.UTF-8");

  g_autoptr (Gui) gui = start (argv + 1);
  char line[BUFSIZ];

  while (fgets (line, sizeof line, stdin))
    if (*g_strstrip (line) && !obey (gui, line))
      {
        g_printerr ("There is no command “%s”; see tools/desktop --help.\n", line);
        return EXIT_FAILURE;
      }
  return EXIT_SUCCESS;
}
