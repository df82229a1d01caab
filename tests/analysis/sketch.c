#include "sketch.h"

#include "nodes/catalogue.h"
#include "support/build.h"

static const TrzElement *
add_links (TrzModel *model, const char *path)
{
  g_auto (GStrv) ids = g_strsplit (path, ">", -1);
  const TrzElement *link = NULL;

  for (guint i = 1; ids[i]; i++)
    link = trz_model_add_link (model, g_ascii_strtoull (ids[i - 1], NULL, 10),
                               g_ascii_strtoull (ids[i], NULL, 10));
  return link;
}

static void
add_part (TrzModel *model, const char *part)
{
  g_auto (GStrv) words = g_strsplit (part, " ", -1);
  const TrzElement *element = g_ascii_isdigit (*part)         ? add_links (model, words[0])
                              : g_str_equal (words[0], "run") ? trz_model_run_settings (model)
                                                              : build_node (model, words[0], NULL);

  for (guint i = 1; words[i]; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);
      trz_model_set (model, element, pair[0], pair[1]);
    }
}

TrzModel *
sketch_model (const char *sketch)
{
  TrzModel *model = trz_model_new (trz_catalogue ());
  g_auto (GStrv) parts = g_strsplit (sketch, "; ", -1);

  for (guint i = 0; parts[i]; i++)
    add_part (model, parts[i]);
  return model;
}
