#include "draw/chart.h"

static void
series_free (gpointer data)
{
  TrzSeries *series = data;

  g_free (series->label);
  g_free (series->figure);
  g_array_unref (series->boxes);
  g_free (series);
}

static void
axis_clear (TrzAxis *axis)
{
  g_free (axis->title);
  g_clear_pointer (&axis->categories, g_ptr_array_unref);
  g_clear_pointer (&axis->figures, g_ptr_array_unref);
}

TrzChart *
trz_chart_new (char *title)
{
  TrzChart *chart = g_new0 (TrzChart, 1);

  chart->title = title;
  chart->series = g_ptr_array_new_with_free_func (series_free);
  return chart;
}

TrzSeries *
trz_chart_add_series (TrzChart *chart, TrzSeriesStyle style, guint colour, char *label)
{
  TrzSeries *series = g_new (TrzSeries, 1);

  *series = (TrzSeries){ style, colour, label };
  series->boxes = g_array_new (FALSE, FALSE, sizeof (TrzChartBox));
  g_ptr_array_add (chart->series, series);
  return series;
}

void
trz_chart_free (TrzChart *chart)
{
  g_free (chart->title);
  g_free (chart->note);
  axis_clear (&chart->x);
  axis_clear (&chart->y);
  g_ptr_array_unref (chart->series);
  g_free (chart);
}

void
trz_series_add (TrzSeries *series, TrzChartBox box)
{
  g_array_append_val (series->boxes, box);
}
