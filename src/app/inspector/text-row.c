#include "app/inspector/controls.h"
#include "app/inspector/rows.h"
#include "app/inspector/text-box.h"
#include "base/i18n.h"

GtkWidget *
trz_text_row_new (TrzProperty *property)
{
  const TrzField *field = trz_property_field (property);
  GtkWidget *box = trz_text_box_new_bound (property, _ (field->label));

  gtk_widget_set_hexpand (box, field->kind == TRZ_FIELD_TEXT || field->kind == TRZ_FIELD_CONDITION);
  return trz_row_new_titled (property, box);
}

GtkWidget *
trz_prose_row_new (TrzProperty *property)
{
  const char *label = _ (trz_property_field (property)->label);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *box = trz_text_box_new_bound (property, label);
  g_autofree char *title =
      trz_property_is_mixed (property)
          ? g_strdup_printf ("%s (%s)", label, trz_property_placeholder (property))
          : g_strdup (label);

  gtk_box_append (GTK_BOX (content), trz_paragraph_new (title, NULL));
  gtk_box_append (GTK_BOX (content), box);
  return trz_row_new (property, content, box);
}
