#include "report/chart-table.h"

#include "base/i18n.h"

#include <math.h>

static void
add_column_of (TrzTable *table, const char *format, const char *title)
{
  g_autofree char *heading = g_strdup_printf (format, title);

  trz_table_add_number_column (table, heading, NULL);
}

static void
add_columns (TrzTable *table, const TrzChart *chart)
{
  if (chart->y.categories)
    trz_table_add_text_column (table, _ ("Name"));
  else if (chart->x.title)
    {
      add_column_of (table, _ ("%s: from"), chart->x.title);
      add_column_of (table, _ ("%s: to"), chart->x.title);
    }

  for (guint i = 0; i < chart->series->len; i++)
    {
      const TrzSeries *series = g_ptr_array_index (chart->series, i);

      if (series->style == TRZ_SERIES_BAND)
        {
          trz_table_add_number_column (table, C_ ("value", "Least"), NULL);
          trz_table_add_number_column (table, C_ ("value", "Most"), NULL);
        }
      else if (series->style != TRZ_SERIES_RULE)
        trz_table_add_number_column (table, series->label,
                                     chart->y.categories ? chart->x.title : NULL);
    }
}

static void
add_number (TrzTable *table, double value)
{
  trz_table_add_number (table, value, NAN, TRZ_UNIT_NUMBER);
}

static void
add_series_cells (TrzTable *table, const TrzChart *chart, const TrzSeries *series, guint row)
{
  if (series->style == TRZ_SERIES_RULE)
    return;

  const TrzChartBox *box = trz_series_box (series, row);
  if (series->style == TRZ_SERIES_BAND)
    {
      add_number (table, box->y0);
      add_number (table, box->y1);
    }
  else
    add_number (table, chart->y.categories ? box->x1 - box->x0 : box->y1 - box->y0);
}

static void
add_row (TrzTable *table, const TrzChart *chart, const TrzChartBox *place, guint row)
{
  trz_table_add_row (table, 0);
  if (chart->y.categories)
    trz_table_add_text (table, g_ptr_array_index (chart->y.categories, row));
  else
    {
      add_number (table, place->x0);
      add_number (table, place->x1);
    }
  for (guint i = 0; i < chart->series->len; i++)
    add_series_cells (table, chart, g_ptr_array_index (chart->series, i), row);
}

TrzTable *
trz_chart_table (const TrzChart *chart)
{
  TrzTable *table = trz_table_new (chart->title);
  const TrzSeries *first = chart->series->len > 0 ? g_ptr_array_index (chart->series, 0) : NULL;

  add_columns (table, chart);
  for (guint row = 0; first && row < first->boxes->len; row++)
    add_row (table, chart, trz_series_box (first, row), row);
  return table;
}
