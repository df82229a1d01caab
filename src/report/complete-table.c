#include "report/result-tables.h"

#include "base/i18n.h"

#include <math.h>

static const char *const variable_keys[] = { "value", "mean", "min", "max" };

static void
add_key (GPtrArray *keys, const char *key)
{
  if (!g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL))
    g_ptr_array_add (keys, (gpointer) key);
}

static gboolean
has_type (const TrzStudy *study, const TrzType *type)
{
  for (guint i = 0; i < study->n_nodes; i++)
    if (study->nodes[i].node->type == type)
      return TRUE;
  return FALSE;
}

static GPtrArray *
list_keys (const TrzStudy *study)
{
  const TrzCatalogue *catalogue = trz_model_catalogue (study->model);
  GPtrArray *keys = g_ptr_array_new ();

  for (guint t = 0; t < catalogue->n_types; t++)
    if (has_type (study, catalogue->types[t]))
      for (guint i = 0; i < trz_type_n_statistics (catalogue->types[t]); i++)
        add_key (keys, trz_type_statistic (catalogue->types[t], i)->key);

  for (guint i = 0; study->n_variables > 0 && i < G_N_ELEMENTS (variable_keys); i++)
    add_key (keys, variable_keys[i]);

  for (guint e = 0; e < study->entities->len; e++)
    {
      const TrzEntityType *type = trz_study_entity (study, e)->entity->type;

      for (guint i = 0; i < type->n_statistics; i++)
        add_key (keys, type->statistics[i].key);
    }
  return keys;
}

static TrzEstimate
variable_estimate (const TrzVariableSummary *variable, const char *key)
{
  const TrzEstimate estimates[] = { variable->value, variable->mean, variable->min, variable->max };

  for (guint i = 0; i < G_N_ELEMENTS (variable_keys); i++)
    if (g_str_equal (variable_keys[i], key))
      return estimates[i];
  return (TrzEstimate){ NAN, NAN };
}

static TrzEstimate
entity_estimate (const TrzEntitySummary *summary, const char *key)
{
  for (guint i = 0; i < summary->entity->type->n_statistics; i++)
    if (g_str_equal (summary->entity->type->statistics[i].key, key))
      return summary->statistics[i];
  return (TrzEstimate){ NAN, NAN };
}

static void
add_columns (TrzTable *table, const TrzStudy *study, const GPtrArray *keys)
{
  trz_table_add_number_column (table, "id", NULL);
  trz_table_add_text_column (table, "type");
  trz_table_add_text_column (table, "name");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *interval = g_strconcat (g_ptr_array_index (keys, i), "_half_width", NULL);

      trz_table_add_number_column (table, g_ptr_array_index (keys, i), NULL);
      if (study->n_runs > 1)
        trz_table_add_number_column (table, interval, NULL);
    }
}

static void
begin_row (TrzTable *table, guint id, const char *type, const char *name)
{
  trz_table_add_row (table, id);
  trz_table_add_number (table, id ? (double) id : NAN, NAN, TRZ_UNIT_COUNT);
  trz_table_add_text (table, type);
  trz_table_add_text (table, name);
}

static void
add_estimate (TrzTable *table, const TrzStudy *study, TrzEstimate estimate)
{
  trz_table_add_number (table, estimate.mean, NAN, TRZ_UNIT_NUMBER);
  if (study->n_runs > 1)
    trz_table_add_number (table, estimate.half_width, NAN, TRZ_UNIT_NUMBER);
}

TrzTable *
trz_result_table_complete (const TrzStudy *study)
{
  g_autoptr (GPtrArray) keys = list_keys (study);
  TrzTable *table = trz_table_new (_ ("Results"));

  add_columns (table, study, keys);
  for (guint i = 0; i < study->n_nodes; i++)
    {
      const TrzElement *node = study->nodes[i].node;

      begin_row (table, node->id, node->type->name, trz_element_get (node, "name"));
      for (guint k = 0; k < keys->len; k++)
        add_estimate (table, study, trz_node_summary_get (&study->nodes[i], keys->pdata[k]));
    }

  for (guint i = 0; i < study->n_variables; i++)
    {
      begin_row (table, 0, "variable", study->variables[i].name);
      for (guint k = 0; k < keys->len; k++)
        add_estimate (table, study, variable_estimate (&study->variables[i], keys->pdata[k]));
    }

  for (guint i = 0; i < study->entities->len; i++)
    {
      const TrzEntitySummary *summary = trz_study_entity (study, i);

      begin_row (table, 0, summary->entity->type->key, summary->entity->name);
      for (guint k = 0; k < keys->len; k++)
        add_estimate (table, study, entity_estimate (summary, keys->pdata[k]));
    }
  return table;
}
