/* A chart as a value: what it shows, with nothing of size or looks. See chart-kinds.h for making
 * one from a run, and chart-painter.h for drawing it. */
#pragma once

#include <glib.h>

/* Every datum is a box in the axes' units; a series' style says how it is drawn. */
typedef struct
{
  double x0, x1;
  double y0, y1;
} TrzChartBox;

typedef enum
{
  TRZ_SERIES_STEPS, /* a line at the level `y1` over each box */
  TRZ_SERIES_AREA,  /* the same, filled down to the axis */
  TRZ_SERIES_BAND,  /* from `y0` to `y1` over each box */
  TRZ_SERIES_BARS,  /* the boxes themselves */
  TRZ_SERIES_RULE,  /* a dashed line across the plot, at `x0` or `y0`: the other is NAN */
} TrzSeriesStyle;

typedef struct
{
  TrzSeriesStyle style;
  guint colour; /* an index for trz_theme_series() */
  char *label;
  char *figure;  /* follows the label in the legend; may be NULL */
  GArray *boxes; /* of TrzChartBox */
} TrzSeries;

typedef struct
{
  char *title;
  double min, max;
  double grain;     /* if not 0, ticks are multiples of it apart */
  gboolean rounded; /* the axis goes on to the tick after `max` */
  double origin;    /* a value that ticks are counted from */

  /* Of the y axis only, and usually NULL: names in place of numbers. Name i stands for the values
   * from i to i + 1, and the first is at the top. */
  GPtrArray *categories;
  GPtrArray *figures; /* one for each category, shown beyond the plot */
} TrzAxis;

/* All strings are translated, plain and owned. Series other than rules have as many boxes as each
 * other, over the same x values or categories. */
typedef struct
{
  char *title;
  char *note; /* why there is nothing to draw, or NULL */
  TrzAxis x, y;
  GPtrArray *series; /* of TrzSeries, from back to front */
} TrzChart;

/* These take `title` and `label`. */
TrzChart *trz_chart_new (char *title);
TrzSeries *trz_chart_add_series (TrzChart *chart, TrzSeriesStyle style, guint colour, char *label);

void trz_chart_free (TrzChart *chart);
void trz_series_add (TrzSeries *series, TrzChartBox box);

static inline const TrzChartBox *
trz_series_box (const TrzSeries *series, guint index)
{
  return &g_array_index (series->boxes, TrzChartBox, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzChart, trz_chart_free)
