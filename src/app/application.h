#pragma once

#include <adwaita.h>

#define TRZ_RESOURCE_PATH "/org/tranzakt/Tranzakt"

#define TRZ_TYPE_APPLICATION (trz_application_get_type ())
G_DECLARE_FINAL_TYPE (TrzApplication, trz_application, TRZ, APPLICATION, AdwApplication)

TrzApplication *trz_application_new (void);
