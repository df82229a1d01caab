/* Reads the tree of accessible objects. One call returns all that GTK has made so far. It makes the
 * others only when their parent is asked for its children, and those questions go out together. */
#include "gui/harness/private.h"

/* An object as the program's cache describes it. */
typedef struct
{
  const char *name;
  int n_children;
  GPtrArray *children; /* their paths by index, with gaps for those not made yet */
  int n_known;
} Item;

typedef struct
{
  Gui *gui;
  GHashTable *items; /* by path */
  guint n_pending;
} Reading;

typedef struct
{
  Reading *reading;
  GuiWidget *widget;
  void (*take) (Reading *reading, GuiWidget *widget, GVariant *reply);
} Question;

static GuiWidget *read_widget (Reading *reading, GuiWidget *parent, const char *path);

static void
item_free (Item *item)
{
  g_ptr_array_unref (item->children);
  g_free (item);
}

static Item *
ensure_item (GHashTable *items, const char *path)
{
  Item *item = g_hash_table_lookup (items, path);

  if (!item)
    {
      item = g_new0 (Item, 1);
      item->children = g_ptr_array_new ();
      g_hash_table_insert (items, (gpointer) path, item);
    }
  return item;
}

static void
add_child (Item *parent, int index, const char *path)
{
  if (index >= (int) parent->children->len)
    g_ptr_array_set_size (parent->children, index + 1);
  parent->n_known++;
  parent->children->pdata[index] = (gpointer) path;
}

/* The items borrow their strings from `cache`. */
static void
index_cache (GHashTable *items, GVariant *cache)
{
  g_autoptr (GVariantIter) entries = NULL;
  const char *path = NULL, *parent = NULL, *name = NULL;
  int index = 0, n_children = 0;

  g_variant_get (cache, "(a((so)(so)(so)iiassusau))", &entries);
  while (g_variant_iter_next (entries, "((&s&o)@(so)(&s&o)ii@as&su&s@au)", NULL, &path, NULL, NULL,
                              &parent, &index, &n_children, NULL, &name, NULL, NULL, NULL))
    if (index >= 0 && !g_str_equal (path, ROOT_PATH))
      {
        Item *item = ensure_item (items, path);

        item->name = name;
        item->n_children = n_children;
        add_child (ensure_item (items, parent), index, path);
      }
}

static void
take_role (Reading *reading, GuiWidget *widget, GVariant *reply)
{
  g_free (widget->role);
  g_variant_get (reply, "(s)", &widget->role);
  g_hash_table_insert (reading->gui->roles, g_strdup (widget->path), g_strdup (widget->role));
}

static void
take_name (Reading *reading, GuiWidget *widget, GVariant *reply)
{
  g_autoptr (GVariant) name = NULL;

  g_variant_get (reply, "(v)", &name);
  g_free (widget->name);
  widget->name = g_variant_dup_string (name, NULL);
}

static void
take_children (Reading *reading, GuiWidget *widget, GVariant *reply)
{
  g_autoptr (GVariantIter) children = NULL;
  const char *path = NULL;

  g_variant_get (reply, "(a(so))", &children);
  while (g_variant_iter_next (children, "(&s&o)", NULL, &path))
    g_ptr_array_add (widget->children, read_widget (reading, widget, path));
}

static void
on_answer (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  question->reading->n_pending--;
  if (reply)
    question->take (question->reading, question->widget, reply);
}

static void
ask_later (Question question, const char *interface, const char *method, GVariant *parameters)
{
  Gui *gui = question.reading->gui;

  question.reading->n_pending++;
  g_dbus_connection_call (gui->bus, gui->program_name, question.widget->path, interface, method,
                          parameters, NULL, 0, TIME_OUT_MS, NULL, on_answer,
                          g_memdup2 (&question, sizeof question));
}

/* Not so if a child is missing, or if a hidden one has the index of a sibling. */
static gboolean
knows_children (const Item *item)
{
  return item->n_known == item->n_children && item->n_known == (int) item->children->len
         && !g_ptr_array_find (item->children, NULL, NULL);
}

static GuiWidget *
read_widget (Reading *reading, GuiWidget *parent, const char *path)
{
  const Item *item = g_hash_table_lookup (reading->items, path);
  const char *name = item ? item->name : NULL;
  const char *role = g_hash_table_lookup (reading->gui->roles, path);
  GuiWidget *widget = g_new0 (GuiWidget, 1);

  widget->gui = reading->gui;
  widget->parent = parent;
  widget->children = g_ptr_array_new_with_free_func ((GDestroyNotify) gui_widget_free);
  widget->path = g_strdup (path);
  widget->role = g_strdup (role ? role : "");
  widget->name = g_strdup (name ? name : "");

  if (!role)
    ask_later ((Question){ reading, widget, take_role }, ACCESSIBLE, "GetRoleName", NULL);
  if (!name)
    ask_later ((Question){ reading, widget, take_name }, "org.freedesktop.DBus.Properties", "Get",
               g_variant_new ("(ss)", ACCESSIBLE, "Name"));
  if (name && knows_children (item))
    for (int i = 0; i < item->n_known; i++)
      g_ptr_array_add (widget->children, read_widget (reading, widget, item->children->pdata[i]));
  else
    ask_later ((Question){ reading, widget, take_children }, ACCESSIBLE, "GetChildren", NULL);
  return widget;
}

GuiWidget *
gui_widget_read_tree (Gui *gui, GuiReading manner)
{
  g_autoptr (GVariant) cache = manner == GUI_READ_QUICKLY
                                   ? gui_ask (gui, gui->program_name, "/org/a11y/atspi/cache",
                                              "org.a11y.atspi.Cache", "GetItems", NULL)
                                   : NULL;
  g_autoptr (GHashTable) items =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) item_free);
  Reading reading = { gui, items, 0 };

  if (cache)
    index_cache (items, cache);

  GuiWidget *program = read_widget (&reading, NULL, ROOT_PATH);
  while (reading.n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
  return program;
}

void
gui_widget_free (GuiWidget *widget)
{
  g_ptr_array_unref (widget->children);
  g_free (widget->path);
  g_free (widget->role);
  g_free (widget->name);
  g_free (widget);
}
