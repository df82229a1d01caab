/* Keys that stay closed, and keys whose links decide too early. */
#include "analysis/check-private.h"
#include "expr/source.h"
#include "model/references.h"

static void
check_opening (const TrzVertex *key, gboolean is_held, TrzProblems *problems)
{
  if (!trz_element_flag (key->node, "open"))
    trz_vertex_warn (key, NULL, problems, "never-opened",
                     _ ("It starts closed and nothing opens it. Let it start open, or add rels(%u) "
                        "to the action of a node."),
                     key->node->id);
  else if (is_held)
    trz_vertex_warn (key, NULL, problems, "never-opened",
                     _ ("Once it is closed nothing opens it again. Unless that is meant, add "
                        "rels(%u) to the action of a node."),
                     key->node->id);
}

/* As it is written, which also tells an attribute from a variable. */
static char *
spell (const TrzReference *reference)
{
  return g_strconcat (reference->kind == TRZ_REFERENCE_ATTRIBUTE ? "attr." : "", reference->name,
                      NULL);
}

static GHashTable *
list_assigned (const char *action)
{
  g_autoptr (GArray) references = trz_source_list_references (action);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < references->len; i++)
    if (g_array_index (references, TrzReference, i).assigned)
      g_hash_table_add (names, spell (&g_array_index (references, TrzReference, i)));
  return names;
}

/* One of `names` that the expression reads, or NULL. */
static const char *
find_read (const char *expression, GHashTable *names)
{
  g_autoptr (GArray) references = trz_source_list_references (expression ? expression : "");
  const char *found = NULL;

  for (guint i = 0; i < references->len && !found; i++)
    {
      const TrzReference *reference = &g_array_index (references, TrzReference, i);
      g_autofree char *name = reference->kind == TRZ_REFERENCE_NODE ? NULL : spell (reference);

      found = name ? g_hash_table_lookup (names, name) : NULL;
    }
  return found;
}

static void
check_early_choice (const TrzVertex *key, TrzProblems *problems)
{
  static const char *const deciding[] = { "when", "chance", "measure" };
  const char *action = trz_element_get (key->node, "on-enter");

  if (!action || trz_element_flag (key->node, "holds"))
    return;

  g_autoptr (GHashTable) assigned = list_assigned (action);
  const char *name = NULL;
  for (const TrzEdge *edge = key->out; edge && !name; edge = edge->next_out)
    for (guint i = 0; i < G_N_ELEMENTS (deciding) && !name; i++)
      name = find_read (trz_element_get (edge->link, deciding[i]), assigned);

  if (name)
    trz_vertex_warn (key, "on-enter", problems, "late-assignment",
                     _ ("Its links read “%s” before this action sets it. Set it in an earlier "
                        "node, or let the key hold a transaction."),
                     name);
}

void
trz_check_keys (const TrzNetwork *network, TrzProblems *problems)
{
  g_autoptr (GArray) controls = trz_model_list_controls (network->model);
  g_autoptr (GHashTable) held = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) released = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < controls->len; i++)
    {
      const TrzControl *control = &g_array_index (controls, TrzControl, i);
      g_hash_table_add (control->releases ? released : held, GUINT_TO_POINTER (control->key));
    }

  for (guint i = 0; i < network->n_vertices; i++)
    {
      const TrzVertex *vertex = &network->vertices[i];
      gconstpointer id = GUINT_TO_POINTER (vertex->node->id);

      if (vertex->role != TRZ_ROLE_KEY)
        continue;
      if (!g_hash_table_contains (released, id))
        check_opening (vertex, g_hash_table_contains (held, id), problems);
      check_early_choice (vertex, problems);
    }
}
