/* Work that stops and resumes. A transaction is *displaced* from its channel by a higher priority
 * or the end of a shift. It stays on its channel while that is broken, and then until it has the
 * units of its pools again. */
#include "engine/inspect/holders.h"
#include "engine/resources/pool.h"
#include "nodes/serv.h"

/* A transaction's memos. */
enum
{
  WHOLE_TIME,
  TIME_LEFT, /* while it works, the time at which it will end */
};

static gboolean
preempts (const TrzNode *node)
{
  return node->settings[TRZ_SERV_PREEMPT].choice != TRZ_SERV_PREEMPT_NONE;
}

static void
choose_next_victim (TrzRun *run, const TrzNode *node)
{
  TrzHeap *victims = trz_node_heap (run, node, TRZ_SERV_VICTIMS);

  trz_node_resource (run, node)->holder =
      trz_run_trim (run, victims) ? trz_claim (run, victims->ranks->item) : (TrzClaim){ 0 };
}

static void
add_victim (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_run_rank (run, trz_node_heap (run, node, TRZ_SERV_VICTIMS), slot,
                preempts (node) ? trz_transaction (run, slot)->subject.priority : 0,
                ~++run->serial);

  /* Those that wait may outrank it. */
  if (preempts (node))
    trz_run_open (run, node);
}

static void
note_pause (const TrzRun *run, const TrzNode *node, TrzSlot slot, int change)
{
  if (run->recorder)
    trz_recorder_shift (run->recorder, node->index, TRZ_TRACK_DISPLACED, change, trz_now (run));
  trz_run_notify_incident (run, change > 0 ? TRZ_INCIDENT_STOP : TRZ_INCIDENT_RESUME, node, slot,
                           0);
}

static gboolean
is_stalled (const TrzTransaction *transaction)
{
  return transaction->mark == TRZ_MARK_STOPPED || transaction->mark == TRZ_MARK_BROKEN;
}

/* Keeps the counts of those that have a channel and do not work on it. */
static void
set_mark (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzMarkState mark)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzServer *self = trz_own_state (run, node);
  const gboolean was_stalled = is_stalled (transaction);

  self->n_broken += (mark == TRZ_MARK_BROKEN) - (transaction->mark == TRZ_MARK_BROKEN);
  transaction->mark = mark;
  if (is_stalled (transaction) != was_stalled)
    trz_resource_stall (run, &self->resource, was_stalled ? -1 : 1);
}

/* Returns whether the work took no time. */
static gboolean
work (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  TrzInstant end = trz_run_instant_after (run, node, transaction->memo[TIME_LEFT]);

  transaction->memo[TIME_LEFT] = end.time;
  if (trz_run_hold (run, node, slot, end))
    {
      trz_run_note_resumption (run, slot);
      add_victim (run, node, slot);
      trz_channel_set_working (run, node, slot, TRUE);
    }
  choose_next_victim (run, node);
  return !transaction->timer;
}

static void
stop (TrzRun *run, const TrzNode *node, TrzSlot slot, gboolean restarts, TrzMarkState mark)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->timer)
    {
      trz_run_interrupt (run, slot);
      transaction->memo[TIME_LEFT] -= trz_now (run);
      trz_channel_set_working (run, node, slot, FALSE);
      note_pause (run, node, slot, 1);
    }
  if (restarts)
    transaction->memo[TIME_LEFT] = transaction->memo[WHOLE_TIME];
  trz_run_withdraw (run, slot);
  trz_pools_suspend (run, node, slot);
  set_mark (run, node, slot, mark);
  choose_next_victim (run, node);
}

static void
displace (TrzRun *run, const TrzNode *node, TrzSlot slot, gboolean restarts)
{
  stop (run, node, slot, restarts, TRZ_MARK_WAITING);
  trz_channel_vacate (run, node, slot);
  trz_resource_release (run, trz_node_resource (run, node), 1);
}

TrzAdmission
trz_server_admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzUnitRequest request = { trz_node_resource (run, node), 1,
                                   preempts (node) ? TRZ_PREEMPTS_LOWER : TRZ_PREEMPTS_NOBODY };

  return trz_resource_admits (run, &request, slot) ? TRZ_ADMITS : TRZ_REFUSES_ALL;
}

gboolean
trz_server_enter (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzServer *self = trz_own_state (run, node);
  const TrzClaim victim = self->resource.holder;
  double *memo = trz_transaction (run, slot)->memo;

  if (!trz_server_has_room (run, node) && victim.id)
    {
      displace (run, node, victim.slot,
                node->settings[TRZ_SERV_PREEMPT].choice == TRZ_SERV_PREEMPT_RESTART);
      trz_resource_keep_claim (run, &self->resource, victim);
      self->preemptions++;
    }
  trz_resource_take (run, &self->resource, 1);
  trz_channel_occupy (run, node, slot);
  memo[TIME_LEFT] = memo[WHOLE_TIME] = trz_run_evaluate_time (run, node, node->time, slot);
  return work (run, node, slot);
}

void
trz_server_finish (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_run_withdraw (run, slot);
  trz_channel_set_working (run, node, slot, FALSE);
  choose_next_victim (run, node);

  /* The next victim may have the units that a preemptor lacked. */
  if (node->uses.length > 0)
    trz_run_open (run, node);
}

gboolean
trz_server_retry (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (!trz_pools_resume (run, node, slot))
    return FALSE;

  trz_run_withdraw (run, slot);
  set_mark (run, node, slot, TRZ_MARK_WAITING);
  note_pause (run, node, slot, -1);
  if (work (run, node, slot))
    {
      trz_transaction (run, slot)->ready = ++run->serial;
      trz_run_offer (run, node, slot);
    }
  return TRUE;
}

static void
wait_for_units (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  set_mark (run, node, slot, TRZ_MARK_STOPPED);
  add_victim (run, node, slot);
  choose_next_victim (run, node);
  trz_pools_wait (run, node, slot);
}

void
trz_server_restore (TrzRun *run, TrzSlot slot)
{
  const TrzNode *node = &run->nodes[trz_transaction (run, slot)->node];

  trz_channel_occupy (run, node, slot);
  if (!trz_server_retry (run, node, slot))
    wait_for_units (run, node, slot);
}

void
trz_server_break (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);

  if (transaction->timer || is_stalled (transaction))
    stop (run, node, slot, node->settings[TRZ_SERV_AFTER_REPAIR].choice, TRZ_MARK_BROKEN);
  else
    trz_pools_suspend (run, node, slot);
}

static gboolean
needs_units (const TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  for (guint i = 0; i < node->ending_uses.length; i++)
    if (trz_extras (run, slot)->units[node->ending_uses.items[i]->index] < 0)
      return TRUE;
  return FALSE;
}

void
trz_server_mend (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (trz_transaction (run, slot)->mark != TRZ_MARK_BROKEN)
    return;

  /* Other repairs, and those who have waited longer, go before it. */
  if (needs_units (run, node, slot))
    wait_for_units (run, node, slot);
  else
    trz_server_retry (run, node, slot);
}

/* Whether more have work to do than there are channels in order. */
static gboolean
has_surplus (const TrzServer *self)
{
  const TrzResource *resource = &self->resource;

  return resource->busy.level.value + resource->stalled - self->n_broken
         > resource->capacity.value - self->down.value;
}

/* The earliest started of those that are interrupted is the first to resume. */
static void
end_shift (TrzRun *run, const TrzNode *node)
{
  TrzServer *self = trz_own_state (run, node);
  g_autoptr (GArray) interrupted = g_array_new (FALSE, FALSE, sizeof (TrzSlot));

  while (has_surplus (self) && self->resource.holder.id)
    {
      g_array_append_val (interrupted, self->resource.holder.slot);
      displace (run, node, self->resource.holder.slot, FALSE);
    }
  for (guint32 i = self->n_on_duty; self->n_broken > 0 && i < node->most_units; i++)
    {
      TrzSlot slot = self->channels[i].occupant;

      if (slot == TRZ_NONE || trz_transaction (run, slot)->mark != TRZ_MARK_BROKEN)
        continue;
      g_array_append_val (interrupted, slot);
      displace (run, node, slot, FALSE);
    }
  for (guint i = interrupted->len; i-- > 0;)
    trz_resource_keep_claim (run, &self->resource,
                             trz_claim (run, g_array_index (interrupted, TrzSlot, i)));

  if (trz_server_breaks_down (node))
    trz_channels_gather (run, node);
  trz_resource_note_overtime (run, &self->resource);
  trz_resource_pass_on (run, &self->resource);
}

TrzSlot
trz_server_expire (TrzRun *run, const TrzNode *node, guint32 index)
{
  if (index == TRZ_NONE)
    end_shift (run, node);
  else
    trz_channel_expire (run, node, index);
  return TRZ_NONE;
}

void
trz_server_why_keeps (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const TrzServer *self = trz_own_state (run, node);
  const TrzMarkState mark = trz_transaction (run, slot)->mark;
  const gboolean is_on_duty = self->resource.capacity.value == node->most_units;
  const TrzNode *pool = NULL;
  double need;

  if (mark == TRZ_MARK_STOPPED)
    pool = trz_pools_find_lacking (run, node, slot, &need);
  else if (mark != TRZ_MARK_BROKEN)
    {
      trz_reason_say (reason, "%s",
                      is_on_duty && preempts (node)
                          ? _ ("a higher priority took its channel")
                          : _ ("its work was interrupted, and no channel on duty is free"));
      reason->awaits_room = is_on_duty && self->down.value == 0;
    }
  else if (self->channels[trz_extras (run, slot)->channel].is_mended)
    trz_reason_say (reason, "%s", _ ("its channel is being repaired"));
  else
    {
      trz_reason_say (reason, "%s", _ ("its channel is broken and waits for a repair"));
      pool = trz_pools_find_lacking (run, node, TRZ_NONE, &need);
    }
  if (pool)
    trz_reason_await_pool (run, reason, pool, need);
}
