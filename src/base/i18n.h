#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

/* Adopts the user's locale. TRANZAKT_LOCALE_DIR names the catalogues of an uninstalled build. */
void trz_i18n_init (void);
