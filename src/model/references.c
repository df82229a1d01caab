#include "model/references.h"

#include "base/i18n.h"
#include "expr/source.h"

#include <string.h>

static const char *
name_of (const TrzElement *element)
{
  return trz_element_get (element, "name");
}

/* How many elements of the kind have the name; `last` becomes the last of them. */
static guint
count_named (const TrzModel *model, TrzKind kind, const char *name, const TrzElement **last)
{
  guint count = 0;

  for (guint i = 0; name && i < trz_model_count (model, kind); i++)
    if (g_strcmp0 (name_of (trz_model_get (model, kind, i)), name) == 0)
      {
        count++;
        if (last)
          *last = trz_model_get (model, kind, i);
      }
  return count;
}

/* Parameters and variables share one set of names. */
static guint
count_named_values (const TrzModel *model, const char *name)
{
  return count_named (model, TRZ_KIND_PARAMETER, name, NULL)
         + count_named (model, TRZ_KIND_VARIABLE, name, NULL);
}

const TrzElement *
trz_model_resolve_node (const TrzModel *model, TrzNodeName name)
{
  const TrzElement *node = NULL;

  if (!name.name)
    return trz_model_find_node (model, name.id);
  return count_named (model, TRZ_KIND_NODE, name.name, &node) == 1 ? node : NULL;
}

char *
trz_model_refer_to (const TrzModel *model, const TrzElement *node)
{
  const gboolean is_unique = count_named (model, TRZ_KIND_NODE, name_of (node), NULL) == 1;

  return trz_source_write_node ((TrzNodeName){ is_unique ? name_of (node) : NULL, node->id });
}

gboolean
trz_model_check_rename (const TrzModel *model, const TrzElement *element, const char *name,
                        GError **error)
{
  const TrzKind kind = element->type->kind;

  if (kind != TRZ_KIND_PARAMETER && kind != TRZ_KIND_VARIABLE)
    return TRUE;
  if (!trz_expr_check_name (name, error))
    return FALSE;
  if (count_named_values (model, name) == (g_strcmp0 (name, name_of (element)) == 0))
    return TRUE;

  g_set_error (error, TRZ_EXPR_ERROR, TRZ_EXPR_ERROR_NAME,
               _ ("Another parameter or variable is called “%s”. Choose another name."), name);
  return FALSE;
}

typedef struct
{
  TrzReferenceKind kind;
  const char *name;
  const char *replacement;
} Substitution;

static char *
substitute (const TrzReference *reference, gpointer data)
{
  const Substitution *substitution = data;

  if (reference->kind != substitution->kind || g_strcmp0 (reference->name, substitution->name) != 0)
    return NULL;
  return g_strdup (substitution->replacement);
}

/* There a name is a whole word in any letter case, with or without a kind such as Q$ before it. */
static char *
substitute_in_operand (const char *text, const Substitution *substitution)
{
  g_autofree char *escaped = g_regex_escape_string (substitution->name, -1);
  g_autofree char *pattern = g_strdup_printf ("(?<![\\w'])%s(?![\\w$'])", escaped);
  g_autoptr (GRegex) word = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_literal (word, text, -1, 0, substitution->replacement, 0, NULL);
}

static void
substitute_in_element (TrzModel *model, const TrzElement *element, Substitution *substitution)
{
  for (guint i = 0; i < trz_type_n_fields (element->type); i++)
    {
      const TrzField *field = trz_type_field (element->type, i);
      gboolean is_operand =
          field->kind == TRZ_FIELD_OPERAND && substitution->kind != TRZ_REFERENCE_NODE;
      if (!element->values[i]
          || !(trz_field_is_code (field) || is_operand || field->kind == TRZ_FIELD_FIGURES))
        continue;

      g_autofree char *text =
          is_operand ? substitute_in_operand (element->values[i], substitution)
                     : trz_source_rewrite (element->values[i], substitute, substitution);
      if (strcmp (text, element->values[i]) != 0)
        trz_model_set (model, element, field->name, text);
    }
}

static void
substitute_everywhere (TrzModel *model, Substitution substitution)
{
  for (TrzKind kind = 0; kind < TRZ_N_KINDS; kind++)
    for (guint i = 0; i < trz_model_count (model, kind); i++)
      substitute_in_element (model, trz_model_get (model, kind, i), &substitution);
}

static void
redirect (TrzModel *model, const char *name, const TrzElement *node)
{
  g_autofree char *text = trz_model_refer_to (model, node);

  substitute_everywhere (model, (Substitution){ TRZ_REFERENCE_NODE, name, text });
}

/* A name that several shared referred to none of them, so it stays for those that keep it. */
static void
rename_node (TrzModel *model, const TrzElement *node, const char *old_name, const char *name)
{
  const gboolean was_unique = count_named (model, TRZ_KIND_NODE, old_name, NULL) == 1;
  const TrzElement *namesake = trz_model_resolve_node (model, (TrzNodeName){ name });

  trz_model_set (model, node, "name", name);
  if (namesake)
    redirect (model, name, namesake);
  if (was_unique)
    redirect (model, old_name, node);
}

static void
rename_value (TrzModel *model, const TrzElement *element, const char *old_name, const char *name)
{
  const gboolean was_unique = count_named_values (model, old_name) == 1;

  trz_model_set (model, element, "name", name);
  if (was_unique)
    substitute_everywhere (model, (Substitution){ TRZ_REFERENCE_NAME, old_name, name });
}

void
trz_model_rename (TrzModel *model, const TrzElement *element, const char *name)
{
  g_autofree char *old_name = g_strdup (name_of (element));
  g_autofree char *new_name = g_strdup (name);

  if (g_strcmp0 (old_name, name) == 0 || !trz_model_check_rename (model, element, name, NULL))
    return;

  trz_model_begin_step (model);
  if (element->type->kind == TRZ_KIND_NODE)
    rename_node (model, element, old_name, new_name);
  else if (element->type->kind == TRZ_KIND_PARAMETER || element->type->kind == TRZ_KIND_VARIABLE)
    rename_value (model, element, old_name, new_name);
  else
    trz_model_set (model, element, "name", new_name);
  trz_model_end_step (model);
}

typedef struct
{
  TrzNodeMapping mapping;
  gpointer data;
} Mapper;

static char *
map_reference (const TrzReference *reference, gpointer data)
{
  const Mapper *mapper = data;

  if (reference->kind != TRZ_REFERENCE_NODE)
    return NULL;

  const TrzNodeName node =
      mapper->mapping ((TrzNodeName){ reference->name, reference->id }, mapper->data);
  if (g_strcmp0 (node.name, reference->name) == 0 && (node.name || node.id == reference->id))
    return NULL;
  return trz_source_write_node (node);
}

static char *
map_field (const TrzField *field, const char *text, Mapper *mapper)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  guint64 id;

  if (field->kind != TRZ_FIELD_NODE
      || !g_ascii_string_to_unsigned (trimmed, 10, 1, G_MAXUINT, &id, NULL))
    return trz_source_rewrite (text, map_reference, mapper);
  return g_strdup_printf ("%u", mapper->mapping ((TrzNodeName){ NULL, id }, mapper->data).id);
}

void
trz_element_map_nodes (TrzElement *element, TrzNodeMapping mapping, gpointer data)
{
  Mapper mapper = { mapping, data };

  for (guint i = 0; i < trz_type_n_fields (element->type); i++)
    {
      const TrzField *field = trz_type_field (element->type, i);
      if (!element->values[i] || !trz_field_is_code (field))
        continue;

      g_autofree char *text = map_field (field, element->values[i], &mapper);
      trz_element_set (element, field->name, text);
    }
}
