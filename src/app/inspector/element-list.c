#include "app/inspector/element-list.h"

#include "app/inspector/controls.h"
#include "base/i18n.h"

enum
{
  PART = 20
};

struct _TrzElementList
{
  GtkBox parent_instance;
  TrzWorkspace *workspace;
  const TrzListSource *source;
  guint key;
  GtkWidget *refuge;
  GHashTable *rows; /* by handle */
  GtkWidget *more;
  guint limit;
  guint wanted; /* the handle of an element that is shown whatever the limit */
};

G_DEFINE_FINAL_TYPE (TrzElementList, trz_element_list, GTK_TYPE_BOX)

static void
trz_element_list_finalize (GObject *object)
{
  TrzElementList *self = TRZ_ELEMENT_LIST (object);

  g_hash_table_unref (self->rows);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (trz_element_list_parent_class)->finalize (object);
}

static void
trz_element_list_class_init (TrzElementListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = trz_element_list_finalize;
}

/* Puts the element's row after `previous`, taking it from `old` if it is there. */
static GtkWidget *
place_row (TrzElementList *self, GHashTable *old, const TrzElement *element, GtkWidget *previous)
{
  gpointer handle = GUINT_TO_POINTER (element->handle);
  gpointer row;

  if (!g_hash_table_steal_extended (old, handle, NULL, &row))
    {
      row = self->source->make_row (self->workspace, element);
      gtk_box_insert_child_after (GTK_BOX (self), row, previous);
    }
  else if (gtk_widget_get_prev_sibling (row) != previous)
    gtk_box_reorder_child_after (GTK_BOX (self), row, previous);
  g_hash_table_insert (self->rows, handle, row);
  return row;
}

static void
remove_row (gpointer handle, gpointer row, gpointer data)
{
  TrzElementList *self = data;

  trz_widget_pass_focus (row, self->refuge);
  gtk_box_remove (GTK_BOX (self), row);
}

static void
update (TrzElementList *self)
{
  g_autoptr (GPtrArray) elements =
      self->source->list (trz_workspace_model (self->workspace), self->key);
  g_autoptr (GHashTable) old = self->rows;
  GtkWidget *previous = NULL;

  self->rows = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < elements->len; i++)
    {
      const TrzElement *element = g_ptr_array_index (elements, i);
      if (i < self->limit || element->handle == self->wanted
          || g_hash_table_contains (old, GUINT_TO_POINTER (element->handle)))
        previous = place_row (self, old, element, previous);
    }
  g_hash_table_foreach (old, remove_row, self);

  gboolean has_more = g_hash_table_size (self->rows) < elements->len;
  if (!has_more)
    trz_widget_pass_focus (self->more, self->refuge);
  gtk_widget_set_visible (self->more, has_more);
  gtk_widget_set_visible (GTK_WIDGET (self), elements->len > 0);
}

static void
on_more (TrzElementList *self)
{
  self->limit += PART;
  update (self);
}

static void
trz_element_list_init (TrzElementList *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  self->limit = PART;
  self->more = trz_wide_button_new ("view-more-symbolic", _ ("Show more"));
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more), self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "elements");
  gtk_box_append (GTK_BOX (self), self->more);
}

GtkWidget *
trz_element_list_new (TrzWorkspace *workspace, const TrzListSource *source, guint key,
                      GtkWidget *refuge)
{
  TrzElementList *self = g_object_new (TRZ_TYPE_ELEMENT_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  self->source = source;
  self->key = key;
  self->refuge = refuge;
  update (self);
  g_signal_connect_object (trz_workspace_model (workspace), "settled", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
trz_element_list_focus (TrzElementList *self, const TrzElement *element)
{
  self->wanted = element->handle;
  update (self);
  gtk_widget_grab_focus (g_hash_table_lookup (self->rows, GUINT_TO_POINTER (element->handle)));
}
