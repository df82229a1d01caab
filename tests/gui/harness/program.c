#include "gui/harness/private.h"

const char *
gui_program_path (void)
{
  const char *installed = g_getenv (GUI_INSTALLED_VARIABLE);

  return installed ? installed : BUILD_ROOT "/src/app/tranzakt";
}

void
gui_launch (Gui *gui, const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_assert_null (gui->program);
  g_strv_builder_add (builder, gui_program_path ());
  if (arguments)
    g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  gui->program = gui_spawn (gui, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, (const char *const *) argv);
  GUI_WAIT_UNTIL (gui, (gui->program_name = gui_find_program (gui)));
  gui_find (gui, "window::*");
}

static void
forget_program (Gui *gui)
{
  g_subprocess_wait (gui->program, NULL, NULL);
  g_clear_object (&gui->program);
  g_clear_pointer (&gui->program_name, g_free);
}

gboolean
gui_is_running (Gui *gui)
{
  return gui->program && g_subprocess_get_identifier (gui->program);
}

void
gui_expect_exit (Gui *gui)
{
  g_autoptr (GSubprocess) program = g_steal_pointer (&gui->program);

  GUI_WAIT_UNTIL (gui, !g_subprocess_get_identifier (program));
  gui->program = g_object_ref (program);
  forget_program (gui);
  g_assert_true (g_subprocess_get_successful (program));
}

void
gui_leave_running (Gui *gui)
{
  g_ptr_array_add (gui->servers, g_steal_pointer (&gui->program));
  g_clear_pointer (&gui->program_name, g_free);
}

void
gui_kill (Gui *gui)
{
  gui_settle (gui);
  if (!g_subprocess_get_identifier (gui->program))
    gui_fail (gui, "The program ended by itself");
  g_subprocess_force_exit (gui->program);
  forget_program (gui);
}
