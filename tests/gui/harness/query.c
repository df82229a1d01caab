#include "gui/harness/private.h"

typedef struct
{
  GuiWidget *tree;
  const GuiWidget *widget; /* in the tree, or NULL */
} Match;

static void
match_clear (Match *match)
{
  g_clear_pointer (&match->tree, gui_widget_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Match, match_clear)

static const GuiWidget *
search (const GuiWidget *widget, const char *role, const char *name, gboolean labels)
{
  if (g_str_equal (widget->name, "GtkTooltipWindow"))
    return NULL;
  if (g_str_equal (widget->role, "label") == labels && g_pattern_match_simple (role, widget->role)
      && g_pattern_match_simple (name, widget->name) && gui_widget_is_shown (widget))
    return widget;

  for (guint i = 0; i < widget->children->len; i++)
    {
      const GuiWidget *found = search (widget->children->pdata[i], role, name, labels);
      if (found)
        return found;
    }
  return NULL;
}

static Match
read_and_search (Gui *gui, const char *query, GuiReading manner)
{
  const char *mark = strstr (query, "::");
  g_autofree char *role = mark ? g_strndup (query, mark - query) : g_strdup ("*");
  const char *name = mark ? mark + 2 : query;
  Match match = { gui_widget_read_tree (gui, manner), NULL };

  for (guint i = match.tree->children->len; i-- > 0;)
    for (gboolean labels = FALSE; labels <= TRUE && !match.widget; labels++)
      match.widget = search (match.tree->children->pdata[i], role, name, labels);
  return match;
}

static Match
look_for (Gui *gui, const char *query)
{
  Match match = read_and_search (gui, query, GUI_READ_QUICKLY);

  /* A label may have won only because its control was masked. */
  if (match.widget && (strstr (query, "::") || !g_str_equal (match.widget->role, "label")))
    return match;
  match_clear (&match);
  return read_and_search (gui, query, GUI_READ_FULLY);
}

static Match
wait_for (Gui *gui, const char *query)
{
  for (gint64 since = g_get_monotonic_time ();; gui_keep_waiting (gui, since, query))
    {
      Match match = look_for (gui, query);
      if (match.widget)
        return match;
      match_clear (&match);
    }
}

static gboolean
holds_still (const GuiWidget *widget, GuiRect *place)
{
  GuiRect before = gui_widget_place (widget);

  gui_settle (widget->gui);
  *place = gui_widget_place (widget);
  return place->width > 0 && before.x == place->x && before.y == place->y;
}

static GuiRect
find (Gui *gui, const char *query, gboolean sensitive)
{
  for (gint64 since = g_get_monotonic_time ();; gui_keep_waiting (gui, since, query))
    {
      g_auto (Match) match = wait_for (gui, query);
      GuiRect place;

      if ((!sensitive || gui_widget_has_state (match.widget, GUI_STATE_SENSITIVE))
          && holds_still (match.widget, &place))
        return place;
    }
}

GuiRect
gui_find (Gui *gui, const char *query)
{
  return find (gui, query, FALSE);
}

void
gui_click (Gui *gui, const char *query)
{
  gui_click_at (gui, gui_centre (find (gui, query, TRUE)), 1, 1);
}

gboolean
gui_exists (Gui *gui, const char *query)
{
  g_auto (Match) match = look_for (gui, query);

  return match.widget != NULL;
}

void
gui_wait_gone (Gui *gui, const char *query)
{
  g_autofree char *what = g_strdup_printf ("%s to go", query);

  for (gint64 since = g_get_monotonic_time (); gui_exists (gui, query);)
    gui_keep_waiting (gui, since, what);
}

char *
gui_name (Gui *gui, const char *query)
{
  g_auto (Match) match = wait_for (gui, query);

  return g_strdup (match.widget->name);
}

char *
gui_text (Gui *gui, const char *query)
{
  g_auto (Match) match = wait_for (gui, query);

  return gui_widget_text (match.widget);
}

static gboolean
has_state (Gui *gui, const char *query, GuiState state)
{
  g_auto (Match) match = look_for (gui, query);

  return match.widget && gui_widget_has_state (match.widget, state);
}

gboolean
gui_is_sensitive (Gui *gui, const char *query)
{
  return has_state (gui, query, GUI_STATE_SENSITIVE);
}

gboolean
gui_is_focused (Gui *gui, const char *query)
{
  return has_state (gui, query, GUI_STATE_FOCUSED);
}

static void
collect (const GuiWidget *widget, const char *const *roles, GPtrArray *found)
{
  if (g_strv_contains (roles, widget->role))
    g_ptr_array_add (found, (gpointer) widget);
  for (guint i = 0; i < widget->children->len; i++)
    collect (widget->children->pdata[i], roles, found);
}

GArray *
gui_find_some (Gui *gui, const char *const *roles, guint count, GRand *random)
{
  g_auto (Match) popover = read_and_search (gui, "GtkPopoverContent", GUI_READ_QUICKLY);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  const GPtrArray *windows = popover.tree->children;
  GArray *places = g_array_new (FALSE, FALSE, sizeof (GuiRect));

  if (windows->len > 0)
    collect (popover.widget ? popover.widget : windows->pdata[windows->len - 1], roles, found);
  while (found->len > 0 && places->len < count)
    {
      const GuiWidget *widget =
          g_ptr_array_steal_index_fast (found, g_rand_int_range (random, 0, (int) found->len));
      const GuiRect place =
          gui_widget_is_shown (widget) ? gui_widget_place (widget) : (GuiRect){ 0 };

      if (place.width > 0)
        g_array_append_val (places, place);
    }
  return places;
}

static void
list_widget (const GuiWidget *widget, GString *list)
{
  gboolean named = *widget->name || !g_str_equal (widget->role, "group");

  if (named && gui_widget_is_shown (widget))
    {
      GuiRect place = gui_widget_place (widget);
      g_string_append_printf (list, "%s::%s  (%d, %d) %d x %d\n", widget->role, widget->name,
                              place.x, place.y, place.width, place.height);
    }
  for (guint i = 0; i < widget->children->len; i++)
    list_widget (widget->children->pdata[i], list);
}

char *
gui_list_widgets (Gui *gui)
{
  g_autoptr (GuiWidget) tree = gui_widget_read_tree (gui, GUI_READ_FULLY);
  GString *list = g_string_new (NULL);

  list_widget (tree, list);
  return g_string_free (list, FALSE);
}
