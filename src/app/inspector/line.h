#pragma once

#include <gtk/gtk.h>

/* A title with its editor at the right, or below it when the two do not fit side by side. An editor
 * that expands takes all the room that the title leaves. */
GtkWidget *trz_line_new (const char *title, GtkWidget *editor);
void trz_line_set_title (GtkWidget *line, const char *title);
