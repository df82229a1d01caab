/* Reading the figures of one owner. */
#include "engine/statistics/results.h"

#include <math.h>

void
trz_owner_init (TrzOwner *owner)
{
  owner->n_statistics =
      owner->node ? trz_type_n_statistics (owner->node->type) : owner->type->n_statistics;
  owner->statistics = g_new (double, owner->n_statistics + owner->n_parts);
  owner->parts = owner->statistics + owner->n_statistics;
}

void
trz_owner_clear (TrzOwner *owner)
{
  g_clear_pointer (&owner->name, g_free);
  g_free (owner->statistics);
  g_clear_pointer (&owner->spreads, g_free);
}

void
trz_owner_set_entity (TrzOwner *node, TrzOwner *entity)
{
  node->entity = entity;
  if (entity && !entity->user)
    entity->user = node->node->id;
}

/* The types of entities stand in one array. */
int
trz_owner_compare (gconstpointer a, gconstpointer b)
{
  const TrzOwner *first = a, *second = b;

  if (first->type != second->type)
    return first->type < second->type ? -1 : 1;
  return (first->number > second->number) - (first->number < second->number);
}

const char *
trz_owner_name (const TrzOwner *owner)
{
  return owner->node ? trz_element_get (owner->node, "name") : owner->name;
}

const TrzStatistic *
trz_owner_statistic (const TrzOwner *owner, guint index)
{
  return owner->node ? trz_type_statistic (owner->node->type, index)
                     : &owner->type->statistics[index];
}

int
trz_statistic_extreme (const char *key)
{
  return g_str_has_prefix (key, "max") - g_str_has_prefix (key, "min");
}

gboolean
trz_statistic_is_percentile (const char *key)
{
  return key[0] == 'p' && g_ascii_isdigit (key[1]);
}

int
trz_owner_type_find (const TrzOwnerType *type, const char *key)
{
  for (guint i = 0; i < type->n_statistics; i++)
    if (g_str_equal (type->statistics[i].key, key))
      return (int) i;
  return -1;
}

int
trz_owner_find (const TrzOwner *owner, const char *key)
{
  return owner->node ? trz_type_find_statistic (owner->node->type, key)
                     : trz_owner_type_find (owner->type, key);
}

double
trz_owner_get (const TrzOwner *owner, const char *key)
{
  return trz_owner_get_estimate (owner, key).mean;
}

TrzEstimate
trz_owner_get_estimate (const TrzOwner *owner, const char *key)
{
  const int index = trz_owner_find (owner, key);

  return index < 0 ? (TrzEstimate){ NAN, NAN } : trz_owner_estimate (owner, (guint) index);
}

TrzEstimate
trz_owner_estimate (const TrzOwner *owner, guint index)
{
  return (TrzEstimate){ owner->statistics[index],
                        owner->spreads ? owner->spreads[index].half_width : NAN };
}

TrzEstimate
trz_owner_part (const TrzOwner *owner, guint index)
{
  return trz_owner_estimate (owner, owner->n_statistics + index);
}

double
trz_owner_class_limit (const TrzOwner *table, guint index)
{
  return index + 1 < table->n_parts ? table->first_limit + index * table->class_width : INFINITY;
}
