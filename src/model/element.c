#include "model/element.h"

#include "base/i18n.h"

#include <string.h>

TrzElement *
trz_element_new (const TrzType *type)
{
  TrzElement *element = g_new0 (TrzElement, 1);

  element->type = type;
  element->values = g_new0 (char *, trz_type_n_fields (type));
  return element;
}

TrzElement *
trz_element_new_initial (const TrzType *type)
{
  TrzElement *element = trz_element_new (type);

  for (guint i = 0; i < trz_type_n_fields (type); i++)
    element->values[i] = g_strdup (trz_type_field (type, i)->initial);
  return element;
}

TrzElement *
trz_element_copy (const TrzElement *element)
{
  TrzElement *copy = g_memdup2 (element, sizeof *element);
  guint n_fields = trz_type_n_fields (element->type);

  copy->bends = g_memdup2 (element->bends, element->n_bends * sizeof (TrzPoint));
  copy->values = g_new (char *, n_fields);
  for (guint i = 0; i < n_fields; i++)
    copy->values[i] = element->values[i] ? g_strdup (element->values[i]) : NULL;
  for (guint i = 0; i < TRZ_N_COMMENT_PLACES; i++)
    copy->comments[i] = g_strdupv (element->comments[i]);
  return copy;
}

void
trz_element_free (TrzElement *element)
{
  if (!element)
    return;

  for (guint i = 0; i < trz_type_n_fields (element->type); i++)
    g_clear_pointer (&element->values[i], g_free);
  for (guint i = 0; i < TRZ_N_COMMENT_PLACES; i++)
    g_clear_pointer (&element->comments[i], g_strfreev);
  g_free (element->values);
  g_free (element->bends);
  g_free (element);
}

void
trz_element_set (TrzElement *element, const char *field, const char *value)
{
  int index = trz_type_find_field (element->type, field);

  g_return_if_fail (index >= 0);

  char *text = value && value[strspn (value, " \t\r\n")] ? g_strdup (value) : NULL;
  g_free (element->values[index]);
  element->values[index] = text;
}

const char *
trz_element_get (const TrzElement *element, const char *field)
{
  int index = trz_type_find_field (element->type, field);

  return index < 0 ? NULL : element->values[index];
}

const char *
trz_element_value (const TrzElement *element, const char *field)
{
  int index = trz_type_find_field (element->type, field);

  if (index < 0)
    return NULL;
  return element->values[index] ? element->values[index]
                                : trz_type_field (element->type, index)->fallback;
}

guint
trz_element_n_ports (const TrzElement *node)
{
  const char *field = node->type->optional_port_field;

  return node->type->n_ports + (field && trz_element_get (node, field));
}

gboolean
trz_link_is_optional (const TrzElement *link, const TrzType *source)
{
  return trz_type_find_port (source, trz_element_get (link, "port")) == (int) source->n_ports;
}

gboolean
trz_flag_parse (const char *text, gboolean *flag)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));

  *flag = g_str_equal (word, "true") || g_str_equal (word, "1");
  return *flag || g_str_equal (word, "false") || g_str_equal (word, "0");
}

gboolean
trz_element_flag (const TrzElement *element, const char *field)
{
  const char *text = trz_element_value (element, field);
  gboolean flag;

  return text && trz_flag_parse (text, &flag) && flag;
}

gboolean
trz_element_is (const TrzElement *element, const char *field, const char *value)
{
  const char *text = trz_element_value (element, field);
  g_autofree char *word = g_strstrip (g_strdup (text ? text : ""));

  return g_ascii_strcasecmp (word, value) == 0;
}

char *
trz_element_describe (const TrzElement *element)
{
  const TrzType *type = element->type;
  const char *name = trz_element_get (element, "name");
  g_autofree char *what = NULL;

  if (type->kind == TRZ_KIND_LINK)
    return g_strdup_printf (_ ("Link %u → %u"), element->from, element->to);
  if (type->kind == TRZ_KIND_USE)
    return g_strdup_printf (_ ("Use of pool %u at node %u"), element->from, element->to);

  what = type->kind == TRZ_KIND_NODE ? g_strdup_printf ("%s %u", type->code, element->id)
                                     : g_strdup (type->code ? type->code : _ (type->title));
  /* Translators: an element and its name, such as: SERV 3 “Tellers” */
  return name ? g_strdup_printf (_ ("%s “%s”"), what, name) : g_steal_pointer (&what);
}

TrzPlace
trz_element_place (const TrzElement *element, const char *field)
{
  const TrzKind kind = element->type->kind;
  int index = field ? trz_type_find_field (element->type, field) : -1;

  return (TrzPlace){
    .line = element->line,
    .node = kind == TRZ_KIND_LINK  ? element->from
            : kind == TRZ_KIND_USE ? element->to
                                   : element->id,
    .element = element->handle,
    .field = index < 0 ? NULL : trz_type_field (element->type, index)->name,
  };
}

void
trz_element_report (const TrzElement *element, const char *field, TrzProblems *problems,
                    TrzSeverity severity, const char *code, const char *format, ...)
{
  g_autofree char *subject = trz_element_describe (element);
  TrzPlace place = trz_element_place (element, field);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!place.field)
    {
      trz_problems_add (problems, severity, code, place, "%s: %s", subject, text);
      return;
    }

  const TrzField *described =
      trz_type_field (element->type, trz_type_find_field (element->type, field));
  const char letter[] = { described->operand, '\0' };
  const char *written = *letter ? letter : field;
  g_autofree char *label = g_ascii_strcasecmp (_ (described->label), written) == 0
                               ? g_strdup (field)
                               : g_strdup_printf ("%s (%s)", _ (described->label), written);
  trz_problems_add (problems, severity, code, place, "%s, %s: %s", subject, label, text);
}
