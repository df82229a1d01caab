#include "app/resources.h"

#include "base/i18n.h"

#include <gio/gio.h>

gboolean
trz_resource_exists (const char *path)
{
  return g_resources_get_info (path, 0, NULL, NULL, NULL);
}

char *
trz_resource_localise (const char *folder, const char *name)
{
  /* Translators: the folder in models/ and docs/ that holds your language. */
  const char *language = C_ ("language folder", "en");
  g_autofree char *translated = g_strjoin ("/", TRZ_RESOURCE_PATH, folder, language, name, NULL);

  if (trz_resource_exists (translated))
    return g_steal_pointer (&translated);
  return g_strjoin ("/", TRZ_RESOURCE_PATH, folder, name, NULL);
}
