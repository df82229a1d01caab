#include "draw/chart-painter.h"

#include "draw/chart-layout.h"

#include <math.h>

static const TrzSize PAGE = { 640, 380 };
static const double TICK_LENGTH = 4;
static const double AREA_OPACITY = 0.16;
static const double BAND_OPACITY = 0.3;

typedef struct
{
  cairo_t *cr;
  const TrzChartLayout *layout;
  const TrzTheme *theme;
} Painter;

/* The middle of the pixel that a thin line should fill. */
static double
crisp (double position)
{
  return floor (position) + 0.5;
}

static void
line_to (const Painter *painter, double x, double y)
{
  cairo_line_to (painter->cr, trz_chart_layout_x (painter->layout, x),
                 trz_chart_layout_y (painter->layout, y));
}

static void
trace_tops (const Painter *painter, const TrzSeries *series)
{
  for (guint i = 0; i < series->boxes->len; i++)
    {
      const TrzChartBox *box = trz_series_box (series, i);
      line_to (painter, box->x0, box->y1);
      line_to (painter, box->x1, box->y1);
    }
}

static void
fill_between (const Painter *painter, const TrzSeries *series, TrzColour colour, double opacity)
{
  trace_tops (painter, series);
  for (guint i = series->boxes->len; i-- > 0;)
    {
      const TrzChartBox *box = trz_series_box (series, i);
      line_to (painter, box->x1, box->y0);
      line_to (painter, box->x0, box->y0);
    }
  trz_colour_use_alpha (painter->cr, colour, opacity);
  cairo_fill (painter->cr);
}

static void
stroke_steps (const Painter *painter, const TrzSeries *series, TrzColour colour)
{
  /* Crowded steps stay apart under a finer pen. */
  double step_width = painter->layout->plot.width / MAX (series->boxes->len, 1);

  trace_tops (painter, series);
  trz_colour_use (painter->cr, colour);
  cairo_set_line_width (painter->cr, CLAMP (step_width / 2, 0.9, 1.6));
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke (painter->cr);
}

/* Narrows two edges to the thickness of a bar in a category. */
static void
narrow (double *top, double *bottom)
{
  static const double SHARE = 0.72;
  static const double MAX_THICKNESS = 30;
  double middle = (*top + *bottom) / 2;
  double thickness = MIN (SHARE * fabs (*bottom - *top), MAX_THICKNESS);

  *top = middle - thickness / 2;
  *bottom = middle + thickness / 2;
}

static void
fill_bars (const Painter *painter, const TrzSeries *series, TrzColour colour)
{
  const TrzChartLayout *layout = painter->layout;
  gboolean in_categories = layout->y.max < layout->y.min;

  for (guint i = 0; i < series->boxes->len; i++)
    {
      const TrzChartBox *box = trz_series_box (series, i);
      double left = trz_chart_layout_x (layout, box->x0);
      double width = trz_chart_layout_x (layout, box->x1) - left;
      double top = trz_chart_layout_y (layout, box->y1);
      double bottom = trz_chart_layout_y (layout, box->y0);
      double gap = in_categories ? 0 : MIN (1.5, width / 5);

      if (in_categories)
        narrow (&top, &bottom);
      else if (box->y1 > box->y0)
        top = MIN (top, bottom - 1); /* a rare value must not look like none */
      cairo_rectangle (painter->cr, left + gap / 2, top, width - gap, bottom - top);
    }
  trz_colour_use (painter->cr, colour);
  cairo_fill (painter->cr);
}

/* A pale edge keeps the dashes visible over bars. */
static void
stroke_rule (const Painter *painter, const TrzSeries *series)
{
  static const double dashes[] = { 6, 3 };
  const TrzChartLayout *layout = painter->layout;
  const TrzChartBox *box = trz_series_box (series, 0);
  cairo_t *cr = painter->cr;

  line_to (painter, isnan (box->x0) ? layout->x.min : box->x0,
           isnan (box->y0) ? layout->y.min : box->y0);
  line_to (painter, isnan (box->x0) ? layout->x.max : box->x0,
           isnan (box->y0) ? layout->y.max : box->y0);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  trz_colour_use_alpha (cr, painter->theme->background, 0.9);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  trz_colour_use (cr, painter->theme->ink);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_series (const Painter *painter, const TrzSeries *series)
{
  TrzColour colour = trz_theme_series (painter->theme, series->colour);

  switch (series->style)
    {
    case TRZ_SERIES_AREA:
      fill_between (painter, series, colour, AREA_OPACITY);
      G_GNUC_FALLTHROUGH;
    case TRZ_SERIES_STEPS:
      stroke_steps (painter, series, colour);
      break;
    case TRZ_SERIES_BAND:
      fill_between (painter, series, colour, BAND_OPACITY);
      break;
    case TRZ_SERIES_BARS:
      fill_bars (painter, series, colour);
      break;
    case TRZ_SERIES_RULE:
      stroke_rule (painter, series);
      break;
    }
}

/* A swatch is a tiny plot of one datum in the series' own style. */
static void
paint_swatch (const Painter *painter, const TrzChartSwatch *swatch)
{
  TrzChartLayout layout = { swatch->box, { 0, 1 }, { 0, 1 } };
  TrzSeries sample = *swatch->series;
  gboolean is_line = sample.style == TRZ_SERIES_STEPS || sample.style == TRZ_SERIES_RULE;
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (TrzChartBox));

  sample.boxes = boxes;
  trz_series_add (&sample, (TrzChartBox){ sample.style == TRZ_SERIES_RULE ? NAN : 0, 1,
                                          is_line ? 0.5 : 0, is_line ? 0.5 : 1 });
  paint_series (&(Painter){ painter->cr, &layout, painter->theme }, &sample);
}

static void
add_x_marks (const Painter *painter, double top, double height)
{
  const TrzChartLayout *layout = painter->layout;

  for (guint i = 0; i < layout->x.count; i++)
    {
      double x = trz_chart_layout_x (layout, trz_ticks_value (&layout->x, i));
      cairo_move_to (painter->cr, crisp (x), top);
      cairo_rel_line_to (painter->cr, 0, height);
    }
}

static void
stroke_hairlines (cairo_t *cr, TrzColour colour)
{
  trz_colour_use (cr, colour);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
paint_grid (const Painter *painter)
{
  const TrzChartLayout *layout = painter->layout;

  for (guint i = 0; i < layout->y.count; i++)
    {
      double y = trz_chart_layout_y (layout, trz_ticks_value (&layout->y, i));
      cairo_move_to (painter->cr, layout->plot.x, crisp (y));
      cairo_rel_line_to (painter->cr, layout->plot.width, 0);
    }
  if (layout->y.count == 0)
    add_x_marks (painter, layout->plot.y, layout->plot.height);
  stroke_hairlines (painter->cr, painter->theme->grid);
}

static void
paint_x_axis (const Painter *painter)
{
  const cairo_rectangle_t *plot = &painter->layout->plot;

  cairo_move_to (painter->cr, plot->x, crisp (plot->y + plot->height));
  cairo_rel_line_to (painter->cr, plot->width + 1, 0);
  add_x_marks (painter, plot->y + plot->height, TICK_LENGTH);
  stroke_hairlines (painter->cr, painter->theme->link);
}

static void
paint_label (const Painter *painter, const TrzChartLabel *label)
{
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, label->box.x + label->box.width / 2, label->box.y + label->box.height / 2);
  if (label->upright)
    cairo_rotate (cr, -G_PI_2);
  trz_colour_use (cr, label->strong ? painter->theme->ink : painter->theme->muted);
  trz_text_paint (cr, label->text, 0, 0, 0.5, 0.5);
  cairo_restore (cr);
}

void
trz_chart_paint (const TrzChart *chart, cairo_t *cr, TrzSize size, const TrzTheme *theme)
{
  g_autoptr (TrzChartLayout) layout = trz_chart_layout_new (chart, size);
  Painter painter = { cr, layout, theme };

  cairo_save (cr);
  cairo_new_path (cr);
  if (layout->plot.width > 0)
    {
      paint_grid (&painter);
      paint_x_axis (&painter);
      for (guint i = 0; i < chart->series->len; i++)
        paint_series (&painter, g_ptr_array_index (chart->series, i));
    }
  for (guint i = 0; i < layout->swatches->len; i++)
    paint_swatch (&painter, &g_array_index (layout->swatches, TrzChartSwatch, i));
  for (guint i = 0; i < layout->labels->len; i++)
    paint_label (&painter, &g_array_index (layout->labels, TrzChartLabel, i));
  cairo_restore (cr);
}

double
trz_chart_min_height (const TrzChart *chart, double width)
{
  return chart->y.categories ? trz_chart_layout_height (chart, width, 1) : 0;
}

static void
paint_for_print (cairo_t *cr, TrzSize size, gpointer chart)
{
  trz_chart_paint (chart, cr, size, trz_theme_print ());
}

TrzFigure *
trz_chart_figure (TrzChart *chart)
{
  static const double AIR_PER_CATEGORY = 24;
  TrzSize size = PAGE;

  if (chart->y.categories)
    {
      double least = trz_chart_layout_height (chart, size.width, 2);
      size.height = CLAMP (size.height, least, least + AIR_PER_CATEGORY * chart->y.categories->len);
    }
  return trz_figure_new (size, paint_for_print, chart, (GDestroyNotify) trz_chart_free);
}
