#include "app/inspector/fold.h"

#include "app/inspector/controls.h"

struct _TrzFold
{
  GtkBox parent_instance;
  GtkWidget *button;
  GtkWidget *arrow;
  GtkWidget *body;
};

G_DEFINE_FINAL_TYPE (TrzFold, trz_fold, GTK_TYPE_BOX)

static void
trz_fold_class_init (TrzFoldClass *class)
{
}

static void
trz_fold_init (TrzFold *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

static void
set_open (TrzFold *self, gboolean open)
{
  if (!open)
    trz_widget_pass_focus (self->body, self->button);
  gtk_widget_set_visible (self->body, open);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->arrow),
                                open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
}

static void
on_clicked (TrzFold *self)
{
  set_open (self, !gtk_widget_get_visible (self->body));
}

GtkWidget *
trz_fold_new (const char *label, GtkWidget *title, GtkWidget *body)
{
  TrzFold *self = g_object_new (TRZ_TYPE_FOLD, NULL);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  self->body = body;
  self->arrow = gtk_image_new ();
  self->button = g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (face), title);
  gtk_box_append (GTK_BOX (face), self->arrow);
  gtk_widget_add_css_class (self->button, "wide");
  trz_widget_describe (self->button, label, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);

  gtk_box_append (GTK_BOX (self), self->button);
  gtk_box_append (GTK_BOX (self), body);
  set_open (self, FALSE);
  return GTK_WIDGET (self);
}

static void
unfold_if_set (TrzProperty *property, TrzFold *self)
{
  if (trz_property_text (property))
    set_open (self, TRUE);
}

void
trz_fold_watch (TrzFold *self, TrzProperty *property)
{
  unfold_if_set (property, self);
  g_signal_connect_object (property, "replaced", G_CALLBACK (unfold_if_set), self, 0);
}

void
trz_fold_uncover (GtkWidget *widget)
{
  for (; widget; widget = gtk_widget_get_parent (widget))
    if (TRZ_IS_FOLD (widget))
      set_open (TRZ_FOLD (widget), TRUE);
}
