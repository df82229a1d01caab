/* The general way to move, which every link can take. */
#include "engine/kernel/move.h"

#include "base/hot.h"
#include "base/i18n.h"
#include "engine/resources/pool.h"
#include "engine/statistics/subtotals.h"

enum
{
  /* Beyond the free moves, each transaction may go through this many nodes in one event. */
  MOVES_PER_TRANSACTION = 50,

  /* How long an endless event is watched, to name the nodes of its loop. */
  MOVES_WATCHED = 1000,
};

static TrzMove
describe_move (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link)
{
  const TrzSubject *subject = &trz_transaction (run, slot)->subject;

  return (TrzMove){ trz_now (run), subject->id, subject->family, from, to, link, slot };
}

static G_GNUC_NO_INLINE void
notify_passing (TrzRun *run, TrzSlot slot, const TrzNode *node, const TrzLink *link)
{
  const TrzMove move = describe_move (run, slot, node->index, link->to->index, link->index);

  run->passing_observer (&move, run->observer_data);
}

void
trz_run_notify (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link)
{
  const TrzMove move = describe_move (run, slot, from, to, link);

  if (run->subtotals)
    trz_subtotals_add_move (run, slot, &move);
  run->observer (&move, run->observer_data);
}

void
trz_run_notify_incident (const TrzRun *run, TrzIncidentKind kind, const TrzNode *node, TrzSlot slot,
                         double value)
{
  if (run->incident_observer)
    run->incident_observer (
        &(TrzIncident){ trz_now (run), kind, node->index,
                        slot == TRZ_NONE ? 0 : trz_transaction (run, slot)->subject.id, value },
        run->incident_observer_data);
}

void
trz_visit_tell_readers (TrzRun *run, const TrzNode *node)
{
  TrzNodeState *state = trz_node_state (run, node);

  if (state->stamp != run->events)
    state->min_inside = MIN (state->min_inside, state->inside);
  trz_run_wake_readers (run, &node->readers);
}

void
trz_visit_stay (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->flags & TRZ_IS_PASSING)
    {
      transaction->flags &= ~TRZ_IS_PASSING;
      trz_visit_list (run, node, slot, TRZ_CHECK_ALL);
    }
}

void
trz_run_discard (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->flags & TRZ_IS_PASSING)
    trz_visit_count (run, node, 0, TRZ_CHECK_ALL);
  else
    {
      trz_visit_end (run, node, transaction, TRZ_CHECK_ALL);
      if (node->capacity != TRZ_UNLIMITED)
        trz_run_open (run, node);
    }
  if (run->observer)
    trz_run_notify (run, slot, node->index, TRZ_NONE, TRZ_NONE);
  trz_run_destroy (run, slot);
}

void
trz_run_lose (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  run->lost++;
  if (run->subtotals)
    trz_subtotals_note_loss (run, slot);
  trz_run_discard (run, node, slot);
}

void
trz_run_merge (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  run->merged += !node->is_outside;
  trz_run_discard (run, node, slot);
}

void
trz_run_terminate (TrzRun *run, const TrzNode *node, TrzSlot slot, double amount)
{
  trz_run_tally_lifetime (run, node, slot, trz_run_age (run, slot), TRZ_CHECK_ALL);
  trz_run_discard (run, node, slot);
  trz_run_count (run, amount);
}

gboolean
trz_node_act_and_enter (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_run_evaluate (run, node->on_enter, slot);
  return node->behaviour->enter (run, node, slot);
}

gboolean
trz_run_arrive (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  trz_visit_count_link (run, link, transaction->node, slot, TRZ_CHECK_ALL);
  trz_visit_begin_listed (run, link->to, slot, TRZ_CHECK_ALL);
  trz_node_state (run, link->to)->last_entry = run->serial;
  if (TRZ_UNLIKELY (run->plan))
    trz_pools_take (run, link->to, slot);
  return link->to->enter (run, link->to, slot);
}

void
trz_run_fill (TrzRun *run, const TrzNode *node, double count)
{
  for (gint64 i = (gint64) (count + 0.5); i > 0 && run->state == TRZ_RUN_GOING; i--)
    {
      TrzSlot slot = trz_run_create (run);
      if (slot == TRZ_NONE)
        return;

      trz_run_insert (run, node, slot, TRZ_CHECK_ALL);
      trz_visit_stay (run, node, slot);
      if (node->enter (run, node, slot))
        trz_run_offer (run, node, slot);
    }
}

/* A copy that the route `all` has made takes up room until it leaves, but does no work. */
static void
count_copy (TrzRun *run, const TrzNode *node, int change)
{
  if (node->owns_resource)
    trz_resource_withhold (trz_node_resource (run, node), change);
}

static void
depart_with_extras (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_run_cancel (run, &trz_extras (run, slot)->waking);
  for (guint i = 0; i < node->ending_uses.length; i++)
    trz_pools_give_back (run, node->ending_uses.items[i], slot);
}

void
trz_run_depart (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzTransactionFlags flags = transaction->flags;

  if (TRZ_UNLIKELY (run->program->has_timers))
    depart_with_extras (run, node, slot);
  if (TRZ_UNLIKELY (flags & TRZ_HAS_DRAWN))
    trz_route_unbind (run, slot);
  transaction->ticket++;
  transaction->flags = 0;
  if (flags & TRZ_IS_PASSING)
    trz_visit_count (run, node, 0, TRZ_CHECK_ALL);
  else if (TRZ_UNLIKELY (flags & TRZ_IS_COPY))
    {
      transaction->waited += trz_now (run) - transaction->entered;
      trz_visit_count (run, node, trz_now (run) - transaction->entered, TRZ_CHECK_ALL);
      trz_visit_add_inside (run, node, -1, TRZ_CHECK_ALL);
      count_copy (run, node, -1);
      trz_run_open (run, node);
    }
  else
    {
      if (!(flags & TRZ_IS_PROXY))
        trz_visit_end (run, node, transaction, TRZ_CHECK_ALL);
      trz_node_note_departure (run, node, slot);
    }
}

/* Whether the way that was found before `serial` is still free: nobody has entered along it. */
static gboolean
is_untouched (const TrzRun *run, const TrzLink *link, guint64 serial)
{
  for (guint i = 0; i < TRZ_MAX_PASSAGES && !run->plan; i++)
    {
      const TrzNodeState *state = trz_node_state (run, link->to);

      if (state->last_entry > serial)
        return FALSE;
      if (!link->to->is_passage)
        return TRUE;
      if (link->to->route == TRZ_ROUTE_ALL)
        return FALSE;
      link = &run->program->links[state->planned];
    }
  return FALSE;
}

/* Copies, in link order and chained by `next`, for the links that the route `all` chose besides
 * `first`. */
static TrzSlot
make_copies (TrzRun *run, TrzSlot original, const TrzLink *first)
{
  const TrzNode *node = first->from;
  const TrzExit *exit = &node->exits[first->port];
  TrzSlot head = TRZ_NONE, tail = TRZ_NONE;

  for (guint i = first->position + 1; i < exit->n_regular; i++)
    {
      TrzSlot slot = run->chosen[exit->links[i]->index] ? trz_run_clone (run, original) : TRZ_NONE;
      if (slot == TRZ_NONE)
        continue;

      TrzTransaction *copy = trz_transaction (run, slot);
      trz_visit_begin (run, node, copy, TRZ_IS_COPY);
      trz_visit_add_inside (run, node, 1, TRZ_CHECK_ALL);
      trz_node_state (run, node)->last_entry = run->serial;
      count_copy (run, node, 1);
      copy->mark = TRZ_MARK_WAITING;
      copy->entered = trz_transaction (run, original)->entered;
      copy->waited -= trz_now (run) - copy->entered;
      copy->port = first->port;
      copy->next = TRZ_NONE;
      trz_route_bind (run, slot, exit->links[i]);
      *(tail == TRZ_NONE ? &head : &trz_transaction (run, tail)->next) = slot;
      tail = slot;
      if (run->observer)
        trz_run_notify (run, slot, TRZ_NONE, node->index, TRZ_NONE);
    }
  return head;
}

/* Two links may lead to one place. A copy that finds it taken waits like any other transaction. */
static void
send_copies (TrzRun *run, const TrzNode *node, TrzSlot slot, guint64 chosen_at)
{
  while (slot != TRZ_NONE && run->state == TRZ_RUN_GOING)
    {
      const TrzLink *link = trz_route_bound_link (run, node, slot);
      TrzSlot next = trz_transaction (run, slot)->next;

      if (!is_untouched (run, link, chosen_at) && !trz_route_can_enter (run, link, slot))
        trz_run_block (run, node, slot);
      else if (trz_move_cross (run, slot, link))
        trz_agenda_add_first (run, slot);
      slot = next;
    }
}

/* Leaves the node, up to and with the link's action. Returns the copies that are to follow. */
static TrzSlot
set_out (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  const TrzNode *node = link->from;
  gboolean is_copy = trz_transaction (run, slot)->flags & TRZ_IS_COPY;
  TrzSlot copies = TRZ_NONE;

  if (link->is_jump)
    {
      trz_run_depart (run, &run->nodes[trz_transaction (run, slot)->node], slot);
      return TRZ_NONE;
    }

  if (node->on_leave && !is_copy)
    trz_run_evaluate (run, node->on_leave, slot);
  if (link->route == TRZ_ROUTE_ROTATE && !link->is_fallback)
    trz_node_state (run, node)->turns[link->port] = link->position + 1;
  if (node->feeds_pull)
    trz_pull_note_move (run, link);
  trz_run_depart (run, node, slot);
  if (link->route == TRZ_ROUTE_ALL && !link->is_fallback && !is_copy)
    copies = make_copies (run, slot, link);
  if (link->on_pass && run->passing_observer)
    notify_passing (run, slot, node, link);
  if (link->on_pass)
    trz_run_evaluate (run, link->on_pass, slot);
  return copies;
}

gboolean
trz_move_cross (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  const TrzNode *node = link->from, *target = link->to;
  guint64 chosen_at = run->serial;
  TrzSlot copies = set_out (run, slot, link);
  gboolean is_ready = trz_run_arrive (run, link, slot);

  if (target->is_passage && run->state == TRZ_RUN_GOING)
    is_ready =
        trz_move_cross (run, slot, &run->program->links[trz_node_state (run, target)->planned]);
  if (copies == TRZ_NONE)
    return is_ready;

  /* Every copy gets the place that it was promised before any goes further. */
  if (is_ready)
    trz_agenda_add_first (run, slot);
  send_copies (run, node, copies, chosen_at);
  return FALSE;
}

void
trz_move_suspect_loop (TrzRun *run, const TrzNode *node)
{
  gint64 excess = -run->moves_left - (gint64) run->n_slots * MOVES_PER_TRANSACTION;

  if (excess < 0 && !run->suspects)
    return;
  if (!run->suspects)
    run->suspects = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_array_append_val (run->suspects, node->index);
  if (run->suspects->len < MOVES_WATCHED)
    return;

  g_autofree char *loop = trz_run_list_nodes (run, run->suspects, ", ");
  trz_run_fail (run, node->element, NULL, "no-progress",
                _ ("Transactions keep moving while no time passes, through: %s. Give the loop a "
                   "delay or a way out."),
                loop);
}

TRZ_HOT static const TrzNode *
move_along (TrzRun *run, const TrzNode *node, const TrzLink *link, TrzSlot slot)
{
  trz_move_count (run, node);
  if (!link->short_cuts.is_direct)
    return trz_move_cross (run, slot, link) ? &run->nodes[trz_transaction (run, slot)->node] : NULL;

  if (trz_transaction (run, slot)->flags == TRZ_IS_PASSING)
    trz_visit_count (run, node, 0, TRZ_CHECK_ALL);
  else
    trz_move_depart (run, node, slot, TRZ_CHECK_ALL);
  return trz_move_arrive (run, node, link, slot, TRZ_CHECK_ALL);
}

const TrzNode *
trz_move_step (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzLink *link = trz_route_find (run, node, slot);

  if (link)
    return move_along (run, node, link, slot);
  trz_run_block (run, node, slot);
  return NULL;
}

/* trz_move_on(), not inline. */
static void
move_on (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  while (node && !trz_move_must_stop (run, node, slot))
    node = trz_move_step (run, node, slot);
}

void
trz_run_travel (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  const TrzNode *node = &run->nodes[trz_transaction (run, slot)->node];

  move_on (run, move_along (run, node, link, slot), slot);
}

/* Those whose turn has not come when the event ends must be found in their nodes. */
static void
list_passing (TrzRun *run)
{
  for (const TrzRank *turn = run->agenda.ranks; turn < run->agenda.ranks + run->agenda.length;
       turn++)
    if (turn->item < TRZ_ITEM_RESOURCE && !trz_run_is_stale (run, turn))
      trz_visit_stay (run, &run->nodes[trz_transaction (run, turn->item)->node], turn->item);
}

TrzSlot
trz_move_take_turns (TrzRun *run)
{
  for (;;)
    {
      TrzSlot slot = TRZ_NONE;

      if (run->woken_station && run->agenda.length == 0 && run->state == TRZ_RUN_GOING)
        slot = trz_station_serve_woken (run);
      else if (run->woken_station)
        trz_station_give_way (run);
      else if (run->agenda.length == 0)
        return TRZ_NONE;
      else if (run->state != TRZ_RUN_GOING
               || (run->dialect_state && trz_run_is_outranked (run, -run->agenda.ranks->key)))
        {
          list_passing (run);
          return TRZ_NONE;
        }
      else
        {
          TrzRank turn = trz_heap_pop (&run->agenda);

          if (turn.item >= TRZ_ITEM_RESOURCE)
            trz_run_take_turn (run, turn);
          else if (!trz_run_is_stale (run, &turn))
            slot = turn.item;
        }
      if (slot != TRZ_NONE)
        return slot;
    }
}

void
trz_run_move (TrzRun *run, TrzSlot slot)
{
  run->moves_left = TRZ_FREE_MOVES;
  for (; slot != TRZ_NONE; slot = trz_move_take_turns (run))
    move_on (run, &run->nodes[trz_transaction (run, slot)->node], slot);
}

void
trz_run_settle (TrzRun *run)
{
  TrzSlot slot = trz_move_take_turns (run);

  if (slot != TRZ_NONE)
    trz_run_move (run, slot);
}
