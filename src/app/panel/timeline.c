#include "app/inspector/controls.h"
#include "app/panel/pages.h"
#include "app/panel/parts.h"
#include "base/i18n.h"

#include <math.h>

#define TRZ_TYPE_TIMELINE (trz_timeline_get_type ())
G_DECLARE_FINAL_TYPE (TrzTimeline, trz_timeline, TRZ, TIMELINE, GtkBox)

struct _TrzTimeline
{
  GtkBox parent_instance;

  GtkRange *slider;
  TrzWorkspace *workspace;
  double end; /* the time at the slider's right end */
};

G_DEFINE_FINAL_TYPE (TrzTimeline, trz_timeline, GTK_TYPE_BOX)

static void
refresh (TrzTimeline *self)
{
  const TrzFrame *frame =
      trz_workspace_is_out_of_date (self->workspace) ? NULL : trz_workspace_frame (self->workspace);
  const TrzRunSettings *settings = trz_workspace_run_settings (self->workspace);
  const gboolean is_known =
      settings && isfinite (settings->until) && !(frame && frame->has_reached_end);

  self->end = is_known ? settings->until : frame ? frame->reached_time : 0;
  gtk_widget_set_sensitive (GTK_WIDGET (self->slider), self->end > 0);
  gtk_range_set_fill_level (self->slider,
                            frame && self->end > 0 ? frame->reached_time / self->end : 0);
  gtk_range_set_value (self->slider, frame && self->end > 0 ? frame->time / self->end : 0);
}

/* To a round time, about a thousandth of the run apart. */
static gboolean
on_dragged (TrzTimeline *self, GtkScrollType scroll, double share)
{
  const double grain = pow (10, floor (log10 (self->end)) - 3);

  trz_workspace_seek (self->workspace,
                      share >= 1 ? self->end : grain * round (share * self->end / grain));
  return FALSE;
}

static void
trz_timeline_dispose (GObject *object)
{
  TrzTimeline *self = TRZ_TIMELINE (object);

  G_OBJECT_CLASS (trz_timeline_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
trz_timeline_class_init (TrzTimelineClass *class)
{
  G_OBJECT_CLASS (class)->dispose = trz_timeline_dispose;
}

static void
trz_timeline_init (TrzTimeline *self)
{
  static const double STEP = 0.01;
  GtkWidget *back = trz_icon_button_new ("media-skip-backward-symbolic", _ ("Step back"));

  self->slider = GTK_RANGE (gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, STEP));
  g_object_set (self->slider, "hexpand", TRUE, "round-digits", -1, "show-fill-level", TRUE,
                "restrict-to-fill-level", FALSE, "focus-on-click", FALSE, NULL);
  trz_widget_describe (GTK_WIDGET (self->slider), _ ("Moment of the run"), NULL);
  g_signal_connect_swapped (self->slider, "change-value", G_CALLBACK (on_dragged), self);

  g_object_set (back, "action-name", "win.step-back", "tooltip-text", _ ("Step back (F7)"),
                "focus-on-click", FALSE, NULL);
  trz_bar_add (GTK_BOX (self), back);
  trz_bar_add (GTK_BOX (self), GTK_WIDGET (self->slider));
  gtk_widget_add_css_class (GTK_WIDGET (self), "timeline");
}

GtkWidget *
trz_timeline_new (TrzWorkspace *workspace)
{
  TrzTimeline *self = g_object_new (TRZ_TYPE_TIMELINE, NULL);

  self->workspace = g_object_ref (workspace);
  trz_bar_add (GTK_BOX (self), trz_breakpoints_button_new (workspace));
  g_signal_connect_object (workspace, "frame", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
