/* Choosing a link. */
#include "engine/kernel/kernel.h"

#include "base/i18n.h"
#include "engine/compile/chances.h"
#include "engine/resources/pool.h"

#include <math.h>

const TrzLink *
trz_route_bound_link (const TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  for (guint32 i = trz_transaction (run, slot)->draws; i != TRZ_NONE;)
    {
      const TrzDraw *draw = &g_array_index (run->draws, TrzDraw, i);
      const TrzLink *link = &run->program->links[draw->link];

      if (link->from == node)
        return link;
      i = draw->next;
    }
  return NULL;
}

void
trz_route_bind (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (run->free_draw == TRZ_NONE)
    {
      run->free_draw = run->draws->len;
      g_array_append_vals (run->draws, &(TrzDraw){ .next = TRZ_NONE }, 1);
    }

  guint32 index = run->free_draw;
  TrzDraw *draw = &g_array_index (run->draws, TrzDraw, index);
  run->free_draw = draw->next;
  *draw = (TrzDraw){ link->index, transaction->draws };
  transaction->draws = index;
  transaction->flags |= TRZ_HAS_DRAWN;
}

void
trz_route_unbind (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  while (transaction->draws != TRZ_NONE)
    {
      guint32 index = transaction->draws;
      TrzDraw *draw = &g_array_index (run->draws, TrzDraw, index);

      transaction->draws = draw->next;
      draw->next = run->free_draw;
      run->free_draw = index;
    }
  transaction->flags &= ~TRZ_HAS_DRAWN;
}

static const TrzLink *
pick_by_constant_chances (const TrzExit *exit, double u)
{
  guint low = 0, high = exit->n_regular - 1;
  double point = u * exit->links[high]->chance_up_to;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      if (exit->links[middle]->chance_up_to > point)
        high = middle;
      else
        low = middle + 1;
    }
  return exit->links[low];
}

static const TrzLink *
pick_by_varying_chances (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzExit *exit,
                         double u)
{
  const TrzLink *picked = NULL, *rest = NULL, *last_possible = exit->links[0];
  double sum = 0;

  for (guint i = 0; i < exit->n_regular; i++)
    {
      const TrzLink *link = exit->links[i];
      double chance = link->chance ? trz_run_evaluate_amount (run, link->chance, slot) : 0;

      sum += chance;
      rest = link->chance ? rest : link;
      last_possible = chance > 0 ? link : last_possible;
      if (!picked && u < sum)
        picked = link;
    }

  g_autofree char *fault = trz_chances_find_fault (sum, rest != NULL);
  if (fault)
    trz_run_fail (run, node->element, "route", "bad-chances", "%s", fault);
  return picked ? picked : rest ? rest : last_possible;
}

const TrzLink *
trz_route_draw (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzExit *exit)
{
  const TrzLink *link = trz_route_bound_link (run, node, slot);

  if (link || exit->n_regular == 0)
    return link;

  double u = trz_stream_next (&run->context.streams[node->stream + 1]);
  link = exit->has_varying_chances ? pick_by_varying_chances (run, node, slot, exit, u)
                                   : pick_by_constant_chances (exit, u);
  trz_route_bind (run, slot, link);
  return link;
}

static const TrzLink *choose (TrzRun *run, const TrzNode *node, TrzSlot slot, guint port);

static gboolean
can_cross (TrzRun *run, const TrzNode *passage, TrzSlot slot)
{
  TrzNodeState *state = trz_node_state (run, passage);

  if (state->is_searched || run->passage_depth == TRZ_MAX_PASSAGES)
    {
      trz_run_fail (run, passage->element, NULL, "no-progress", "%s",
                    _ ("It is in a loop, or too long a chain, of nodes that store nothing. Put a "
                       "queue or a delay among them."));
      return FALSE;
    }

  state->is_searched = TRUE;
  run->passage_depth++;
  const TrzLink *onward = choose (run, passage, slot, 0);
  run->passage_depth--;
  state->is_searched = FALSE;

  if (onward && !run->is_asking_rivals)
    state->planned = onward->index;
  return onward != NULL;
}

static inline guint
plan_length (const TrzRun *run)
{
  return TRZ_UNLIKELY (run->plan) ? run->plan->len : 0;
}

static inline void
cut_plan (TrzRun *run, guint length)
{
  if (TRZ_UNLIKELY (run->plan))
    g_array_set_size (run->plan, length);
}

/* It adds to the plan, which the caller cuts back unless it takes the link. */
static gboolean
can_enter (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  const TrzNode *target = link->to;

  if (trz_node_admits (run, target, slot) != TRZ_ADMITS
      || (TRZ_UNLIKELY (run->plan) && trz_plan_add_link (run, link, slot)))
    return FALSE;
  if (target->is_passage)
    return run->state == TRZ_RUN_GOING && can_cross (run, target, slot);
  return target->pull == TRZ_PULL_NONE || !trz_pull_prefers_rival (run, link, slot);
}

gboolean
trz_route_can_enter (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  const gboolean can = can_enter (run, link, slot);

  cut_plan (run, 0);
  return can;
}

static gboolean
holds (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  return !link->when || trz_run_evaluate (run, link->when, slot) != 0
         || (link->compares_clock && run->is_waking && trz_waking_lets_pass (run, link, slot));
}

static gboolean
is_usable (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  const guint planned = plan_length (run);

  if (holds (run, link, slot) && can_enter (run, link, slot))
    return TRUE;
  cut_plan (run, planned);
  return FALSE;
}

static const TrzLink *
first_usable (TrzRun *run, const TrzExit *exit, guint start, guint end, TrzSlot slot)
{
  for (guint i = start; i < end; i++)
    if (is_usable (run, exit->links[i], slot))
      return exit->links[i];
  return NULL;
}

/* The lowest score wins. */
static double
score (TrzRun *run, TrzRoute route, const TrzLink *link, TrzSlot slot)
{
  const TrzNodeState *target = trz_node_state (run, link->to);

  if (route == TRZ_ROUTE_LEAST || route == TRZ_ROUTE_MOST)
    {
      double measure = link->measure ? trz_run_evaluate (run, link->measure, slot) : target->inside;
      return route == TRZ_ROUTE_LEAST ? measure : -measure;
    }
  if (target->inside > 0)
    return INFINITY;
  return route == TRZ_ROUTE_IDLE_LONGEST ? target->changed : -target->changed;
}

static const TrzLink *
best_usable (TrzRun *run, TrzRoute route, const TrzExit *exit, TrzSlot slot)
{
  const TrzLink *best = NULL;
  const guint planned = plan_length (run);
  double best_score = 0;

  for (guint i = 0; i < exit->n_regular; i++)
    {
      const TrzLink *link = exit->links[i];
      if (!is_usable (run, link, slot))
        continue;

      cut_plan (run, planned);

      double link_score = score (run, route, link, slot);
      if (!best || link_score < best_score)
        {
          best = link;
          best_score = link_score;
        }
    }

  /* The plan must be that of the best, and not of the last that was tried. */
  return best && run->plan && !can_enter (run, best, slot) ? NULL : best;
}

static const TrzLink *
all_usable (TrzRun *run, const TrzExit *exit, TrzSlot slot)
{
  const guint planned = plan_length (run);
  const guint32 taker = run->taker;
  const TrzLink *first = NULL;

  for (guint i = 0; i < exit->n_regular; i++)
    {
      const TrzLink *link = exit->links[i];
      gboolean is_chosen = holds (run, link, slot);

      /* The first link takes the transaction, and the others copies, which hold no units. */
      run->taker = first ? plan_length (run) + 1 : taker;
      gboolean is_refused = is_chosen && !can_enter (run, link, slot);
      run->taker = taker;

      if (is_refused)
        {
          cut_plan (run, planned);
          return NULL;
        }
      if (!run->is_asking_rivals)
        run->chosen[link->index] = is_chosen;
      if (is_chosen && !first)
        first = link;
    }
  return first;
}

static const TrzLink *
choose_regular (TrzRun *run, const TrzNode *node, TrzSlot slot, guint port)
{
  const TrzExit *exit = &node->exits[port];
  guint turn = trz_node_state (run, node)->turns[port];
  const TrzLink *link;

  switch (exit->route)
    {
    case TRZ_ROUTE_FIRST:
      return first_usable (run, exit, 0, exit->n_regular, slot);
    case TRZ_ROUTE_RANDOM:
      link = trz_route_draw (run, node, slot, exit);
      return link && is_usable (run, link, slot) ? link : NULL;
    case TRZ_ROUTE_ROTATE:
      link = first_usable (run, exit, turn, exit->n_regular, slot);
      return link ? link : first_usable (run, exit, 0, turn, slot);
    case TRZ_ROUTE_ALL:
      return all_usable (run, exit, slot);
    default:
      return best_usable (run, exit->route, exit, slot);
    }
}

static const TrzLink *
choose (TrzRun *run, const TrzNode *node, TrzSlot slot, guint port)
{
  const TrzExit *exit = trz_route_exit (run, node, slot, port);
  const TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzLink *link;

  if (port == TRZ_PORT_JUMP)
    link = first_usable (run, exit, 0, 1, slot);
  else if (TRZ_UNLIKELY (transaction->flags & TRZ_IS_COPY) && transaction->node == node->index)
    {
      link = trz_route_bound_link (run, node, slot);
      link = can_enter (run, link, slot) ? link : NULL;
    }
  else if (!(link = choose_regular (run, node, slot, port)))
    link = first_usable (run, exit, exit->n_regular, exit->n_links, slot);
  return run->state == TRZ_RUN_GOING ? link : NULL;
}

const TrzLink *
trz_route_choose (TrzRun *run, const TrzNode *node, TrzSlot slot, guint port)
{
  if (TRZ_LIKELY (!run->plan))
    return choose (run, node, slot, port);

  /* A pulling node asks about a rival in the middle of another's search. */
  const guint start = run->plan_start;
  const guint32 taker = run->taker;

  run->plan_start = run->plan->len;
  run->taker = 0;
  const TrzLink *link = choose (run, node, slot, port);
  cut_plan (run, run->plan_start);
  run->plan_start = start;
  run->taker = taker;
  return link;
}

static gboolean
is_passage_shut (TrzRun *run, const TrzNode *passage, TrzSlot slot)
{
  const TrzExit *exit = &passage->exits[0];
  TrzNodeState *state = trz_node_state (run, passage);
  gboolean is_shut = TRUE;

  /* Leave it to the real search, which reports the loop. */
  if (state->is_searched || run->passage_depth == TRZ_MAX_PASSAGES)
    return FALSE;

  state->is_searched = TRUE;
  run->passage_depth++;
  for (guint i = 0; i < exit->n_links && is_shut; i++)
    is_shut = trz_route_is_shut (run, &run->program->wait_points[exit->links[i]->wait_point], slot);
  run->passage_depth--;
  state->is_searched = FALSE;
  return is_shut;
}

gboolean
trz_route_is_shut (TrzRun *run, const TrzWaitPoint *point, TrzSlot slot)
{
  const TrzSetting *when = point->link ? point->link->when : NULL;

  /* Under the route `all`, a condition that turns false can be what lets a transaction go. */
  if (when && point->link->route == TRZ_ROUTE_ALL)
    return FALSE;
  if (trz_node_admits (run, point->node, slot) == TRZ_REFUSES_ALL
      || (run->plan && trz_pools_refuse_all (run, point->node)))
    return TRUE;

  /* Those that wait for the clock are all tried, which sets their timers. */
  if (when && !point->link->compares_clock
      && !(when->expr->uses & (TRZ_USES_TRANSACTION | TRZ_USES_DRAWS))
      && !holds (run, point->link, slot))
    return TRUE;
  return point->node->is_passage && is_passage_shut (run, point->node, slot);
}
