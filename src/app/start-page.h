/* The ways to begin, the recent files and the examples. They activate the window's actions. */
#pragma once

#include <adwaita.h>

#define TRZ_TYPE_START_PAGE (trz_start_page_get_type ())
G_DECLARE_FINAL_TYPE (TrzStartPage, trz_start_page, TRZ, START_PAGE, AdwBin)

GtkWidget *trz_start_page_new (void);
