/* Speaks AT-SPI over D-Bus directly: libatspi caches what goes stale, and asks one question at a
 * time, which is slow for a whole window. */
#include "gui/harness/private.h"

#define COMPONENT "org.a11y.atspi.Component"

enum
{
  WINDOW_COORDS = 1,
  MAX_BORDERS = 60, /* the sum of all four, in pixels */
};

GVariant *
gui_ask (Gui *gui, const char *peer, const char *path, const char *interface, const char *method,
         GVariant *parameters)
{
  return g_dbus_connection_call_sync (gui->bus, peer, path, interface, method, parameters, NULL, 0,
                                      TIME_OUT_MS, NULL, NULL);
}

static GVariant *
ask_widget (const GuiWidget *widget, const char *interface, const char *method,
            GVariant *parameters)
{
  return gui_ask (widget->gui, widget->gui->program_name, widget->path, interface, method,
                  parameters);
}

static gboolean
is_program (Gui *gui, const char *peer)
{
  g_autoptr (GVariant) reply = gui_ask (gui, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                        "GetConnectionUnixProcessID", g_variant_new ("(s)", peer));
  guint32 pid = 0;

  if (reply)
    g_variant_get (reply, "(u)", &pid);

  g_autofree char *identifier = g_strdup_printf ("%u", pid);
  return g_strcmp0 (identifier, g_subprocess_get_identifier (gui->program)) == 0;
}

char *
gui_find_program (Gui *gui)
{
  g_autoptr (GVariant) reply =
      gui_ask (gui, "org.a11y.atspi.Registry", ROOT_PATH, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GVariantIter) programs = NULL;
  const char *peer = NULL;

  g_assert_nonnull (reply);
  g_variant_get (reply, "(a(so))", &programs);
  while (g_variant_iter_next (programs, "(&s&o)", &peer, NULL))
    if (is_program (gui, peer))
      return g_strdup (peer);
  return NULL;
}

gboolean
gui_widget_has_state (const GuiWidget *widget, GuiState state)
{
  g_autoptr (GVariant) reply = ask_widget (widget, ACCESSIBLE, "GetState", NULL);
  g_autoptr (GVariantIter) words = NULL;
  guint32 bits = 0;

  if (!reply)
    return FALSE;
  g_variant_get (reply, "(au)", &words);
  g_variant_iter_next (words, "u", &bits);
  return (bits >> state) & 1;
}

/* In its window. Empty for an object that is no widget, such as a page of a stack. */
static GuiRect
extents_of (const GuiWidget *widget)
{
  g_autoptr (GVariant) reply =
      ask_widget (widget, COMPONENT, "GetExtents", g_variant_new ("(u)", WINDOW_COORDS));
  GuiRect rect = { 0 };

  if (reply)
    g_variant_get (reply, "((iiii))", &rect.x, &rect.y, &rect.width, &rect.height);
  return rect;
}

/* The path of what the pointer would hit there, `widget` or something in it; NULL for nothing. */
static char *
hit_at (const GuiWidget *widget, GuiPoint point)
{
  g_autoptr (GVariant) reply =
      ask_widget (widget, COMPONENT, "GetAccessibleAtPoint",
                  g_variant_new ("(iiu)", point.x, point.y, WINDOW_COORDS));
  const char *hit = NULL;

  if (reply)
    g_variant_get (reply, "((&s&o))", NULL, &hit);
  return hit && !g_str_has_suffix (hit, "/null") ? g_strdup (hit) : NULL;
}

/* The nearest container that is a widget, or NULL. */
static const GuiWidget *
container_of (const GuiWidget *widget)
{
  const GuiWidget *outer = widget->parent;

  while (outer && extents_of (outer).width == 0)
    outer = outer->parent;
  return outer;
}

/* GTK 4.8 calls the hidden pages of a stack "showing" too, but the pointer cannot hit them. Nor can
 * it hit what is insensitive or lets it through, and an inner part, such as an entry's text, is a
 * hit for no widget at all. Those are shown if their container is, and has nothing else there. */
gboolean
gui_widget_is_shown (const GuiWidget *widget)
{
  GuiRect rect = extents_of (widget);

  if (rect.width <= 0 || rect.height <= 0)
    return FALSE;

  g_autofree char *own = hit_at (widget, gui_centre (rect));
  if (own)
    return TRUE;

  const GuiWidget *container = container_of (widget);
  if (!container)
    return TRUE;

  g_autofree char *other = hit_at (container, gui_centre (rect));
  return (!other || g_str_equal (other, container->path)) && gui_widget_is_shown (container);
}

/* The window or popover that holds the widget. */
static const GuiWidget *
surface_of (const GuiWidget *widget)
{
  while (widget->parent->parent && !g_str_equal (widget->name, "GtkPopoverContent"))
    widget = widget->parent;
  return widget->parent->parent ? widget->parent : widget;
}

/* From the lines "Position: X,Y (screen: 0)" and "Geometry: WxH". */
static GuiRect
read_geometry (char *text, int scale)
{
  int numbers[5];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (int) g_ascii_strtoll (text + strcspn (text, "-0123456789"), &text, 10) / scale;
  return (GuiRect){ numbers[0], numbers[1], numbers[3], numbers[4] };
}

/* GTK does not know where a surface is. It is the X window of its size, or of that with a border,
 * once the window manager has shown it. */
static gboolean
find_origin (const GuiWidget *surface, GuiPoint *origin)
{
  GuiRect rect = extents_of (surface);
  g_autofree char *windows =
      gui_try_run (surface->gui, (const char *[]){ "xdotool", "search", "--onlyvisible", "--class",
                                                   "tranzakt", "getwindowgeometry", "%@", NULL });
  int best = MAX_BORDERS + 1;

  for (char *line = windows; line && (line = strstr (line, "Position:")); line++)
    {
      GuiRect x11 = read_geometry (line, surface->gui->scale);
      GuiPoint border = { x11.width - rect.width, x11.height - rect.height };

      if (ABS (border.x) + ABS (border.y) > best)
        continue;
      best = ABS (border.x) + ABS (border.y);
      *origin = (GuiPoint){ x11.x + border.x / 2 - rect.x, x11.y + border.y / 2 - rect.y };
    }
  return best <= MAX_BORDERS;
}

GuiRect
gui_widget_place (const GuiWidget *widget)
{
  GuiPoint origin = { 0, 0 };

  if (!find_origin (surface_of (widget), &origin))
    return (GuiRect){ 0 };

  GuiRect rect = extents_of (widget);
  return (GuiRect){ origin.x + rect.x, origin.y + rect.y, rect.width, rect.height };
}

static int
count_characters (const GuiWidget *widget)
{
  g_autoptr (GVariant) reply =
      ask_widget (widget, "org.freedesktop.DBus.Properties", "Get",
                  g_variant_new ("(ss)", "org.a11y.atspi.Text", "CharacterCount"));
  g_autoptr (GVariant) count = NULL;

  if (reply)
    g_variant_get (reply, "(v)", &count);
  return count ? g_variant_get_int32 (count) : 0;
}

/* GTK 4.8 does not take -1 for the end of an entry's text. */
char *
gui_widget_text (const GuiWidget *widget)
{
  g_autoptr (GVariant) reply = ask_widget (widget, "org.a11y.atspi.Text", "GetText",
                                           g_variant_new ("(ii)", 0, count_characters (widget)));
  char *text = NULL;

  if (reply)
    g_variant_get (reply, "(s)", &text);
  return text;
}
