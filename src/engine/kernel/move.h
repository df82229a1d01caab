/* Moving a transaction from node to node until it has to stay. Moves along links with short cuts
 * are inline, so that the loop over events calls only the nodes' own behaviours. All others are in
 * move.c. */
#pragma once

#include "engine/resources/station.h"
#include "engine/resources/units.h"

/* Takes any link, and the planned way through the passages behind it. Returns whether the
 * transaction is ready, and is the caller's to move on. */
gboolean trz_move_cross (TrzRun *run, TrzSlot slot, const TrzLink *link);

/* Removes a transaction as it enters a node that does nothing else. */
G_ALWAYS_INLINE static inline void
trz_move_terminate (TrzRun *run, const TrzNode *node, TrzSlot slot, double age, TrzChecks checks)
{
  trz_node_state (run, node)->left++;
  trz_run_tally_lifetime (run, node, slot, age, checks);
  if (checks == TRZ_CHECK_ALL && TRZ_UNLIKELY (run->observer))
    trz_run_notify (run, slot, node->index, TRZ_NONE, TRZ_NONE);
  trz_run_free_slot (run, slot);
  trz_run_count (run, node->counts);
}

/* Enters the link's target by its behaviour. Returns the target if the transaction is ready. */
G_ALWAYS_INLINE static inline const TrzNode *
trz_move_enter (TrzRun *run, const TrzLink *link, TrzSlot slot, TrzChecks checks)
{
  const TrzNode *node = link->to;

  if (!link->short_cuts.is_passing)
    {
      trz_visit_begin_listed (run, node, slot, checks);
      return node->enter (run, node, slot) ? node : NULL;
    }

  trz_visit_begin (run, node, trz_transaction (run, slot), TRZ_IS_PASSING);
  if (TRZ_LIKELY (node->enter (run, node, slot)))
    return node;
  trz_visit_stay (run, node, slot);
  return NULL;
}

/* Takes a transaction that has left `from` along a link with a short cut. Returns the node in which
 * it is ready to go on, or NULL. */
G_ALWAYS_INLINE static inline const TrzNode *
trz_move_arrive (TrzRun *run, const TrzNode *from, const TrzLink *link, TrzSlot slot,
                 TrzChecks checks)
{
  const TrzNode *node = link->to;
  const TrzOperation operation = link->short_cuts.operation;

  trz_visit_count_link (run, link, from->index, slot, checks);

  /* Tests in order of frequency are quicker than a switch. */
  if (operation == TRZ_OPERATION_NONE)
    return trz_move_enter (run, link, slot, checks);
  if (operation == TRZ_OPERATION_END)
    {
      trz_move_terminate (run, node, slot, trz_run_age (run, slot), checks);
      return NULL;
    }
  if (operation == TRZ_OPERATION_FIFO)
    return TRZ_UNLIKELY (trz_station_join (run, node, slot, checks)) ? node->short_cuts.server
                                                                     : NULL;
  if (operation == TRZ_OPERATION_HOLD)
    {
      trz_visit_begin_listed (run, node, slot, checks);
      return trz_run_hold (run, node, slot, trz_run_instant_by_time (run, node, slot)) ? NULL
                                                                                       : node;
    }

  trz_visit_begin (run, node, trz_transaction (run, slot), TRZ_IS_PASSING);
  if (operation == TRZ_OPERATION_TAKE)
    trz_unit_take (run, trz_node_resource (run, node), slot);
  else if (!trz_unit_hand_over (run, trz_node_resource (run, node), slot, checks))
    node->enter (run, node, slot);
  return node;
}

/* Finds a link and takes it, or makes the transaction wait. Returns the node in which it is ready,
 * or NULL. */
const TrzNode *trz_move_step (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* For a passing transaction and its only link. One that is not admitted is made to wait. */
G_ALWAYS_INLINE static inline gboolean
trz_move_is_admitted (TrzRun *run, const TrzNode *node, const TrzLink *link, TrzSlot slot,
                      TrzChecks checks)
{
  if (link->short_cuts.operation == TRZ_OPERATION_TAKE)
    {
      TrzResource *resource = trz_node_resource (run, link->to);

      if (trz_resource_free_units (resource) >= 1)
        return TRUE;
      trz_unit_wait (run, node, resource, slot, checks);
      return FALSE;
    }
  if (trz_node_admits (run, link->to, slot) == TRZ_ADMITS)
    return TRUE;
  trz_run_block (run, node, slot);
  return FALSE;
}

/* Whether the run has stopped, or another transaction has overtaken this one. */
G_ALWAYS_INLINE static inline gboolean
trz_move_must_stop (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (TRZ_LIKELY (run->state == TRZ_RUN_GOING
                  && (run->agenda.length == 0 || !trz_run_is_overtaken (run, slot))))
    return FALSE;

  trz_visit_stay (run, node, slot);
  return TRUE;
}

/* Moves a transaction that is ready in `node`, unless that is NULL, as far as it can go. */
G_ALWAYS_INLINE static inline void
trz_move_on (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  while (node && !trz_move_must_stop (run, node, slot))
    {
      const TrzTransaction *transaction = trz_transaction (run, slot);
      const TrzLink *link = node->short_cuts.only[0];
      if (TRZ_UNLIKELY (transaction->flags != TRZ_IS_PASSING || transaction->port != 0 || !link))
        node = trz_move_step (run, node, slot);
      else if (!link->short_cuts.is_open && !trz_move_is_admitted (run, node, link, slot, checks))
        return;
      else
        {
          trz_move_count (run, node);
          trz_visit_count (run, node, 0, checks);
          node = trz_move_arrive (run, node, link, slot, checks);
        }
    }
}

/* Works off the agenda up to a transaction that is to try to move, or TRZ_NONE. */
TrzSlot trz_move_take_turns (TrzRun *run);

/* The same, inline where one transaction is all that the agenda has. */
G_ALWAYS_INLINE static inline TrzSlot
trz_move_next_mover (TrzRun *run)
{
  const TrzRank *turn = run->agenda.ranks;

  if (TRZ_UNLIKELY (run->agenda.length != 1 || run->woken_station || run->state != TRZ_RUN_GOING
                    || turn->item >= TRZ_ITEM_RESOURCE || trz_run_is_stale (run, turn)))
    return trz_move_take_turns (run);

  run->agenda.length = 0;
  return turn->item;
}

/* trz_move_on(), and then the same for all whom that lets move. */
G_ALWAYS_INLINE static inline void
trz_move_all (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  for (;;)
    {
      trz_move_on (run, node, slot, checks);
      if (run->agenda.length == 0 && !run->woken_station)
        return;
      if ((slot = trz_move_next_mover (run)) == TRZ_NONE)
        return;
      node = &run->nodes[trz_transaction (run, slot)->node];
    }
}
