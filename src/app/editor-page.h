/* The palette, canvas, bottom panel and inspector of one workspace. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/panel/panel.h"

#include <adwaita.h>

#define TRZ_TYPE_EDITOR_PAGE (trz_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (TrzEditorPage, trz_editor_page, TRZ, EDITOR_PAGE, AdwBin)

GtkWidget *trz_editor_page_new (TrzWorkspace *workspace);

TrzCanvas *trz_editor_page_canvas (TrzEditorPage *page);
TrzPanel *trz_editor_page_panel (TrzEditorPage *page);
void trz_editor_page_toggle_listing (TrzEditorPage *page);
