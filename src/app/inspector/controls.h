/* Small widgets and habits that the inspector's rows share. All text is plain, never markup. */
#pragma once

#include <gtk/gtk.h>

/* A label that wraps rather than widen the inspector. `style` is a CSS class, or NULL. */
GtkWidget *trz_paragraph_new (const char *text, const char *style);

/* A flat button. `label` is its tooltip and its accessible name. */
GtkWidget *trz_icon_button_new (const char *icon, const char *label);

/* A flat button as wide as a row, with an icon and a label that wraps. */
GtkWidget *trz_wide_button_new (const char *icon, const char *label);

/* Sets the accessible name and, unless `help` is NULL, the description. */
void trz_widget_describe (GtkWidget *widget, const char *label, const char *help);

gboolean trz_widget_holds_focus (GtkWidget *widget);

/* Call it before `widget` is removed, hidden or disabled: the focus, if inside, goes to `refuge`
 * rather than be lost to the keyboard. */
void trz_widget_pass_focus (GtkWidget *widget, GtkWidget *refuge);

/* The `focus` method for a container that has its own `grab_focus`. With GTK's, Shift+Tab out of
 * the first child ends in that `grab_focus`, and never leaves. */
gboolean trz_widget_focus_children (GtkWidget *widget, GtkDirectionType direction);
