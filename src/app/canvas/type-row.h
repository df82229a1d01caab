/* A node type, Note or Frame with its symbol and name, in the palette and the chooser. */
#pragma once

#include "model/description.h"

#include <gtk/gtk.h>

GtkListBoxRow *trz_type_row_new (const TrzType *type);
const TrzType *trz_type_row_type (GtkListBoxRow *row);
