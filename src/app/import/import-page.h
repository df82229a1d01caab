/* The page that turns a SIMNET II or Pilgrim listing into a model: the text with its errors, and a
 * live preview of the diagram. It has a bar of its own, but no header bar. It never writes a file.
 *
 * Signals:
 *   imported (TrzModel *model)   the user accepted the preview. The model is laid out, named and
 *                                belongs to no file; the handler takes a reference to keep it
 *   cancelled ()                 the user wants to leave the page
 */
#pragma once

#include "formats/open.h"

#include <adwaita.h>

#define TRZ_TYPE_IMPORT_PAGE (trz_import_page_get_type ())
G_DECLARE_FINAL_TYPE (TrzImportPage, trz_import_page, TRZ, IMPORT_PAGE, AdwBin)

/* An empty page, for pasting. */
GtkWidget *trz_import_page_new (void);

/* A page that loads a file in the background, and itself shows why if it cannot. The language may
 * be unknown and the encoding NULL. */
GtkWidget *trz_import_page_new_for_file (const char *path, TrzLanguage language,
                                         const char *encoding);
