#include "gui/harness/private.h"

enum
{
  GLIDE_STEPS = 6
};

static const gint64 reaction_time = 250 * G_TIME_SPAN_MILLISECOND;

/* The words of the command may not hold blanks. */
G_GNUC_PRINTF (2, 3)
static void
xdotool (Gui *gui, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_free (gui_run (gui, (const char *const *) argv));
  gui->last_input = g_get_monotonic_time ();
  gui_settle (gui);
}

static void
jump (Gui *gui, GuiPoint point)
{
  xdotool (gui, "mousemove %d %d", point.x * gui->scale, point.y * gui->scale);
  gui->pointer = point;
}

void
gui_move (Gui *gui, GuiPoint point)
{
  GuiPoint from = gui->pointer;

  for (int step = 1; step <= GLIDE_STEPS; step++)
    jump (gui, (GuiPoint){ from.x + (point.x - from.x) * step / GLIDE_STEPS,
                           from.y + (point.y - from.y) * step / GLIDE_STEPS });
}

/* A hand never arrives at once or in one jump. GTK 4.8 can lose the click after one that leaves a
 * popover. */
static void
approach (Gui *gui, GuiPoint point)
{
  g_usleep (MAX (gui->last_input + reaction_time - g_get_monotonic_time (), 0));
  jump (gui, (GuiPoint){ point.x + 1, point.y });
  jump (gui, point);
}

/* After a layout GTK makes up a move with the buttons as they are by then. If the button is up
 * again before the press has been handled, that move cancels the click. */
void
gui_click_at (Gui *gui, GuiPoint point, int button, int times)
{
  approach (gui, point);
  if (times > 1)
    {
      xdotool (gui, "click --repeat %d --delay 20 %d", times, button);
      return;
    }
  xdotool (gui, "mousedown %d", button);
  gui_release (gui, button);
}

void
gui_press (Gui *gui, GuiPoint point, int button)
{
  approach (gui, point);
  xdotool (gui, "mousedown %d", button);
}

void
gui_release (Gui *gui, int button)
{
  xdotool (gui, "mouseup %d", button);
}

void
gui_drag (Gui *gui, GuiPoint from, GuiPoint to)
{
  gui_press (gui, from, 1);
  gui_move (gui, to);
  gui_release (gui, 1);
}

void
gui_keys (Gui *gui, const char *keys)
{
  g_auto (GStrv) strokes = g_strsplit (keys, " ", -1);

  for (char **stroke = strokes; *stroke; stroke++)
    xdotool (gui, "key %s", *stroke);
}

void
gui_hold_key (Gui *gui, const char *key, gboolean down)
{
  xdotool (gui, "%s %s", down ? "keydown" : "keyup", key);
}

void
gui_type (Gui *gui, const char *text)
{
  g_assert_true (g_str_is_ascii (text));
  g_free (gui_run (gui, (const char *[]){ "xdotool", "type", "--", text, NULL }));
  gui->last_input = g_get_monotonic_time ();
  gui_settle (gui);
}

char *
gui_clipboard (Gui *gui, const char *type)
{
  return gui_try_run (gui, (const char *[]){ "xclip", "-selection", "clipboard", "-out", "-target",
                                             type ? type : "UTF8_STRING", NULL });
}

static gboolean
clipboard_holds (Gui *gui, const char *text)
{
  g_autofree char *held = gui_clipboard (gui, NULL);

  return g_strcmp0 (held, text) == 0;
}

void
gui_paste (Gui *gui, const char *text)
{
  const char *path = gui_write_file (gui, "../clipboard", text);

  gui_start (gui, (const char *[]){ "xclip", "-quiet", "-selection", "clipboard", path, NULL });
  GUI_WAIT_UNTIL (gui, clipboard_holds (gui, text));
  gui_keys (gui, "ctrl+v");

  /* Fetching the text takes the program several turns of its main loop. */
  gui_settle (gui);
}

void
gui_choose_file (Gui *gui, const char *name)
{
  static const char chooser[] = "GtkFileChooserWidget";

  gui_find (gui, chooser);
  gui_keys (gui, "ctrl+l ctrl+a");
  gui_paste (gui, gui_path (gui, name));
  gui_keys (gui, "Return");
  gui_wait_gone (gui, chooser);
}
