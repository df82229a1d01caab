#include "editor/listing.h"

#include "formats/gpss/gpss.h"
#include "layout/arrange.h"
#include "nodes/gpss/gpss.h"

static void
copy_fields (TrzModel *model, const TrzElement *to, const TrzElement *from)
{
  for (guint i = 0; i < trz_type_n_fields (to->type); i++)
    trz_model_set (model, to, trz_type_field (to->type, i)->name, from->values[i]);
}

static void
replace_kind (TrzModel *model, const TrzModel *read, TrzKind kind)
{
  while (trz_model_count (model, kind) > 0)
    trz_model_remove (model, trz_model_get (model, kind, trz_model_count (model, kind) - 1));
  for (guint i = 0; i < trz_model_count (read, kind); i++)
    {
      TrzElement *element = trz_element_copy (trz_model_get (read, kind, i));

      element->line = 0;
      trz_model_add (model, element);
    }
}

/* A block that was read has its place in the listing as its id. */
static gboolean
has_link (const TrzModel *model, const GPtrArray *blocks, const TrzElement *read)
{
  const TrzElement *from = blocks->pdata[read->from - 1], *to = blocks->pdata[read->to - 1];
  g_autoptr (GPtrArray) links = trz_model_links_from (model, from->id);

  for (guint i = 0; i < links->len; i++)
    {
      const TrzElement *link = links->pdata[i];

      if (link->to == to->id
          && g_strcmp0 (trz_element_get (link, "port"), trz_element_get (read, "port")) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_same_shape (const TrzModel *model, const GPtrArray *blocks, const TrzModel *read)
{
  if (blocks->len != trz_model_count (read, TRZ_KIND_NODE)
      || trz_model_count (model, TRZ_KIND_LINK) != trz_model_count (read, TRZ_KIND_LINK))
    return FALSE;

  for (guint i = 0; i < blocks->len; i++)
    if (((const TrzElement *) blocks->pdata[i])->type
        != trz_model_get (read, TRZ_KIND_NODE, i)->type)
      return FALSE;
  for (guint i = 0; i < trz_model_count (read, TRZ_KIND_LINK); i++)
    if (!has_link (model, blocks, trz_model_get (read, TRZ_KIND_LINK, i)))
      return FALSE;
  return TRUE;
}

static void
take_diagram (TrzModel *model, TrzModel *read)
{
  g_autoptr (GPtrArray) blocks = trz_gpss_program_order (model);

  if (has_same_shape (model, blocks, read))
    {
      for (guint i = 0; i < blocks->len; i++)
        copy_fields (model, blocks->pdata[i], trz_model_get (read, TRZ_KIND_NODE, i));
      return;
    }

  /* Columns of blocks need no Graphviz, so this cannot fail. */
  trz_arrange (read, TRZ_ARRANGE_ALL, NULL, 0, NULL, NULL);
  replace_kind (model, read, TRZ_KIND_NODE);
  replace_kind (model, read, TRZ_KIND_LINK);
}

gboolean
trz_listing_apply (TrzModel *model, const char *text, TrzProblems *problems)
{
  g_autoptr (TrzModel) read = trz_gpss_read (text, problems);

  if (!read)
    return FALSE;

  const TrzElement *run = trz_model_run_settings (model);
  const char *count = trz_element_get (trz_model_run_settings (read), "count");

  trz_model_begin_step (model);
  take_diagram (model, read);
  replace_kind (model, read, TRZ_KIND_PARAMETER);
  replace_kind (model, read, TRZ_KIND_COMMAND);

  /* A START that has just been typed is meant to decide the length of the run. */
  if (count && !trz_element_get (run, "count"))
    trz_model_set (model, run, "until", NULL);
  trz_model_set (model, run, "count", count);
  trz_model_set (model, trz_model_root (model), "description",
                 trz_element_get (trz_model_root (read), "description"));
  trz_model_end_step (model);
  return TRUE;
}
