/* A diagram that can only be looked at, fitted to the widget. Put it in a scrolled window. */
#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

#define TRZ_TYPE_PREVIEW (trz_preview_get_type ())
G_DECLARE_FINAL_TYPE (TrzPreview, trz_preview, TRZ, PREVIEW, GtkWidget)

/* `model` is laid out, or NULL. */
void trz_preview_set_model (TrzPreview *self, TrzModel *model);
gboolean trz_preview_is_empty (TrzPreview *self);
