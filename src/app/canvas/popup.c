#include "app/canvas/popup.h"

#include "app/canvas/canvas.h"

static gboolean
remove_popover (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, which needs the popover to be still in place. */
static void
on_closed (GtkPopover *popover, GtkWidget *surface)
{
  gtk_widget_grab_focus (surface);
  g_idle_add_full (G_PRIORITY_DEFAULT, remove_popover, g_object_ref (popover), g_object_unref);
}

void
trz_popup_show (GtkPopover *popover, GtkWidget *surface, TrzPoint at)
{
  gtk_widget_set_parent (GTK_WIDGET (popover), gtk_widget_get_ancestor (surface, TRZ_TYPE_CANVAS));
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_closed), surface, G_CONNECT_DEFAULT);
  gtk_popover_popup (popover);
}
