/* The wait points. A blocked transaction waits at the wait point of each link that it might take.
 * Whatever may open a wait point puts it on the agenda, where it has the turn of its best waiter.
 */
#include "engine/kernel/dialect.h"
#include "engine/kernel/kernel.h"
#include "engine/resources/pool.h"
#include "engine/resources/station.h"

#include <math.h>

TrzWaitList
trz_wait_list_copy (const TrzWaitList *list)
{
  return (TrzWaitList){ trz_heap_copy (&list->waiters), trz_heap_copy (&list->passed_over),
                        list->least_units };
}

void
trz_wait_list_clear (TrzWaitList *list)
{
  if (list->waiters.ranks)
    trz_heap_free (&list->waiters);
  if (list->passed_over.ranks)
    trz_heap_free (&list->passed_over);
  *list = (TrzWaitList){ 0 };
}

gsize
trz_wait_list_size (const TrzWaitList *list)
{
  return (list->waiters.length + list->passed_over.length) * sizeof (TrzRank);
}

static inline void
wait_at (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  trz_wait_list_add (run, &run->wait_points[link->wait_point].list, slot,
                     trz_transaction (run, slot)->ready);
}

static void
wait_at_links (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzExit *exit = trz_route_exit (run, node, slot, transaction->port);
  guint start = 0;

  transaction->flags |= TRZ_WAITS;
  if (transaction->flags & TRZ_IS_COPY)
    {
      wait_at (run, trz_route_bound_link (run, node, slot), slot);
      return;
    }
  if (exit->route == TRZ_ROUTE_RANDOM && exit->n_regular > 0)
    {
      wait_at (run, trz_route_draw (run, node, slot, exit), slot);
      start = exit->n_regular;
    }
  for (guint i = start; i < exit->n_links; i++)
    wait_at (run, exit->links[i], slot);
}

static void
start_waiting (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzExit *exit = trz_route_exit (run, node, slot, trz_transaction (run, slot)->port);
  const TrzLink *sole = trz_exit_sole_link (exit);

  if (run->state == TRZ_RUN_FAILED)
    return;
  if (sole && sole->to->behaviour->takes_units)
    trz_resource_wait (run, trz_own_state (run, sole->to), slot);
  else if (exit->n_links == 0 && node->element->type->dialect)
    run->program->dialect->dead_end (run, node);
  else if (!node->short_cuts.server || exit != node->exits)
    wait_at_links (run, node, slot);
}

void
trz_run_block (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzTransactionFlags flags = transaction->flags;

  trz_visit_stay (run, node, slot);
  if (node->behaviour->keeps && !(flags & TRZ_IS_COPY) && !node->behaviour->keeps (run, node, slot))
    return;

  transaction->mark = TRZ_MARK_BLOCKED;
  if (TRZ_UNLIKELY (run->program->compares_clock))
    trz_waking_set (run, node, slot);
  if (flags & TRZ_WAITS)
    return;

  transaction->flags |= TRZ_WAITS;
  if (run->program->refusal_flag != TRZ_NONE)
    transaction->attributes[run->program->refusal_flag] = 1;
  start_waiting (run, node, slot);
}

void
trz_agenda_add (TrzRun *run, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);

  trz_heap_push (&run->agenda, (TrzRank){ -transaction->subject.priority, transaction->ready, slot,
                                          transaction->ticket });
}

void
trz_run_offer (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (node->short_cuts.server)
    {
      trz_station_offer (run, node, slot);
      return;
    }

  trz_agenda_add (run, slot);

  /* A pulling node finds out at the wait points who offers it something. */
  if (TRZ_UNLIKELY (node->feeds_pull))
    wait_at_links (run, node, slot);
}

void
trz_agenda_add_first (TrzRun *run, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);

  trz_heap_push (&run->agenda,
                 (TrzRank){ -INFINITY, transaction->ready, slot, transaction->ticket });
}

/* Gives the wait point the turn of its best waiter, in place of any turn that it had. */
static void
add_to_agenda (TrzRun *run, guint32 index)
{
  TrzWaitPointState *point = &run->wait_points[index];

  point->ticket++;
  if (!trz_run_trim (run, &point->list.waiters))
    {
      trz_wait_list_rewind (&point->list);
      return;
    }

  const TrzRank *best = point->list.waiters.ranks;
  trz_heap_push (&run->agenda,
                 (TrzRank){ best->key, best->serial, index | TRZ_ITEM_WAIT_POINT, point->ticket });
}

static void
wake_one (TrzRun *run, guint32 index)
{
  trz_wait_list_rewind (&run->wait_points[index].list);
  if (run->wait_points[index].list.waiters.length > 0)
    add_to_agenda (run, index);
}

static G_GNUC_NO_INLINE void
wake_behind (TrzRun *run, guint32 index)
{
  GArray *pending = run->waking;
  guint64 visit = ++run->serial;

  for (guint next = 0;; index = g_array_index (pending, guint32, next++))
    {
      const TrzWaitPoints *behind = &run->program->wait_points[index].behind;
      for (const guint32 *point = behind->indices; point < behind->indices + behind->length;
           point++)
        if (run->wait_points[*point].visit != visit)
          {
            run->wait_points[*point].visit = visit;
            wake_one (run, *point);
            if (run->program->wait_points[*point].behind.length > 0)
              g_array_append_vals (pending, point, 1);
          }
      if (next == pending->len)
        break;
    }
  g_array_set_size (pending, 0);
}

void
trz_run_wake (TrzRun *run, guint32 point)
{
  if (run->wait_points[point].list.waiters.length > 0
      || run->wait_points[point].list.passed_over.length > 0)
    wake_one (run, point);
  if (run->program->wait_points[point].behind.length > 0)
    wake_behind (run, point);
}

void
trz_run_open (TrzRun *run, const TrzNode *node)
{
  if (node->short_cuts.queue)
    trz_station_wake (run, node->short_cuts.queue);
  else
    trz_run_wake (run, node->index);
}

void
trz_run_wake_readers (TrzRun *run, const TrzWaitPoints *readers)
{
  for (guint i = 0; i < readers->length; i++)
    trz_run_wake (run, readers->indices[i]);
}

static void
try_best_waiter (TrzRun *run, guint32 index)
{
  TrzWaitPointState *point = &run->wait_points[index];
  TrzRank waiter = trz_heap_pop (&point->list.waiters);
  const TrzNode *node = &run->nodes[trz_transaction (run, waiter.item)->node];

  if (TRZ_UNLIKELY (trz_transaction (run, waiter.item)->mark == TRZ_MARK_STOPPED))
    {
      if (!node->behaviour->retry (run, node, waiter.item))
        trz_heap_push (&point->list.passed_over, waiter);
      return;
    }

  const TrzLink *link = trz_route_find (run, node, waiter.item);

  if (!link && run->program->compares_clock)
    trz_waking_set (run, node, waiter.item);

  /* The next waiter overtakes this one if that lowers its priority on the way. */
  if (link && run->dialect_state && trz_run_trim (run, &point->list.waiters))
    add_to_agenda (run, index);
  if (link)
    trz_run_travel (run, waiter.item, link);
  else
    trz_heap_push (&point->list.passed_over, waiter);
}

static void
try_waiters (TrzRun *run, const TrzRank *turn)
{
  guint32 index = turn->item & ~TRZ_ITEM_WAIT_POINT;
  TrzWaitPointState *point = &run->wait_points[index];

  if (turn->ticket != point->ticket)
    return;

  /* If the best waiter has gone meanwhile, the next one has a later turn. */
  if (trz_run_trim (run, &point->list.waiters) && point->list.waiters.ranks->serial == turn->serial)
    {
      /* With one waiter, trying it costs no more than asking. */
      if (point->list.waiters.length > 1
          && trz_route_is_shut (run, &run->program->wait_points[index],
                                point->list.waiters.ranks->item))
        {
          trz_wait_list_rewind (&point->list);
          return;
        }
      try_best_waiter (run, index);
    }
  add_to_agenda (run, index);
}

void
trz_run_take_turn (TrzRun *run, TrzRank turn)
{
  if (turn.item & TRZ_ITEM_WAIT_POINT)
    {
      try_waiters (run, &turn);
      return;
    }

  const TrzNode *node = &run->nodes[turn.item & ~TRZ_ITEM_RESOURCE];
  if (node->element->type->role == TRZ_ROLE_POOL)
    trz_repairs_start (run);
  else if (trz_resource_restore (run, trz_node_resource (run, node)))
    trz_resource_pass_on (run, trz_node_resource (run, node));
}
