/* Tables one below another, with widgets only for the lines near the view. A row and its node are
 * selected together. */
#pragma once

#include "app/workspace.h"

#include <adwaita.h>

#define TRZ_TYPE_TABLE_LIST (trz_table_list_get_type ())
G_DECLARE_FINAL_TYPE (TrzTableList, trz_table_list, TRZ, TABLE_LIST, AdwBin)

GtkWidget *trz_table_list_new (TrzWorkspace *workspace);

/* Keeps a reference to the array of TrzTable, which may be NULL. While `live`, more will follow in
 * a moment, and lines out of view are left until then. */
void trz_table_list_show (TrzTableList *self, GPtrArray *tables, gboolean live);
