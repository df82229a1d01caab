#include "draw/chart-kinds-private.h"

#include "base/i18n.h"
#include "base/number.h"

#include <math.h>

static const TrzChartKind *const kinds[] = {
  &trz_chart_length,
  &trz_chart_histogram,
  &trz_chart_utilisation,
  &trz_chart_table_kind,
};

guint
trz_chart_n_kinds (void)
{
  return G_N_ELEMENTS (kinds);
}

const TrzChartKind *
trz_chart_kind_get (guint index)
{
  return kinds[index];
}

const TrzChartKind *
trz_chart_kind_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_ascii_strcasecmp (kinds[i]->name, name) == 0)
      return kinds[i];
  return NULL;
}

char *
trz_chart_node_name (const TrzElement *node)
{
  const char *name = trz_element_get (node, "name");

  if (node->type->dialect && !name)
    {
      g_autofree char *operands = node->type->summarise (node);
      return g_strchomp (g_strdup_printf ("%u %s %s", node->id, node->type->code, operands));
    }
  return name ? g_strdup (name) : g_strdup_printf ("%s %u", _ (node->type->title), node->id);
}

/* The tables then hold means over all replications, and the chart must not pass for them. */
static void
name_replication (TrzChart *chart, const TrzResults *results)
{
  guint replications = trz_program_settings (results->program)->replications;

  if (replications < 2)
    return;

  g_autofree char *title = chart->title;
  chart->title = g_strdup_printf (_ ("%s (replication %u of %u)"), title, results->replication + 1,
                                  replications);
}

TrzChart *
trz_chart_build (const TrzChartKind *kind, TrzChartSource source, const TrzNodeResult *node)
{
  TrzChart *chart;

  if (!node && kind->default_node)
    node = kind->default_node (source);

  if (node || !kind->default_node)
    chart = kind->build (source, node);
  else
    {
      chart = trz_chart_new (g_strdup (_ (kind->label)));
      chart->note = g_strdup (_ ("The model has no node that this chart can show."));
    }
  name_replication (chart, source.results);
  return chart;
}

const TrzNodeRecording *
trz_chart_recording_of (TrzChartSource source, const TrzNodeResult *node)
{
  return &source.recording->nodes[node - source.results->nodes];
}

const TrzNodeResult *
trz_chart_highest_node (const TrzChartKind *kind, TrzChartSource source, TrzTraits traits,
                        TrzCommonStatistic statistic)
{
  const TrzNodeResult *best = NULL;

  for (guint i = 0; i < source.results->n_nodes; i++)
    {
      const TrzNodeResult *node = &source.results->nodes[i];

      if ((node->node->type->traits & traits) == traits && kind->suits (source, node)
          && (!best || node->statistics[statistic] > best->statistics[statistic]))
        best = node;
    }
  return best;
}

TrzChart *
trz_chart_new_of_node (const char *format, const TrzNodeResult *node)
{
  g_autofree char *name = trz_chart_node_name (node->node);

  return trz_chart_new (g_strdup_printf (format, name));
}

char *
trz_chart_time_title (TrzChartSource source, const char *title)
{
  const char *unit = trz_element_get (trz_model_root (source.results->model), "time-unit");

  return g_strjoin (", ", title, unit, NULL);
}

void
trz_chart_mark_mean (TrzChart *chart, double x, double y)
{
  double mean = isnan (x) ? y : x;

  if (isnan (mean))
    return;

  TrzSeries *rule = trz_chart_add_series (chart, TRZ_SERIES_RULE, 0, g_strdup (_ ("Mean")));
  rule->figure = g_strdup (trz_number_shown (mean, 3).text);
  trz_series_add (rule, (TrzChartBox){ x, x, y, y });
}
