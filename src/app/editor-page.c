#include "app/editor-page.h"

struct _TrzEditorPage
{
  AdwBin parent_instance;

  AdwBin *palette_slot;
  AdwBin *canvas_slot;
  AdwBin *panel_slot;
  AdwBin *inspector_slot;
};

G_DEFINE_FINAL_TYPE (TrzEditorPage, trz_editor_page, ADW_TYPE_BIN)

static void
trz_editor_page_class_init (TrzEditorPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tranzakt/Tranzakt/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TrzEditorPage, palette_slot);
  gtk_widget_class_bind_template_child (widget_class, TrzEditorPage, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, TrzEditorPage, panel_slot);
  gtk_widget_class_bind_template_child (widget_class, TrzEditorPage, inspector_slot);
}

static void
trz_editor_page_init (TrzEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
trz_editor_page_new (TrzWorkspace *workspace)
{
  TrzEditorPage *self = g_object_new (TRZ_TYPE_EDITOR_PAGE, NULL);

  /* canvas_slot and palette_slot */

  /* inspector_slot */

  /* panel_slot */

  return GTK_WIDGET (self);
}
