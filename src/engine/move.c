/* The moves that take more than a plain link. */
#include "engine/move.h"

#include "base/i18n.h"

enum
{
  /* Beyond the free moves, each transaction may go through this many nodes in one event. */
  MOVES_PER_TRANSACTION = 50,

  /* How long an endless event is watched, to name the nodes of its loop. */
  MOVES_WATCHED = 1000,
};

void
trz_run_notify (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link)
{
  const TrzSubject *subject = &trz_transaction (run, slot)->subject;
  TrzMove move = { trz_now (run), subject->id, subject->family, from, to, link };

  run->observer (&move, run->observer_data);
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
trz_run_insert (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_visit_begin (run, node, trz_node_state (run, node), trz_transaction (run, slot));
  trz_visit_lodge (run, node, trz_node_state (run, node), slot);
  if (G_UNLIKELY (run->observer))
    trz_run_notify (run, slot, TRZ_NONE, node->index, TRZ_NONE);
}

void
trz_run_take_out (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_visit_take_out (run, node, trz_node_state (run, node), trz_transaction (run, slot));
  if (node->capacity != TRZ_UNLIMITED)
    trz_run_open (run, node);
}

gboolean
trz_run_welcome (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (node->on_enter)
    trz_run_evaluate (run, node->on_enter, slot);
  if (!node->behaviour->is_line)
    return node->behaviour->enter (run, node, slot);

  TrzSlot head = trz_node_state (run, node)->first;
  return head == TRZ_NONE || head == slot;
}

void
trz_run_fill (TrzRun *run, const TrzNode *node, double count)
{
  for (gint64 i = (gint64) (count + 0.5); i > 0 && run->state == TRZ_RUN_GOING; i--)
    {
      TrzSlot slot = trz_run_create (run);
      if (slot == TRZ_NONE)
        return;

      trz_run_insert (run, node, slot);
      if (trz_run_welcome (run, node, slot))
        trz_run_offer (run, node, slot);
    }
}

gboolean
trz_move_depart_oddly (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzTransactionFlags flags)
{
  TrzNodeState *state = trz_node_state (run, node);

  if (flags & TRZ_HAS_DRAWN)
    trz_route_unbind (run, slot);
  if (flags & TRZ_IS_PASSING)
    trz_visit_tally (run, node, state, 0);
  else if (flags & TRZ_IS_COPY)
    {
      trz_visit_count_out (run, node, state, trz_transaction (run, slot)->entered);
      trz_run_open (run, node);
    }
  else if (!(flags & TRZ_IS_PROXY))
    trz_visit_take_out (run, node, state, trz_transaction (run, slot));
  return !(flags & (TRZ_IS_PASSING | TRZ_IS_COPY));
}

/* Whether the way that was found before `serial` is still free: nobody has entered along it. */
static gboolean
is_untouched (const TrzRun *run, const TrzLink *link, guint64 serial)
{
  for (guint i = 0; i < TRZ_MAX_PASSAGES; i++)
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
      TrzNodeState *state = trz_node_state (run, node);
      trz_visit_begin (run, node, state, copy);
      trz_visit_account (run, node, state);
      state->inside++;
      copy->entered = trz_transaction (run, original)->entered;
      copy->flags = TRZ_IS_COPY;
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
        trz_run_hurry (run, slot);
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
      trz_move_depart (run, &run->nodes[trz_transaction (run, slot)->node], slot);
      return TRZ_NONE;
    }

  if (node->on_leave && !is_copy)
    trz_run_evaluate (run, node->on_leave, slot);
  if (node->route == TRZ_ROUTE_ROTATE && !link->is_fallback)
    trz_node_state (run, node)->turns[link->port] = link->position + 1;
  if (node->feeds_pull)
    trz_pull_note_move (run, link);
  trz_move_depart (run, node, slot);
  if (node->route == TRZ_ROUTE_ALL && !link->is_fallback && !is_copy)
    copies = make_copies (run, slot, link);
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
  gboolean is_ready = trz_move_arrive (run, link, slot, FALSE);

  if (target->is_passage && run->state == TRZ_RUN_GOING)
    is_ready =
        trz_move_cross (run, slot, &run->program->links[trz_node_state (run, target)->planned]);
  if (copies == TRZ_NONE)
    return is_ready;

  /* Every copy gets the place that it was promised before any goes further. */
  if (is_ready)
    trz_run_hurry (run, slot);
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

void
trz_run_travel (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  if (G_UNLIKELY (--run->moves_left < 0))
    trz_move_suspect_loop (run, link->from);
  if (link->is_plain ? trz_move_along (run, link->from, slot, link)
                     : trz_move_cross (run, slot, link))
    trz_move_on (run, slot);
}

gboolean
trz_run_step_along (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  if (!link->is_plain)
    return trz_move_cross (run, slot, link);

  trz_move_depart (run, link->from, slot);
  return trz_move_arrive (run, link, slot, FALSE);
}

TrzSlot
trz_move_next_mover (TrzRun *run)
{
  for (;;)
    {
      if (run->called)
        trz_run_give_turn (run, trz_node_state (run, g_steal_pointer (&run->called))->first);
      if (run->agenda.length == 0 || run->state != TRZ_RUN_GOING)
        return TRZ_NONE;

      TrzRank turn = trz_heap_pop (&run->agenda);
      if (turn.item & (TRZ_ITEM_GATE | TRZ_ITEM_NODE))
        trz_run_take_turn (run, turn);
      else if (!trz_run_is_stale (run, &turn))
        return turn.item;
    }
}

void
trz_run_move (TrzRun *run, TrzSlot slot)
{
  run->moves_left = TRZ_FREE_MOVES;
  trz_move_all (run, slot);
}

void
trz_run_settle (TrzRun *run)
{
  TrzSlot slot = trz_move_next_mover (run);

  if (slot != TRZ_NONE)
    trz_run_move (run, slot);
}
