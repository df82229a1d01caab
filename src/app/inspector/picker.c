#include "app/inspector/picker.h"

#include "app/inspector/controls.h"

enum
{
  MOST_WITHOUT_SEARCH = 20
};

struct _TrzPicker
{
  AdwBin parent_instance;
  GtkDropDown *drop_down;
  GtkStringList *list;
  GStrv options;
  char *label;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (TrzPicker, trz_picker, ADW_TYPE_BIN)

static guint picked_signal;

static void
trz_picker_finalize (GObject *object)
{
  g_strfreev (TRZ_PICKER (object)->options);
  g_free (TRZ_PICKER (object)->label);
  G_OBJECT_CLASS (trz_picker_parent_class)->finalize (object);
}

static gboolean
trz_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TRZ_PICKER (widget)->drop_down));
}

static void
trz_picker_class_init (TrzPickerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = trz_picker_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = trz_picker_grab_focus;
  GTK_WIDGET_CLASS (class)->focus = trz_widget_focus_children;
  picked_signal = g_signal_new ("picked", TRZ_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

/* The focus goes to the button inside, which GTK 4.8 gives neither a name nor a value. */
static void
name_button (TrzPicker *self)
{
  const char *shown =
      gtk_string_list_get_string (self->list, gtk_drop_down_get_selected (self->drop_down));
  g_autofree char *name = g_strdup_printf ("%s: %s", self->label, shown ? shown : "");

  trz_widget_describe (gtk_widget_get_first_child (GTK_WIDGET (self->drop_down)), name, NULL);
}

static void
on_selected (TrzPicker *self)
{
  guint index = gtk_drop_down_get_selected (self->drop_down);

  name_button (self);
  if (!self->showing && index < g_strv_length (self->options))
    g_signal_emit (self, picked_signal, 0, index);
}

static void
set_up_face (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_face (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
trz_picker_init (TrzPicker *self)
{
  g_autoptr (GtkListItemFactory) face = gtk_signal_list_item_factory_new ();

  self->options = g_new0 (char *, 1);
  self->list = gtk_string_list_new (NULL);
  self->drop_down = GTK_DROP_DOWN (
      gtk_drop_down_new (G_LIST_MODEL (self->list),
                         gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));

  /* The list stays as GTK makes it. On the button, a long name must not widen the inspector. */
  g_signal_connect (face, "setup", G_CALLBACK (set_up_face), NULL);
  g_signal_connect (face, "bind", G_CALLBACK (bind_face), NULL);
  gtk_drop_down_set_list_factory (self->drop_down, gtk_drop_down_get_factory (self->drop_down));
  gtk_drop_down_set_factory (self->drop_down, face);

  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}

GtkWidget *
trz_picker_new (const char *label, const char *help)
{
  TrzPicker *self = g_object_new (TRZ_TYPE_PICKER, NULL);

  self->label = g_strdup (label);
  trz_widget_describe (GTK_WIDGET (self->drop_down), label, help);
  trz_widget_describe (gtk_widget_get_first_child (GTK_WIDGET (self->drop_down)), label, help);
  return GTK_WIDGET (self);
}

void
trz_picker_show (TrzPicker *self, const char *const *options, int selected, const char *stray)
{
  guint n_options = g_strv_length ((GStrv) options);
  GListModel *items = G_LIST_MODEL (self->list);
  const char *extra[] = { selected < 0 ? stray : NULL, NULL };

  self->showing = TRUE;
  if (!g_strv_equal (options, (const char *const *) self->options))
    {
      g_strfreev (self->options);
      self->options = g_strdupv ((GStrv) options);
      gtk_string_list_splice (self->list, 0, g_list_model_get_n_items (items), options);
      gtk_drop_down_set_enable_search (self->drop_down, n_options > MOST_WITHOUT_SEARCH);
    }
  if (g_strcmp0 (gtk_string_list_get_string (self->list, n_options), extra[0]) != 0)
    gtk_string_list_splice (self->list, n_options, g_list_model_get_n_items (items) - n_options,
                            extra);
  gtk_drop_down_set_selected (self->drop_down, selected < 0 ? n_options : (guint) selected);
  name_button (self);
  self->showing = FALSE;
}
