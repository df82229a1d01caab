/* Each start of the program is a process of its own, with one window for each model. */
#pragma once

#include <adwaita.h>

#define TRZ_TYPE_APPLICATION (trz_application_get_type ())
G_DECLARE_FINAL_TYPE (TrzApplication, trz_application, TRZ, APPLICATION, AdwApplication)

TrzApplication *trz_application_new (void);
