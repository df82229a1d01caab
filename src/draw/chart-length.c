/* The number inside a node over time. */

#include "draw/chart-kinds-private.h"

#include "base/i18n.h"

#include <math.h>

enum
{
  MAX_STEPS = 600, /* more of them would run together on a page */
  N_GROUPS = 200,
};

static double
span_end (TrzChartSource source, const TrzNodeRecording *recorded, guint index)
{
  return index + 1 < recorded->n_spans ? recorded->spans[index + 1].start : source.recording->time;
}

static gboolean
can_show_every_step (const TrzNodeRecording *recorded)
{
  for (guint i = 0; i < recorded->n_spans; i++)
    if (recorded->spans[i].min != recorded->spans[i].max)
      return FALSE;
  return recorded->n_spans <= MAX_STEPS;
}

static void
add_steps (TrzChart *chart, TrzChartSource source, const TrzNodeRecording *recorded)
{
  TrzSeries *steps =
      trz_chart_add_series (chart, TRZ_SERIES_AREA, 0, g_strdup (_ ("Number inside")));

  for (guint i = 0; i < recorded->n_spans; i++)
    trz_series_add (steps, (TrzChartBox){ recorded->spans[i].start, span_end (source, recorded, i),
                                          0, recorded->spans[i].max });
}

/* Joins whole spans into groups about as long as each other, with their true mean and extremes. */
static void
add_band (TrzChart *chart, TrzChartSource source, const TrzNodeRecording *recorded)
{
  TrzSeries *band =
      trz_chart_add_series (chart, TRZ_SERIES_BAND, 0, g_strdup (_ ("Least to most")));
  TrzSeries *line = trz_chart_add_series (chart, TRZ_SERIES_STEPS, 0, g_strdup (_ ("Local mean")));
  double least_length = (chart->x.max - chart->x.min) / N_GROUPS;

  for (guint i = 0; i < recorded->n_spans;)
    {
      TrzChartBox group = { recorded->spans[i].start, recorded->spans[i].start, INFINITY, 0 };
      double area = 0;

      for (; i < recorded->n_spans && group.x1 - group.x0 < least_length; i++)
        {
          const TrzSpan *span = &recorded->spans[i];
          group.x1 = span_end (source, recorded, i);
          group.y0 = MIN (group.y0, span->min);
          group.y1 = MAX (group.y1, span->max);
          area += span->mean * (group.x1 - span->start);
        }

      double mean = group.x1 > group.x0 ? area / (group.x1 - group.x0) : group.y1;
      trz_series_add (band, group);
      trz_series_add (line, (TrzChartBox){ group.x0, group.x1, 0, mean });
    }
}

static TrzChart *
build (TrzChartSource source, const TrzNodeResult *node)
{
  const TrzNodeRecording *recorded = trz_chart_recording_of (source, node);
  TrzChart *chart = trz_chart_new_of_node (node->node->type->traits & TRZ_TRAIT_WAITING
                                               ? _ ("%s: length over time")
                                               : _ ("%s: number inside over time"),
                                           node);

  chart->x = (TrzAxis){ trz_chart_time_title (source, _ ("Model time")), source.recording->since,
                        source.recording->time };
  chart->y = (TrzAxis){ g_strdup (_ ("Transactions")), .grain = 1, .rounded = TRUE };
  if (chart->x.max <= chart->x.min)
    {
      chart->note = g_strdup (_ ("No model time has been measured."));
      return chart;
    }

  for (guint i = 0; i < recorded->n_spans; i++)
    chart->y.max = MAX (chart->y.max, recorded->spans[i].max);
  if (can_show_every_step (recorded))
    add_steps (chart, source, recorded);
  else
    add_band (chart, source, recorded);
  trz_chart_mark_mean (chart, NAN, node->statistics[TRZ_STAT_MEAN_INSIDE]);
  return chart;
}

/* Nothing stays in a node that has no way out by its nature. */
static gboolean
suits (TrzChartSource source, const TrzNodeResult *node)
{
  return node->node->type->n_ports > 0;
}

static const TrzNodeResult *
default_node (TrzChartSource source)
{
  const TrzNodeResult *queue =
      trz_chart_highest_node (&trz_chart_length, source, TRZ_TRAIT_WAITING, TRZ_STAT_MEAN_INSIDE);

  return queue ? queue
               : trz_chart_highest_node (&trz_chart_length, source, 0, TRZ_STAT_MEAN_INSIDE);
}

const TrzChartKind trz_chart_length = {
  "length", N_ ("Length over time"), suits, default_node, build,
};
