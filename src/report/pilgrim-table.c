#include "report/pilgrim-table.h"

#include "base/i18n.h"
#include "formats/open.h"
#include "model/references.h"

#include <math.h>

/* What M[t] and the count mean for one node. */
typedef struct
{
  TrzEstimate mean, sd, count;
} Figures;

static Figures
choose_figures (const TrzNodeSummary *summary, gboolean switched)
{
  const TrzType *type = summary->node->type;
  const TrzEstimate *common = summary->statistics;

  if (type->traits & TRZ_TRAIT_SOURCE)
    return (Figures){ summary->mean_spell, summary->sd_spell,
                      trz_node_summary_get (summary, "created") };
  if (switched)
    return (Figures){ summary->mean_spell, summary->sd_spell,
                      trz_node_summary_get (summary, "openings") };
  if (type->n_ports == 0)
    return (Figures){ trz_node_summary_get (summary, "mean_lifetime"),
                      trz_node_summary_get (summary, "sd_lifetime"), common[TRZ_STAT_ENTERED] };
  return (Figures){ common[TRZ_STAT_MEAN_TIME], common[TRZ_STAT_SD_TIME],
                    common[TRZ_STAT_ENTERED] };
}

/* A key that nothing switches, such as one made from `pay`, is only a passage. */
static gboolean
is_switched (const TrzElement *node, const GArray *controls)
{
  if (!(node->type->traits & TRZ_TRAIT_SWITCH))
    return FALSE;

  for (guint i = 0; i < controls->len; i++)
    if (g_array_index (controls, TrzControl, i).key == node->id)
      return TRUE;
  return FALSE;
}

static void
add_estimate (TrzTable *table, TrzEstimate estimate, TrzUnit unit)
{
  trz_table_add_number (table, estimate.mean, estimate.half_width, unit);
}

static void
add_row (TrzTable *table, const TrzStudy *study, const TrzNodeSummary *summary,
         const GArray *controls)
{
  const TrzElement *node = summary->node;
  const TrzNodeView *view = &study->first->nodes[summary - study->nodes].view;
  Figures figures = choose_figures (summary, is_switched (node, controls));
  double variation = figures.mean.mean > 0 ? figures.sd.mean / figures.mean.mean : NAN;
  gboolean has_channels = node->type->symbol.gauge == TRZ_GAUGE_CHANNELS;
  gboolean closed = view->closed || (has_channels && view->count >= view->capacity);
  const char *state = closed ? C_ ("node", "closed") : C_ ("node", "open");

  trz_table_add_row (table, node->id);
  trz_table_add_number (table, node->id, NAN, TRZ_UNIT_COUNT);
  trz_table_add_text (table, trz_element_get (node, "name"));
  trz_table_add_text (table, node->type->code);
  add_estimate (table, trz_node_summary_get (summary, "utilisation"), TRZ_UNIT_SHARE);
  add_estimate (table, figures.mean, TRZ_UNIT_TIME);
  trz_table_add_number (table, variation * variation, NAN, TRZ_UNIT_NUMBER);
  add_estimate (table, figures.count, TRZ_UNIT_COUNT);
  trz_table_add_number (table, has_channels ? view->capacity : NAN, NAN, TRZ_UNIT_COUNT);
  add_estimate (table, summary->statistics[TRZ_STAT_INSIDE], TRZ_UNIT_COUNT);
  trz_table_add_text (table, study->n_runs == 1 ? state : NULL);
}

static void
add_columns (TrzTable *table, const char *time_unit)
{
  /* Translators: the heading over the nodes' numbers */
  trz_table_add_number_column (table, _ ("No."), NULL);
  trz_table_add_text_column (table, _ ("Name"));
  trz_table_add_text_column (table, _ ("Type"));
  trz_table_add_number_column (table, C_ ("Pilgrim", "Load"), NULL);
  trz_table_add_number_column (table, "M[t]", time_unit);
  trz_table_add_number_column (table, "C²[t]", NULL);
  trz_table_add_number_column (table, C_ ("Pilgrim", "Count"), NULL);
  trz_table_add_number_column (table, C_ ("Pilgrim", "Channels"), NULL);
  trz_table_add_number_column (table, C_ ("Pilgrim", "Remaining"), NULL);
  trz_table_add_text_column (table, C_ ("Pilgrim", "State"));
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  guint first = (*(const TrzNodeSummary *const *) a)->node->id;
  guint second = (*(const TrzNodeSummary *const *) b)->node->id;

  return (first > second) - (first < second);
}

TrzTable *
trz_pilgrim_table (const TrzStudy *study)
{
  const TrzElement *root = trz_model_root (study->model);

  if (!trz_element_is (root, "origin", trz_language_info (TRZ_LANGUAGE_PILGRIM)->name))
    return NULL;

  g_autoptr (GArray) controls = trz_model_list_controls (study->model);
  g_autoptr (GPtrArray) rows = g_ptr_array_sized_new (study->n_nodes);
  TrzTable *table = trz_table_new (_ ("Pilgrim’s table"));

  for (guint i = 0; i < study->n_nodes; i++)
    g_ptr_array_add (rows, &study->nodes[i]);
  g_ptr_array_sort (rows, compare_ids);

  add_columns (table, trz_element_get (root, "time-unit"));
  for (guint i = 0; i < rows->len; i++)
    add_row (table, study, g_ptr_array_index (rows, i), controls);
  return table;
}
