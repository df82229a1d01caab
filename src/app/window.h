#pragma once

#include <adwaita.h>

#define TRZ_TYPE_WINDOW (trz_window_get_type ())
G_DECLARE_FINAL_TYPE (TrzWindow, trz_window, TRZ, WINDOW, AdwApplicationWindow)

TrzWindow *trz_window_new (GtkApplication *application);
