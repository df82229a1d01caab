#include "app/window.h"

struct _TrzWindow
{
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (TrzWindow, trz_window, ADW_TYPE_APPLICATION_WINDOW)

static void
trz_window_class_init (TrzWindowClass *class)
{
}

static void
trz_window_init (TrzWindow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), box);
  gtk_window_set_default_size (GTK_WINDOW (self), 1366, 768);
}

TrzWindow *
trz_window_new (GtkApplication *application)
{
  return g_object_new (TRZ_TYPE_WINDOW, "application", application, "title", "Tranzakt", NULL);
}
