/* The keys and menus of the canvas's actions. */
#pragma once

#include "editor/editor.h"

#include <gtk/gtk.h>

/* Editing keys work while the surface has the focus; those of the view, anywhere in the window. */
void trz_commands_bind_keys (GtkWidget *surface);

/* Shows the context menu for the selection at a point of the surface. */
void trz_commands_pop_up (GtkWidget *surface, TrzEditor *editor, TrzPoint at);
