#include "base/i18n.h"

#include <locale.h>

void
trz_i18n_init (void)
{
  const char *uninstalled = g_getenv ("TRANZAKT_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled ? uninstalled : TRZ_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
