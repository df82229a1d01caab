#include "report/result-tables.h"

#include "base/i18n.h"
#include "base/number.h"
#include "report/gpss-tables.h"
#include "report/pilgrim-table.h"

#include <math.h>

enum
{
  MAX_FIGURES = 7, /* in a row, to fit a terminal and the panel */
  TIME_DIGITS = 7,
};

/* The common statistics in the order in which they earn a column. */
static const TrzCommonStatistic by_interest[TRZ_N_COMMON_STATS] = {
  TRZ_STAT_ENTERED,    TRZ_STAT_MEAN_TIME, TRZ_STAT_INSIDE,  TRZ_STAT_MEAN_INSIDE,
  TRZ_STAT_MAX_INSIDE, TRZ_STAT_MAX_TIME,  TRZ_STAT_SD_TIME, TRZ_STAT_LEFT,
};

/* A source counts what it makes in its own statistics, and nothing stays where the way ends. */
static gboolean
has_column (const TrzType *type, guint statistic)
{
  if (statistic >= TRZ_N_COMMON_STATS)
    return TRUE;
  if (type->traits & TRZ_TRAIT_SOURCE)
    return statistic == TRZ_STAT_LEFT || statistic == TRZ_STAT_INSIDE;
  if (type->n_ports == 0)
    return statistic == TRZ_STAT_ENTERED;

  for (guint rank = 0; rank + type->n_statistics < MAX_FIGURES; rank++)
    if (by_interest[rank] == statistic)
      return TRUE;
  return FALSE;
}

/* The statistics' indices: `entered`, the type's own, then the other common ones. */
static GArray *
choose_statistics (const TrzType *type)
{
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_leading = 0;

  for (guint i = 0; i < trz_type_n_statistics (type); i++)
    if (has_column (type, i))
      {
        gboolean leads = i == TRZ_STAT_ENTERED || i >= TRZ_N_COMMON_STATS;
        guint position = leads ? n_leading++ : chosen->len;
        g_array_insert_val (chosen, position, i);
      }
  return chosen;
}

static void
add_estimate (TrzTable *table, TrzEstimate estimate, TrzUnit unit)
{
  trz_table_add_number (table, estimate.mean, estimate.half_width, unit);
}

static const char *
time_unit (const TrzStudy *study)
{
  return trz_element_get (trz_model_root (study->model), "time-unit");
}

static void
add_node_row (TrzTable *table, const TrzNodeSummary *summary, const GArray *chosen)
{
  const TrzElement *node = summary->node;

  trz_table_add_row (table, node->id);
  trz_table_add_number (table, node->id, NAN, TRZ_UNIT_COUNT);
  trz_table_add_text (table, trz_element_get (node, "name"));
  for (guint i = 0; i < chosen->len; i++)
    {
      guint index = g_array_index (chosen, guint, i);
      add_estimate (table, summary->statistics[index],
                    trz_type_statistic (node->type, index)->unit);
    }
}

static TrzTable *
node_table (const TrzStudy *study, const TrzType *type)
{
  g_autofree char *title = g_strdup_printf ("%s (%s)", _ (type->title), type->code);
  g_autoptr (GArray) chosen = choose_statistics (type);
  TrzTable *table = trz_table_new (title);

  /* Translators: the heading over the nodes' numbers */
  trz_table_add_number_column (table, _ ("No."), NULL);
  trz_table_add_text_column (table, _ ("Name"));
  for (guint i = 0; i < chosen->len; i++)
    {
      const TrzStatistic *statistic = trz_type_statistic (type, g_array_index (chosen, guint, i));
      trz_table_add_number_column (table, _ (statistic->label),
                                   statistic->unit == TRZ_UNIT_TIME ? time_unit (study) : NULL);
    }

  for (guint i = 0; i < study->n_nodes; i++)
    if (study->nodes[i].node->type == type)
      add_node_row (table, &study->nodes[i], chosen);
  return table;
}

static TrzTable *
variable_table (const TrzStudy *study)
{
  TrzTable *table = trz_table_new (_ ("Variables"));

  trz_table_add_text_column (table, _ ("Name"));
  trz_table_add_number_column (table, _ ("Value"), NULL);
  trz_table_add_number_column (table, _ ("Mean over time"), NULL);
  trz_table_add_number_column (table, _ ("Minimum"), NULL);
  trz_table_add_number_column (table, _ ("Maximum"), NULL);

  for (guint i = 0; i < study->n_variables; i++)
    {
      const TrzVariableSummary *variable = &study->variables[i];

      trz_table_add_row (table, 0);
      trz_table_add_text (table, variable->name);
      add_estimate (table, variable->value, TRZ_UNIT_NUMBER);
      add_estimate (table, variable->mean, TRZ_UNIT_NUMBER);
      add_estimate (table, variable->min, TRZ_UNIT_NUMBER);
      add_estimate (table, variable->max, TRZ_UNIT_NUMBER);
    }
  return table;
}

GPtrArray *
trz_result_tables (const TrzStudy *study)
{
  const TrzCatalogue *catalogue = trz_model_catalogue (study->model);
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) trz_table_unref);
  TrzTable *pilgrim = trz_pilgrim_table (study);

  if (pilgrim)
    g_ptr_array_add (tables, pilgrim);
  for (guint i = 0; i < catalogue->n_basic; i++)
    {
      g_autoptr (TrzTable) table = node_table (study, catalogue->types[i]);
      if (trz_table_n_rows (table) > 0)
        g_ptr_array_add (tables, g_steal_pointer (&table));
    }

  if (study->n_variables > 0)
    g_ptr_array_add (tables, variable_table (study));
  trz_gpss_tables_add (tables, study);
  return tables;
}

static char *
format_time (const TrzStudy *study, double time)
{
  return g_strjoin (" ", trz_number_shown (time, TIME_DIGITS).text, time_unit (study), NULL);
}

char *
trz_result_caption (const TrzStudy *study)
{
  const TrzRunSettings *settings = trz_program_settings (study->first->program);
  g_autofree char *time = format_time (study, study->time.mean);
  g_autofree char *warmup = format_time (study, settings->warmup);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, settings->seed);
  GString *caption = g_string_new (NULL);

  if (study->is_partial)
    g_string_append (caption, _ ("Partial: cancelled. "));
  if (study->n_runs == 1)
    g_string_append (caption, _ ("One run"));
  else
    g_string_append_printf (caption,
                            ngettext ("Means of %u replication with 95%% intervals",
                                      "Means of %u replications with 95%% intervals",
                                      study->n_runs),
                            study->n_runs);

  g_string_append_printf (caption, _ ("; time %s"), time);
  if (settings->warmup > 0)
    g_string_append_printf (caption, _ (", warm-up %s"), warmup);
  g_string_append_printf (caption, _ (", seed %s"), seed);
  return g_string_free (caption, FALSE);
}
