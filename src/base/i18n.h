#pragma once

#include "base/tongue.h"
#include "config.h"

#include <glib/gi18n-lib.h>

/* The usual macros, but in the tongue that the thread has entered. */
#undef _
#undef C_
#undef ngettext
#define _(message) trz_translate (message)
#define C_(context, message) trz_translate_in_context (context "\004" message, message)
#define ngettext(one, many, count) trz_translate_plural (one, many, count)

/* Adopts the user's locale. TRANZAKT_LOCALE_DIR names the catalogues of an uninstalled build. */
void trz_i18n_init (void);

/* Where the catalogues are. */
const char *trz_i18n_folder (void);
