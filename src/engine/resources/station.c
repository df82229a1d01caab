#include "engine/resources/station.h"

#include "base/hot.h"
#include "engine/kernel/move.h"

void
trz_server_block (TrzRun *run, const TrzNode *server, int change)
{
  trz_resource_block (run, trz_node_resource (run, server), change);
  if (run->recorder)
    trz_recorder_shift (run->recorder, server->index, TRZ_TRACK_BLOCKED, change, trz_now (run));
}

static void
add_head_to_agenda (TrzRun *run, const TrzNode *queue)
{
  TrzSlot head = trz_station_head (run, queue);

  if (head != TRZ_NONE)
    trz_agenda_add (run, head);
}

void
trz_station_wake (TrzRun *run, const TrzNode *queue)
{
  if (trz_node_state (run, queue)->inside == 0)
    return;

  /* Mostly nobody else moves in that event, and the agenda is not needed. */
  if (TRZ_LIKELY (!run->woken_station))
    run->woken_station = queue;
  else
    add_head_to_agenda (run, queue);
}

void
trz_station_offer (TrzRun *run, const TrzNode *queue, TrzSlot head)
{
  if (trz_server_has_room (run, queue->short_cuts.server))
    trz_station_wake (run, queue);
  else
    trz_station_keep_waiting (trz_transaction (run, head));
}

void
trz_station_give_way (TrzRun *run)
{
  add_head_to_agenda (run, g_steal_pointer (&run->woken_station));
}

TRZ_HOT TrzSlot
trz_station_serve_woken (TrzRun *run)
{
  const TrzNode *queue = g_steal_pointer (&run->woken_station), *server = queue->short_cuts.server;
  TrzSlot head = trz_station_head (run, queue);

  if (TRZ_UNLIKELY (head == TRZ_NONE))
    return TRZ_NONE;
  if (TRZ_UNLIKELY (!trz_server_has_room (run, server)))
    {
      trz_station_keep_waiting (trz_transaction (run, head));
      return TRZ_NONE;
    }

  trz_server_take_channel (run, server, TRZ_CHECK_ALL);
  trz_move_depart (run, queue, head, TRZ_CHECK_ALL);
  return trz_station_serve (run, queue, server, head, TRZ_CHECK_ALL) ? head : TRZ_NONE;
}
