#pragma once

#include "model/element.h"

#include <gtk/gtk.h>

/* Takes a popover and shows it at a point of the surface. It is destroyed after it closes. It is a
 * child of the canvas and not of the surface, so the surface's keys do not reach into it. */
void trz_popup_show (GtkPopover *popover, GtkWidget *surface, TrzPoint at);
