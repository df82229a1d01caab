/* Finds out when an event has had all its effects, however loaded the machine is. */
#include "gui/harness/private.h"

enum
{
  QUIET_LOOKS = 4, /* they span a frame, for which layout waits */
  MOST_LOOKS = 40, /* a program that animates never comes to rest */
};

static const gulong look_interval = 7 * G_TIME_SPAN_MILLISECOND;

/* Whether its main thread runs or is waiting for a processor. */
static gboolean
is_busy (GSubprocess *process)
{
  const char *id = g_subprocess_get_identifier (process);
  g_autofree char *path = g_build_filename ("/proc", id, "stat", NULL);
  g_autofree char *status = NULL;

  return id && g_file_get_contents (path, &status, NULL, NULL) && strstr (status, ") R ");
}

static gboolean
is_anything_busy (Gui *gui)
{
  for (guint i = 0; i < gui->servers->len; i++)
    if (is_busy (gui->servers->pdata[i]))
      return TRUE;
  return is_busy (gui->program);
}

void
gui_settle (Gui *gui)
{
  if (!gui->program_name)
    return;

  for (int looks = 0, quiet = 0; quiet < QUIET_LOOKS && looks < MOST_LOOKS; looks++)
    {
      g_usleep (look_interval);
      quiet = is_anything_busy (gui) ? 0 : quiet + 1;
    }

  g_autoptr (GVariant) reply =
      gui_ask (gui, gui->program_name, ROOT_PATH, ACCESSIBLE, "GetRole", NULL);
}
