/* Selects and shows the nodes that match what is typed, one after another. */
#pragma once

#include "editor/editor.h"

#include <adwaita.h>

#define TRZ_TYPE_FIND_BAR (trz_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrzFindBar, trz_find_bar, TRZ, FIND_BAR, AdwBin)

/* Adds itself, hidden, to the overlay whose child is the surface. */
TrzFindBar *trz_find_bar_new (GtkOverlay *overlay, TrzEditor *editor);
void trz_find_bar_open (TrzFindBar *self);
