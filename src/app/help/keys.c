#include "app/help/keys.h"

#include "base/i18n.h"

enum
{
  ROWS_IN_COLUMN = 13
};

static void
open_group (GString *ui, const char *title)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>", _ (title));

  g_string_append (ui, markup);
}

static void
add_key (GString *ui, const TrzKey *key)
{
  g_autofree char *accelerators = g_strdelimit (g_strdup (key->accelerators), "|", ' ');
  g_autofree char *markup = g_markup_printf_escaped (
      "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
      "<property name='accelerator'>%s</property></object></child>",
      _ (key->title), accelerators);

  g_string_append (ui, markup);
}

/* Before GTK 4.14 only a builder can fill this window. A group cannot flow into the next column, so
 * a long one is cut up. */
static char *
describe_window (const GArray *keys)
{
  GString *ui = g_string_new (NULL);

  g_string_printf (ui,
                   "<interface><object class='GtkShortcutsWindow' id='window'><child>"
                   "<object class='GtkShortcutsSection'><property name='max-height'>%d</property>",
                   ROWS_IN_COLUMN + 1);
  for (guint i = 0; i < keys->len;)
    {
      const char *group = g_array_index (keys, TrzKey, i).group;
      guint end = MIN (keys->len, i + ROWS_IN_COLUMN);

      open_group (ui, group);
      for (; i < end && g_str_equal (g_array_index (keys, TrzKey, i).group, group); i++)
        add_key (ui, &g_array_index (keys, TrzKey, i));
      g_string_append (ui, "</object></child>");
    }
  g_string_append (ui, "</object></child></object></interface>");
  return g_string_free (ui, FALSE);
}

void
trz_keys_show (GtkWindow *parent, const GArray *keys)
{
  g_autofree char *ui = describe_window (keys);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (ui, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_set_modal (window, TRUE);
  gtk_window_present (window);
}
