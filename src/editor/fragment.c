#include "editor/fragment.h"

#include "editor/group.h"
#include "expr/source.h"
#include "model/references.h"

#include <string.h>

/* An id would mean another node in another model, while a missing name shows as a problem. */
static TrzNodeName
name_outsider (TrzNodeName reference, gpointer data)
{
  const TrzModel *const *models = data;
  const TrzElement *node = reference.name ? NULL : trz_model_find_node (models[0], reference.id);
  TrzNodeName named = { node ? trz_element_get (node, "name") : NULL, reference.id };

  if (!named.name || trz_model_find_node (models[1], reference.id))
    return reference;
  return trz_model_resolve_node (models[0], named) ? named : reference;
}

static void
collect_names (const TrzElement *element, GHashTable *names)
{
  for (guint i = 0; i < trz_type_n_fields (element->type); i++)
    {
      if (!element->values[i] || !trz_field_is_code (trz_type_field (element->type, i)))
        continue;

      g_autoptr (GArray) references = trz_source_list_references (element->values[i]);
      for (guint r = 0; r < references->len; r++)
        if (g_array_index (references, TrzReference, r).kind == TRZ_REFERENCE_NAME)
          g_hash_table_add (names, g_strdup (g_array_index (references, TrzReference, r).name));
    }
}

static GPtrArray *
list_named (const TrzModel *model, GHashTable *names)
{
  GPtrArray *found = g_ptr_array_new ();

  for (TrzKind kind = TRZ_KIND_PARAMETER; kind <= TRZ_KIND_VARIABLE; kind++)
    for (guint i = 0; i < trz_model_count (model, kind); i++)
      {
        const char *name = trz_element_get (trz_model_get (model, kind, i), "name");
        if (name && g_hash_table_contains (names, name))
          g_ptr_array_add (found, (gpointer) trz_model_get (model, kind, i));
      }
  return found;
}

/* Parameters may be formulas of others, so the search goes on until it finds nothing new. */
static void
bring_named (const TrzModel *model, TrzModel *fragment, GHashTable *names)
{
  for (;;)
    {
      guint n_names = g_hash_table_size (names);
      g_autoptr (GPtrArray) needed = list_named (model, names);

      for (guint i = 0; i < needed->len; i++)
        collect_names (g_ptr_array_index (needed, i), names);
      if (g_hash_table_size (names) > n_names)
        continue;

      for (guint i = 0; i < needed->len; i++)
        trz_model_add (fragment, trz_element_copy (g_ptr_array_index (needed, i)));
      return;
    }
}

static TrzModel *
copy_members (const TrzModel *model, const TrzSelection *selection)
{
  g_autoptr (GPtrArray) members = trz_group_members (model, selection);
  g_autoptr (GHashTable) chosen = trz_group_index (members);
  TrzModel *part = trz_model_new (trz_model_catalogue (model));

  for (TrzKind kind = TRZ_KIND_NODE; kind < TRZ_N_KINDS; kind++)
    for (guint i = 0; i < trz_model_count (model, kind); i++)
      {
        const TrzElement *element = trz_model_get (model, kind, i);
        if (g_hash_table_contains (chosen, element)
            || (trz_model_find_node (part, element->from)
                && trz_model_find_node (part, element->to)))
          trz_model_add (part, trz_element_copy (element));
      }
  return part;
}

TrzModel *
trz_fragment_extract (const TrzModel *model, const TrzSelection *selection)
{
  g_autoptr (TrzModel) part = copy_members (model, selection);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  TrzModel *fragment = trz_model_new (trz_model_catalogue (model));
  const TrzModel *models[] = { model, part };

  for (TrzKind kind = TRZ_KIND_NODE; kind < TRZ_N_KINDS; kind++)
    for (guint i = 0; i < trz_model_count (part, kind); i++)
      {
        TrzElement *copy = trz_element_copy (trz_model_get (part, kind, i));
        trz_element_map_nodes (copy, name_outsider, models);
        collect_names (copy, names);
        trz_model_add (fragment, copy);
      }
  bring_named (model, fragment, names);
  return fragment;
}

/* What the fragment's nodes are called in the model that takes them. */
typedef struct
{
  GHashTable *taken;   /* the names of the model's nodes, new ones included; owns them */
  GHashTable *by_id;   /* old id to TrzNodeName; owns those */
  GHashTable *by_name; /* old name to the same */
} Renaming;

static void
renaming_clear (Renaming *renaming)
{
  g_hash_table_unref (renaming->by_name);
  g_hash_table_unref (renaming->by_id);
  g_hash_table_unref (renaming->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Renaming, renaming_clear)

/* A copy of “Desk” is “Desk 7”, after its id, and a copy of that is “Desk 8”, not “Desk 7 8”. */
static const char *
take_name (GHashTable *taken, const TrzElement *node, guint new_id)
{
  const char *old = trz_element_get (node, "name");
  g_autofree char *suffix = g_strdup_printf (" %u", node->id);

  if (!old)
    return NULL;

  int stem = (int) (strlen (old) - (g_str_has_suffix (old, suffix) ? strlen (suffix) : 0));
  char *name = g_strdup (old);
  for (guint number = new_id; g_hash_table_contains (taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%.*s %u", stem, old, number);
    }
  g_hash_table_add (taken, name);
  return name;
}

static Renaming
plan_renaming (const TrzModel *fragment, const TrzModel *model)
{
  Renaming renaming = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                        g_hash_table_new_full (NULL, NULL, NULL, g_free),
                        g_hash_table_new (g_str_hash, g_str_equal) };
  guint id = trz_model_next_id (model);

  for (guint i = 0; i < trz_model_count (model, TRZ_KIND_NODE); i++)
    {
      const char *name = trz_element_get (trz_model_get (model, TRZ_KIND_NODE, i), "name");
      if (name)
        g_hash_table_add (renaming.taken, g_strdup (name));
    }
  for (guint i = 0; i < trz_model_count (fragment, TRZ_KIND_NODE); i++, id++)
    {
      const TrzElement *node = trz_model_get (fragment, TRZ_KIND_NODE, i);
      TrzNodeName *renewed = g_new (TrzNodeName, 1);

      *renewed = (TrzNodeName){ take_name (renaming.taken, node, id), id };
      g_hash_table_insert (renaming.by_id, GUINT_TO_POINTER (node->id), renewed);
      if (renewed->name)
        g_hash_table_insert (renaming.by_name, (gpointer) trz_element_get (node, "name"), renewed);
    }
  return renaming;
}

static const TrzNodeName *
renewed_by_id (const Renaming *renaming, guint id)
{
  return g_hash_table_lookup (renaming->by_id, GUINT_TO_POINTER (id));
}

static TrzNodeName
follow_renaming (TrzNodeName reference, gpointer data)
{
  const Renaming *renaming = data;
  const TrzNodeName *renewed = reference.name
                                   ? g_hash_table_lookup (renaming->by_name, reference.name)
                                   : renewed_by_id (renaming, reference.id);

  if (!renewed)
    return reference;
  return (TrzNodeName){ reference.name ? renewed->name : NULL, renewed->id };
}

static gboolean
is_wanted (const TrzElement *element, const TrzModel *model, const Renaming *renaming)
{
  const char *name = trz_element_get (element, "name");

  if (trz_kind_is_question (element->type->kind))
    return FALSE;
  if (element->type->kind == TRZ_KIND_LINK)
    return renewed_by_id (renaming, element->from) && renewed_by_id (renaming, element->to);
  return element->type->kind >= TRZ_KIND_NODE
         || !(trz_model_find_named (model, TRZ_KIND_PARAMETER, name)
              || trz_model_find_named (model, TRZ_KIND_VARIABLE, name));
}

static TrzElement *
renew (const TrzElement *element, Renaming *renaming, TrzPoint offset)
{
  TrzElement *copy = trz_element_copy (element);

  copy->line = 0;
  copy->position = (TrzPoint){ copy->position.x + offset.x, copy->position.y + offset.y };
  for (guint i = 0; i < copy->n_bends; i++)
    copy->bends[i] = (TrzPoint){ copy->bends[i].x + offset.x, copy->bends[i].y + offset.y };

  if (copy->type->kind == TRZ_KIND_NODE)
    {
      copy->id = renewed_by_id (renaming, element->id)->id;
      trz_element_set (copy, "name", renewed_by_id (renaming, element->id)->name);
    }
  else if (copy->type->kind == TRZ_KIND_LINK)
    {
      copy->from = renewed_by_id (renaming, element->from)->id;
      copy->to = renewed_by_id (renaming, element->to)->id;
    }
  trz_element_map_nodes (copy, follow_renaming, renaming);
  return copy;
}

GPtrArray *
trz_fragment_insert (const TrzModel *fragment, TrzModel *model, TrzPoint offset)
{
  g_auto (Renaming) renaming = plan_renaming (fragment, model);
  GPtrArray *drawn = g_ptr_array_new ();

  trz_model_begin_step (model);
  for (TrzKind kind = TRZ_KIND_PARAMETER; kind < TRZ_N_KINDS; kind++)
    for (guint i = 0; i < trz_model_count (fragment, kind); i++)
      {
        const TrzElement *element = trz_model_get (fragment, kind, i);
        if (!is_wanted (element, model, &renaming))
          continue;

        const TrzElement *added = trz_model_add (model, renew (element, &renaming, offset));
        if (kind >= TRZ_KIND_NODE && kind != TRZ_KIND_LINK)
          g_ptr_array_add (drawn, (gpointer) added);
      }
  trz_model_end_step (model);
  return drawn;
}
