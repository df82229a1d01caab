#include "app/inspector/names-card.h"

#include "app/inspector/card.h"
#include "app/inspector/controls.h"
#include "app/inspector/element-list.h"
#include "app/inspector/row.h"
#include "app/inspector/text-box.h"
#include "base/i18n.h"
#include "editor/naming.h"

static void
on_remove (TrzProperty *name)
{
  trz_model_remove (trz_property_model (name), trz_property_element (name));
}

/* A row for the value inside the row for the name, so that each has its own reason and help. */
static GtkWidget *
make_row (TrzWorkspace *workspace, const TrzElement *element)
{
  TrzModel *model = trz_workspace_model (workspace);
  g_autoptr (TrzProperty) name = trz_property_new_single (model, element, "name");
  g_autoptr (TrzProperty) value = trz_property_new_single (model, element, "value");
  gboolean is_parameter = element->type->kind == TRZ_KIND_PARAMETER;
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *name_box =
      trz_text_box_new_bound (name, is_parameter ? _ ("Parameter name") : _ ("Variable name"));
  GtkWidget *value_box = trz_text_box_new_bound (value, _ (trz_property_field (value)->label));
  GtkWidget *remove = trz_icon_button_new (
      "user-trash-symbolic", is_parameter ? _ ("Remove the parameter") : _ ("Remove the variable"));

  gtk_widget_set_hexpand (name_box, TRUE);
  gtk_widget_set_tooltip_text (name_box, _ (trz_property_field (name)->help));
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), name);
  gtk_box_append (GTK_BOX (line), name_box);
  gtk_box_append (GTK_BOX (line), gtk_label_new ("="));
  gtk_box_append (GTK_BOX (line), value_box);
  gtk_box_append (GTK_BOX (line), remove);
  return trz_row_new (name, trz_row_new (value, line, value_box), name_box);
}

static GPtrArray *
list_kind (const TrzModel *model, guint kind)
{
  return trz_model_list (model, kind);
}

static void
add (GtkWidget *button, TrzWorkspace *workspace, TrzKind kind)
{
  trz_element_list_focus (TRZ_ELEMENT_LIST (gtk_widget_get_prev_sibling (button)),
                          trz_naming_add (trz_workspace_model (workspace), kind));
}

static void
add_parameter (GtkWidget *button, TrzWorkspace *workspace)
{
  add (button, workspace, TRZ_KIND_PARAMETER);
}

static void
add_variable (GtkWidget *button, TrzWorkspace *workspace)
{
  add (button, workspace, TRZ_KIND_VARIABLE);
}

GtkWidget *
trz_names_card_new (TrzWorkspace *workspace, TrzKind kind)
{
  static const TrzListSource source = { list_kind, make_row };
  gboolean is_parameter = kind == TRZ_KIND_PARAMETER;
  GtkWidget *card = trz_card_new (is_parameter ? _ ("Parameters") : _ ("Variables"));
  GtkWidget *button = trz_wide_button_new (
      "list-add-symbolic", is_parameter ? _ ("Add a parameter") : _ ("Add a variable"));

  gtk_widget_set_tooltip_text (button, _ (trz_type_of_kind (kind)->help));
  g_signal_connect (button, "clicked", G_CALLBACK (is_parameter ? add_parameter : add_variable),
                    workspace);
  trz_card_add (card, trz_element_list_new (workspace, &source, kind, button));
  trz_card_add (card, button);
  return card;
}
