#include "app/inspector/controls.h"
#include "app/inspector/fold.h"
#include "app/inspector/key-list.h"
#include "app/inspector/rows.h"
#include "app/inspector/text-box.h"
#include "base/i18n.h"

static void
show_summary (TrzProperty *property, GtkLabel *summary)
{
  if (trz_property_is_mixed (property))
    gtk_label_set_text (summary, trz_property_placeholder (property));
  else
    gtk_label_set_text (summary, trz_property_text (property) ? "" : C_ ("action", "none"));
}

static GtkWidget *
title_new (TrzProperty *property, const char *label)
{
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *summary = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (summary, "dim-label");
  show_summary (property, GTK_LABEL (summary));
  g_signal_connect_object (property, "updated", G_CALLBACK (show_summary), summary, 0);
  gtk_box_append (GTK_BOX (title), trz_paragraph_new (label, NULL));
  gtk_box_append (GTK_BOX (title), summary);
  return title;
}

GtkWidget *
trz_action_row_new (TrzProperty *property)
{
  const TrzField *field = trz_property_field (property);
  g_autofree char *code_label = g_strdup_printf (_ ("%s: statements"), _ (field->label));
  GtkWidget *code = trz_text_box_new_bound (property, code_label);
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *fold = trz_fold_new (_ (field->label), title_new (property, _ (field->label)), body);

  gtk_box_append (GTK_BOX (body), trz_key_list_new (property));
  gtk_box_append (GTK_BOX (body), code);
  trz_fold_watch (TRZ_FOLD (fold), property);
  return trz_row_new (property, fold, code);
}
