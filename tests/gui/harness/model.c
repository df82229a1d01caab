#include "formats/open.h"
#include "gui/harness/private.h"

#include <glib/gstdio.h>

static const char model_name[] = "model.trz";

void
gui_launch_model (Gui *gui, const char *xml)
{
  gui_launch (gui, (const char *[]){ gui_write_file (gui, model_name, xml), NULL });
  gui_find (gui, "slider::*");
}

TrzModel *
gui_load_model (Gui *gui, const char *name)
{
  g_autoptr (TrzProblems) problems = trz_problems_new ();

  g_free (gui_read_file (gui, name));
  TrzModel *model = trz_open_path (gui_path (gui, name), TRZ_LANGUAGE_TRZ, NULL, problems);
  if (!model)
    gui_fail (gui, "%s", trz_problems_get (problems, 0)->message);
  return model;
}

/* Each save makes a new file and renames it over the old. */
static guint64
inode_of (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_ino;
}

TrzModel *
gui_save_model (Gui *gui)
{
  const char *path = gui_path (gui, model_name);
  guint64 old = inode_of (path);

  gui_keys (gui, "ctrl+s");
  GUI_WAIT_UNTIL (gui, inode_of (path) != old);
  return gui_load_model (gui, model_name);
}
