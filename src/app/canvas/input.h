#pragma once

#include "editor/editor.h"

#include <gtk/gtk.h>

/* Passes the surface's pointer, wheel, pinch and key events to the editor, which must outlive them,
 * and gives it a context menu. */
void trz_input_attach (GtkWidget *surface, TrzEditor *editor);

TrzHeld trz_input_held (GtkEventController *controller);
