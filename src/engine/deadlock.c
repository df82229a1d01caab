/* Finds transactions that wait for each other. Every node that has waiters and no event to come is
 * supposed stuck; those with a way into a node that is not are struck off until none is left to
 * strike. Whatever remains waits in, or for, a cycle. */
#include "engine/kernel.h"

#include "base/i18n.h"

enum
{
  MAX_NODES_LISTED = 8
};

typedef struct
{
  TrzRun *run;
  gboolean *is_stuck;
  guint32 *waits_for; /* by node: one stuck node that it needs */
} Search;

char *
trz_run_list_nodes (const TrzRun *run, const GArray *indices, const char *separator)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < indices->len && g_hash_table_size (listed) <= MAX_NODES_LISTED; i++)
    {
      const TrzElement *node = run->nodes[g_array_index (indices, guint32, i)].element;
      if (!g_hash_table_add (listed, (gpointer) node))
        continue;

      g_autofree char *name = g_hash_table_size (listed) > MAX_NODES_LISTED
                                  ? g_strdup ("…")
                                  : trz_element_describe (node);
      g_string_append_printf (list, "%s%s", list->len ? separator : "", name);
    }
  return g_string_free (list, FALSE);
}

/* Whether the link's condition is false and will stay so. */
static gboolean
is_ruled_out (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  TrzUses settled = run->calendar.length == 0 ? ~TRZ_USES_DRAWS : TRZ_USES_TRANSACTION;

  return link->when && !(link->when->expr->uses & ~settled)
         && trz_run_evaluate (run, link->when, slot) == 0;
}

static guint32 find_obstacle (Search *search, const TrzNode *node, guint port, TrzSlot slot);

/* The stuck node that keeps the transaction from taking the link, or TRZ_NONE. */
static guint32
find_obstacle_at (Search *search, const TrzLink *link, TrzSlot slot)
{
  TrzRun *run = search->run;
  const TrzNode *target = link->to;

  if (trz_node_admits (run, target, slot) != TRZ_ADMITS)
    return search->is_stuck[target->index] ? target->index : TRZ_NONE;

  TrzNodeState *state = trz_node_state (run, target);
  if (!target->is_passage || state->is_searched || run->passage_depth == TRZ_MAX_PASSAGES)
    return TRZ_NONE;

  state->is_searched = TRUE;
  run->passage_depth++;
  guint32 obstacle = find_obstacle (search, target, 0, slot);
  run->passage_depth--;
  state->is_searched = FALSE;
  return obstacle;
}

/* A stuck node that the transaction needs, or TRZ_NONE if it may yet get out of `node`. */
static guint32
find_obstacle (Search *search, const TrzNode *node, guint port, TrzSlot slot)
{
  const TrzExit *exit = &node->exits[port];
  const TrzLink *bound = trz_route_bound_link (search->run, node, slot);
  guint32 found = TRZ_NONE;

  for (guint i = 0; i < exit->n_links; i++)
    {
      const TrzLink *link = exit->links[i];
      if ((bound && link != bound && !link->is_fallback) || is_ruled_out (search->run, link, slot))
        continue;

      guint32 obstacle = find_obstacle_at (search, link, slot);
      if (obstacle != TRZ_NONE)
        found = obstacle;
      else if (node->route != TRZ_ROUTE_ALL || link->is_fallback)
        return TRZ_NONE;
    }
  return found;
}

/* Strikes off the nodes where a waiter has a way out, and returns whether there was one. */
static gboolean
strike_off (Search *search, const GArray *waiters)
{
  gboolean struck = FALSE;

  /* Later nodes first: a line that is free at its end then clears in one sweep. */
  for (guint i = waiters->len; i-- > 0;)
    {
      TrzSlot slot = g_array_index (waiters, TrzSlot, i);
      const TrzTransaction *waiter = trz_transaction (search->run, slot);
      if (!search->is_stuck[waiter->node])
        continue;

      guint32 obstacle =
          find_obstacle (search, &search->run->nodes[waiter->node], waiter->port, slot);
      search->waits_for[waiter->node] = obstacle;
      search->is_stuck[waiter->node] = obstacle != TRZ_NONE;
      struck |= obstacle == TRZ_NONE;
    }
  return struck;
}

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer data)
{
  guint32 first = trz_transaction (data, *(const TrzSlot *) a)->node;
  guint32 second = trz_transaction (data, *(const TrzSlot *) b)->node;

  return (first > second) - (first < second);
}

static GArray *
suppose_stuck (Search *search)
{
  TrzRun *run = search->run;
  GArray *waiters = g_array_new (FALSE, FALSE, sizeof (TrzSlot));

  for (TrzSlot slot = 0; slot < run->n_slots; slot++)
    if (run->transactions[slot].node != TRZ_NONE && (run->transactions[slot].flags & TRZ_WAITS))
      {
        search->is_stuck[run->transactions[slot].node] = TRUE;
        g_array_append_val (waiters, slot);
      }
  for (TrzSlot slot = 0; slot < run->n_slots; slot++)
    if (run->transactions[slot].node != TRZ_NONE && run->transactions[slot].event)
      search->is_stuck[run->transactions[slot].node] = FALSE;
  g_array_sort_with_data (waiters, compare_nodes, run);
  return waiters;
}

static void
report_cycle (const Search *search, guint32 start)
{
  g_autoptr (GArray) cycle = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 node = start;

  do
    g_array_append_val (cycle, node);
  while ((node = search->waits_for[node]) != start);

  g_autofree char *list = trz_run_list_nodes (search->run, cycle, " → ");
  trz_element_report (search->run->nodes[start].element, NULL, search->run->problems,
                      TRZ_SEVERITY_WARNING, "deadlock",
                      _ ("Transactions wait for each other in a circle and can never move: %s. Add "
                         "room to the loop, or a way out of it."),
                      list);
}

void
trz_run_find_deadlocks (TrzRun *run)
{
  guint n_nodes = run->program->n_nodes;
  g_autofree gboolean *is_stuck = g_new0 (gboolean, n_nodes);
  g_autofree guint32 *waits_for = g_new0 (guint32, n_nodes);
  g_autofree guint32 *reached_from = g_new0 (guint32, n_nodes);
  Search search = { run, is_stuck, waits_for };
  g_autoptr (GArray) waiters = suppose_stuck (&search);

  while (strike_off (&search, waiters))
    ;

  for (guint32 start = 0; start < n_nodes; start++)
    {
      guint32 node = start;
      for (; is_stuck[node] && !reached_from[node]; node = waits_for[node])
        reached_from[node] = start + 1;
      if (reached_from[node] == start + 1)
        report_cycle (&search, node);
    }
}
