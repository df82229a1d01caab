#include "base/i18n.h"

#include <locale.h>

const char *
trz_i18n_folder (void)
{
  const char *uninstalled = g_getenv ("TRANZAKT_LOCALE_DIR");

  return uninstalled ? uninstalled : TRZ_LOCALE_DIR;
}

void
trz_i18n_init (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, trz_i18n_folder ());
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
