/* Shows the pages of docs/ that are built into the program. */
#pragma once

#include <adwaita.h>

#define TRZ_TYPE_MANUAL_WINDOW (trz_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (TrzManualWindow, trz_manual_window, TRZ, MANUAL_WINDOW, AdwWindow)

/* There is only one, which does not keep the program running. */
void trz_manual_window_show (void);
