#include "editor/selection.h"

struct _TrzSelection
{
  GObject parent_instance;
  TrzModel *model;
  GPtrArray *ordered;
  GHashTable *members;
};

G_DEFINE_FINAL_TYPE (TrzSelection, trz_selection, G_TYPE_OBJECT)

static guint changed_signal;

static void
trz_selection_finalize (GObject *object)
{
  TrzSelection *selection = TRZ_SELECTION (object);

  g_object_unref (selection->model);
  g_ptr_array_unref (selection->ordered);
  g_hash_table_unref (selection->members);
  G_OBJECT_CLASS (trz_selection_parent_class)->finalize (object);
}

static void
trz_selection_class_init (TrzSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = trz_selection_finalize;
  changed_signal = g_signal_new ("changed", TRZ_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
trz_selection_init (TrzSelection *selection)
{
  selection->ordered = g_ptr_array_new ();
  selection->members = g_hash_table_new (NULL, NULL);
}

static void
on_model_changed (TrzSelection *selection, TrzChange change, const TrzElement *element)
{
  if (change == TRZ_CHANGE_REMOVED && trz_selection_contains (selection, element))
    trz_selection_toggle (selection, element);
}

TrzSelection *
trz_selection_new (TrzModel *model)
{
  TrzSelection *selection = g_object_new (TRZ_TYPE_SELECTION, NULL);

  selection->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), selection,
                           G_CONNECT_SWAPPED);
  return selection;
}

guint
trz_selection_count (const TrzSelection *selection)
{
  return selection->ordered->len;
}

const TrzElement *
trz_selection_get (const TrzSelection *selection, guint index)
{
  return g_ptr_array_index (selection->ordered, index);
}

gboolean
trz_selection_contains (const TrzSelection *selection, const TrzElement *element)
{
  return g_hash_table_contains (selection->members, element);
}

static gboolean
is_exactly (const TrzSelection *selection, const TrzElement *const *elements, guint n_elements)
{
  if (n_elements != trz_selection_count (selection))
    return FALSE;

  for (guint i = 0; i < n_elements; i++)
    if (elements[i] != trz_selection_get (selection, i))
      return FALSE;
  return TRUE;
}

static void
include (TrzSelection *selection, const TrzElement *element)
{
  if (g_hash_table_add (selection->members, (gpointer) element))
    g_ptr_array_add (selection->ordered, (gpointer) element);
}

void
trz_selection_set_all (TrzSelection *selection, const TrzElement *const *elements, guint n_elements)
{
  if (is_exactly (selection, elements, n_elements))
    return;

  g_ptr_array_set_size (selection->ordered, 0);
  g_hash_table_remove_all (selection->members);
  for (guint i = 0; i < n_elements; i++)
    include (selection, elements[i]);
  g_signal_emit (selection, changed_signal, 0);
}

void
trz_selection_set (TrzSelection *selection, const TrzElement *element)
{
  trz_selection_set_all (selection, &element, element != NULL);
}

void
trz_selection_toggle (TrzSelection *selection, const TrzElement *element)
{
  if (g_hash_table_remove (selection->members, element))
    g_ptr_array_remove (selection->ordered, (gpointer) element);
  else
    include (selection, element);
  g_signal_emit (selection, changed_signal, 0);
}
