#include "support/build.h"

static const TrzElement *
set_pairs (TrzModel *model, const TrzElement *element, va_list pairs)
{
  const char *field;

  while ((field = va_arg (pairs, const char *)))
    trz_model_set (model, element, field, va_arg (pairs, const char *));
  return element;
}

void
build_set (TrzModel *model, const TrzElement *element, ...)
{
  va_list pairs;

  va_start (pairs, element);
  set_pairs (model, element, pairs);
  va_end (pairs);
}

const TrzElement *
build_node (TrzModel *model, const char *type, ...)
{
  TrzElement *node = trz_element_new (trz_catalogue_find (trz_model_catalogue (model), type));
  va_list pairs;

  va_start (pairs, type);
  set_pairs (model, trz_model_add (model, node), pairs);
  va_end (pairs);
  return node;
}

const TrzElement *
build_link (TrzModel *model, guint from, guint to, ...)
{
  va_list pairs;

  va_start (pairs, to);
  const TrzElement *link = set_pairs (model, trz_model_add_link (model, from, to), pairs);
  va_end (pairs);
  return link;
}

const TrzElement *
build_named (TrzModel *model, TrzKind kind, const char *name, const char *value)
{
  TrzElement *element = trz_element_new (trz_type_of_kind (kind));

  trz_element_set (element, "name", name);
  trz_element_set (element, "value", value);
  return trz_model_add (model, element);
}
