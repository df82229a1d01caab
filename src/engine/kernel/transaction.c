/* The pool of transactions. */
#include "engine/kernel/kernel.h"

#include "base/i18n.h"
#include "engine/resources/pool.h"

#include <string.h>

static void
report_pile_up (TrzRun *run)
{
  const TrzNode *fullest = run->nodes;

  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (trz_node_state (run, node)->inside > trz_node_state (run, fullest)->inside)
      fullest = node;

  gboolean is_at_limit = run->n_slots == run->options.max_transactions;
  trz_run_fail (run, fullest->element, NULL, "too-many-transactions",
                is_at_limit
                    ? _ ("Transactions pile up here: it holds %u of the %u that the model may have "
                         "at once. Let them leave faster, limit the arrivals, or raise the "
                         "transaction limit (max-transactions) in the run settings.")
                    : _ ("Transactions pile up here: it holds %u of the %u that fit in memory. Let "
                         "them leave faster, limit the arrivals, or shorten the run."),
                trz_node_state (run, fullest)->inside, run->n_slots);
}

/* A model that runs away must end in a message, also where memory is short. */
static gboolean
grow (TrzRun *run)
{
  /* The agenda keeps two bits of a slot for itself. */
  guint32 most = MIN (run->options.max_transactions, TRZ_ITEM_RESOURCE / run->stride);
  guint32 capacity = MIN (MAX (64, 2 * run->slot_capacity), most);
  guint64 *pool = capacity > run->slot_capacity
                      ? g_try_renew (guint64, run->pool, (gsize) capacity * run->stride)
                      : NULL;

  if (!pool)
    return FALSE;
  run->pool = pool;
  run->slot_capacity = capacity;
  return TRUE;
}

gboolean
trz_run_add_slot (TrzRun *run)
{
  if (run->n_slots == run->slot_capacity && !grow (run))
    {
      report_pile_up (run);
      return FALSE;
    }

  run->free_slot = run->n_slots++ * run->stride;

  TrzTransaction *transaction = trz_transaction (run, run->free_slot);
  memset (transaction, 0, run->stride * sizeof *run->pool);
  transaction->node = transaction->next = transaction->draws = TRZ_NONE;
  return TRUE;
}

TrzSlot
trz_run_clone (TrzRun *run, TrzSlot original)
{
  TrzSlot slot = trz_run_create (run);

  if (slot == TRZ_NONE)
    return TRZ_NONE;

  TrzSubject *subject = &trz_transaction (run, slot)->subject;
  *subject = trz_transaction (run, original)->subject;
  subject->id = run->last_id;
  trz_transaction (run, slot)->waited = trz_transaction (run, original)->waited;
  memcpy (trz_attributes (run, slot), trz_attributes (run, original),
          run->n_attributes * sizeof (double));
  return slot;
}

static void
clear_extras (TrzRun *run, TrzSlot slot)
{
  trz_run_cancel (run, &trz_extras (run, slot)->waking);
  trz_run_cancel (run, &trz_extras (run, slot)->patience);
  for (guint i = 0; i < run->program->n_uses; i++)
    trz_pools_give_back (run, &run->program->uses[i], slot);
}

void
trz_run_destroy (TrzRun *run, TrzSlot slot)
{
  if (TRZ_UNLIKELY (run->program->has_timers))
    clear_extras (run, slot);
  if (trz_transaction (run, slot)->flags & TRZ_HAS_DRAWN)
    trz_route_unbind (run, slot);
  trz_transaction (run, slot)->ticket++;
  trz_transaction (run, slot)->flags = 0;
  trz_run_free_slot (run, slot);
}

void
trz_run_make_room (const TrzRun *run, TrzHeap *heap)
{
  guint32 kept = 0;

  for (guint32 i = 0; i < heap->length; i++)
    if (!trz_run_is_stale (run, &heap->ranks[i]))
      heap->ranks[kept++] = heap->ranks[i];
  heap->length = kept;
  trz_heap_rebuild (heap);

  /* Growing unless half is free keeps the sweeps cheap on average. */
  if (2 * kept >= heap->capacity)
    trz_heap_grow (heap);
}
