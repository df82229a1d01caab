/* The node types, Note and Frame, in a list that scrolls. An entry is dragged to the canvas, or
 * clicked before a click there, or added at once with Enter. */
#pragma once

#include "app/canvas/canvas.h"

GtkWidget *trz_palette_new (TrzCanvas *canvas);
