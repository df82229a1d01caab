#include "editor/find.h"

#include "base/i18n.h"

#include <string.h>

typedef enum
{
  MATCH_NONE,
  MATCH_PART,
  MATCH_EXACT,
} Match;

/* “Q2” finds “Q 2”, and “е” finds “ё”, which Russians seldom type. */
static char *
fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  GString *key = g_string_new (folded);

  g_string_replace (key, " ", "", 0);
  g_string_replace (key, "ё", "е", 0);
  return g_string_free (key, FALSE);
}

static Match
match_text (const char *text, const char *key)
{
  g_autofree char *folded = fold (text ? text : "");

  if (g_str_equal (folded, key))
    return MATCH_EXACT;
  return strstr (folded, key) ? MATCH_PART : MATCH_NONE;
}

static Match
match_element (const TrzElement *element, const char *key)
{
  Match by_name = match_text (element->values[0], key);

  if (element->type->kind != TRZ_KIND_NODE)
    return MIN (by_name, MATCH_PART);

  g_autofree char *number = g_strdup_printf ("%u", element->id);
  g_autofree char *tag = g_strconcat (element->type->code, number, NULL);
  if (g_str_equal (number, key) || match_text (tag, key) == MATCH_EXACT)
    return MATCH_EXACT;
  if (by_name == MATCH_NONE
      && (match_text (element->type->code, key) == MATCH_EXACT
          || match_text (_ (element->type->title), key) == MATCH_EXACT))
    return MATCH_PART;
  return by_name;
}

GPtrArray *
trz_find (const TrzModel *model, const char *query)
{
  static const TrzKind kinds[] = { TRZ_KIND_NODE, TRZ_KIND_FRAME, TRZ_KIND_NOTE };
  g_autofree char *key = fold (query);
  GPtrArray *exact = g_ptr_array_new ();
  GPtrArray *partial = g_ptr_array_new ();

  for (guint k = 0; *key && k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < trz_model_count (model, kinds[k]); i++)
      {
        const TrzElement *element = trz_model_get (model, kinds[k], i);
        Match match = match_element (element, key);
        if (match != MATCH_NONE)
          g_ptr_array_add (match == MATCH_EXACT ? exact : partial, (gpointer) element);
      }
  g_ptr_array_extend_and_steal (exact, partial);
  return exact;
}
