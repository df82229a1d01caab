/* Taking a transaction out of one node and into the next. */
#include "engine/kernel.h"

#include "base/i18n.h"

enum
{
  /* Beyond the free moves, each transaction may go through this many nodes in one event. */
  MOVES_PER_TRANSACTION = 50,

  /* How long an endless event is watched, to name the nodes of its loop. */
  MOVES_WATCHED = 1000,
};

static G_GNUC_NO_INLINE void
notify (TrzRun *run, TrzSlot slot, guint32 from, guint32 to, guint32 link)
{
  const TrzSubject *subject = &trz_transaction (run, slot)->subject;
  TrzMove move = { trz_now (run), subject->id, subject->family, from, to, link };

  run->observer (&move, run->observer_data);
}

/* Call before `inside` changes. Extremes are those at the ends of events, so they are brought up to
 * date by the first change of a later event, when the area is too. */
static inline void
account (TrzRun *run, const TrzNode *node, TrzNodeState *state)
{
  if (state->stamp != run->events)
    {
      state->stamp = run->events;
      state->max_inside = MAX (state->max_inside, state->inside);
      state->min_inside = MIN (state->min_inside, state->inside);
      if (G_UNLIKELY (run->recorder))
        trz_recorder_add_level (run->recorder, node->index, state->inside, trz_now (run));
      state->area = trz_node_area (state, trz_now (run));
      state->changed = trz_now (run);
    }
  if (G_UNLIKELY (node->readers.length > 0))
    trz_run_wake_readers (run, &node->readers);
}

static inline void
count_in (TrzRun *run, const TrzNode *node, TrzNodeState *state, TrzTransaction *transaction)
{
  account (run, node, state);
  state->inside++;
  transaction->node = node->index;
  transaction->entered = trz_now (run);
  transaction->ready = state->last_entry = ++run->serial;
  transaction->mark = TRZ_MARK_WAITING;
}

static inline void
count_out (TrzRun *run, const TrzNode *node, TrzNodeState *state, const TrzTransaction *transaction)
{
  double stay = trz_now (run) - transaction->entered;

  account (run, node, state);
  state->inside--;
  state->left++;
  if (stay > 0)
    trz_tally_add (&state->stays, stay);
  if (G_UNLIKELY (run->recorder) && !(node->element->type->traits & TRZ_TRAIT_LIFETIMES))
    trz_recorder_add_time (run->recorder, node->index, stay, trz_now (run));
}

static inline void
put_in (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzNodeState *state = trz_node_state (run, node);
  TrzTransaction *transaction = trz_transaction (run, slot);

  count_in (run, node, state, transaction);
  transaction->next = TRZ_NONE;
  transaction->previous = state->last;
  *(state->last == TRZ_NONE ? &state->first : &trz_transaction (run, state->last)->next) = slot;
  state->last = slot;
}

static inline void
take_out (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzNodeState *state = trz_node_state (run, node);
  const TrzTransaction *transaction = trz_transaction (run, slot);
  TrzSlot previous = transaction->previous, next = transaction->next;

  *(previous == TRZ_NONE ? &state->first : &trz_transaction (run, previous)->next) = next;
  *(next == TRZ_NONE ? &state->last : &trz_transaction (run, next)->previous) = previous;
  count_out (run, node, state, transaction);
}

void
trz_run_insert (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  put_in (run, node, slot);
  if (G_UNLIKELY (run->observer))
    notify (run, slot, TRZ_NONE, node->index, TRZ_NONE);
}

void
trz_run_discard (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  take_out (run, node, slot);
  if (G_UNLIKELY (run->observer))
    notify (run, slot, node->index, TRZ_NONE, TRZ_NONE);
  trz_run_release (run, slot);
}

static inline gboolean
welcome (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (node->on_enter)
    trz_run_evaluate (run, node->on_enter, slot);
  return node->behaviour->enter (run, node, slot);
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
      if (welcome (run, node, slot))
        trz_run_offer (run, node, slot);
    }
}

static inline void
depart (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzTransactionFlags flags = transaction->flags;

  if (G_UNLIKELY (flags & TRZ_HAS_DRAWN))
    trz_route_unbind (run, slot);
  transaction->ticket++;
  transaction->flags = 0;
  transaction->port = 0;

  if (G_UNLIKELY (flags & TRZ_IS_COPY))
    {
      count_out (run, node, trz_node_state (run, node), transaction);
      if (node->behaviour->admits)
        trz_run_open (run, node);
      return;
    }
  if (G_LIKELY (!(flags & TRZ_IS_PROXY)))
    take_out (run, node, slot);
  if (node->behaviour->leave)
    node->behaviour->leave (run, node, slot);
}

/* Returns whether the transaction is ready to go on. */
static inline gboolean
arrive (TrzRun *run, const TrzLink *link, TrzSlot slot)
{
  run->passes[link->index]++;
  if (G_UNLIKELY (run->observer))
    notify (run, slot, link->from->index, link->to->index, link->index);
  put_in (run, link->to, slot);
  return welcome (run, link->to, slot);
}

static gboolean cross (TrzRun *run, TrzSlot slot, const TrzLink *link);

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
      count_in (run, node, trz_node_state (run, node), copy);
      copy->entered = trz_transaction (run, original)->entered;
      copy->flags = TRZ_IS_COPY;
      copy->port = first->port;
      copy->next = TRZ_NONE;
      trz_route_bind (run, slot, exit->links[i]);
      *(tail == TRZ_NONE ? &head : &trz_transaction (run, tail)->next) = slot;
      tail = slot;
      if (run->observer)
        notify (run, slot, TRZ_NONE, node->index, TRZ_NONE);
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
      else if (cross (run, slot, link))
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

  if (node->on_leave && !is_copy)
    trz_run_evaluate (run, node->on_leave, slot);
  if (node->route == TRZ_ROUTE_ROTATE && !link->is_fallback)
    trz_node_state (run, node)->turns[link->port] = link->position + 1;
  if (node->feeds_pull)
    trz_pull_note_move (run, link);
  depart (run, node, slot);
  if (node->route == TRZ_ROUTE_ALL && !link->is_fallback && !is_copy)
    copies = make_copies (run, slot, link);
  if (link->on_pass)
    trz_run_evaluate (run, link->on_pass, slot);
  return copies;
}

/* Takes any link, and the planned way through the passages behind it. Returns whether the
 * transaction is ready, and is the caller's to move on. */
static gboolean
cross (TrzRun *run, TrzSlot slot, const TrzLink *link)
{
  const TrzNode *node = link->from, *target = link->to;
  guint64 chosen_at = run->serial;
  TrzSlot copies = set_out (run, slot, link);
  gboolean is_ready = arrive (run, link, slot);

  if (target->is_passage && run->state == TRZ_RUN_GOING)
    is_ready = cross (run, slot, &run->program->links[trz_node_state (run, target)->planned]);
  if (copies == TRZ_NONE)
    return is_ready;

  /* Every copy gets the place that it was promised before any goes further. */
  if (is_ready)
    trz_run_hurry (run, slot);
  send_copies (run, node, copies, chosen_at);
  return FALSE;
}

static G_GNUC_NO_INLINE void
suspect_loop (TrzRun *run, const TrzNode *node)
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
  const TrzNode *node;

  do
    {
      if (G_UNLIKELY (--run->moves_left < 0))
        suspect_loop (run, link->from);

      if (link->is_plain)
        depart (run, link->from, slot);
      if (!(link->is_plain ? arrive (run, link, slot) : cross (run, slot, link))
          || run->state != TRZ_RUN_GOING)
        return;

      node = &run->nodes[trz_transaction (run, slot)->node];
    }
  while ((link = trz_route_find (run, node, slot)));
  trz_run_block (run, node, slot);
}
