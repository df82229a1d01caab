#include "app/panel/chart-view.h"

#include "draw/chart-painter.h"

/* In less, the title gives way to the plot: the controls above it say as much. */
static const int MIN_HEIGHT_FOR_TITLE = 220;

struct _TrzChartView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  TrzChart *chart;
};

G_DEFINE_FINAL_TYPE (TrzChartView, trz_chart_view, ADW_TYPE_BIN)

/* It shares the members of the chart. */
static TrzChart
chart_as_shown (TrzChartView *self)
{
  TrzChart shown = *self->chart;

  if (gtk_widget_get_height (GTK_WIDGET (self)) < MIN_HEIGHT_FOR_TITLE)
    shown.title = NULL;
  return shown;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TrzChartView *self = data;
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  if (!self->chart)
    return;

  TrzChart shown = chart_as_shown (self);
  trz_chart_paint (&shown, cr, (TrzSize){ width, height }, trz_theme_screen (dark));
}

void
trz_chart_view_show (TrzChartView *self, TrzChart *chart)
{
  static const int USUAL_WIDTH = 400;
  int width = MAX (gtk_widget_get_width (GTK_WIDGET (self)), USUAL_WIDTH);

  if (!self->chart || !g_str_equal (self->chart->title, chart->title))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    chart->title, -1);
  g_clear_pointer (&self->chart, trz_chart_free);
  self->chart = chart;

  TrzChart shown = chart_as_shown (self);
  gtk_drawing_area_set_content_height (self->area, (int) trz_chart_min_height (&shown, width));
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
trz_chart_view_finalize (GObject *object)
{
  g_clear_pointer (&TRZ_CHART_VIEW (object)->chart, trz_chart_free);
  G_OBJECT_CLASS (trz_chart_view_parent_class)->finalize (object);
}

static void
trz_chart_view_class_init (TrzChartViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = trz_chart_view_finalize;
}

static void
trz_chart_view_init (TrzChartView *self)
{
  self->area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->area,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}
