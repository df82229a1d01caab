/* What the kernel does only for a dialect. */
#include "engine/kernel/dialect.h"

#include "base/i18n.h"
#include "engine/kernel/kernel.h"

#include <math.h>

enum
{
  MAX_STALLED_EVENTS = 1000000
};

void
trz_run_note_stall (TrzRun *run, const TrzNode *node)
{
  TrzStall *stall = &run->stall;

  if (stall->time != trz_now (run) || stall->counted != run->counted)
    *stall = (TrzStall){ trz_now (run), run->counted, 0, run->n_slots };
  else if (++stall->events > MAX_STALLED_EVENTS + 50 * (guint64) stall->n_slots)
    trz_run_fail (run, node->element, NULL, "no-progress", "%s",
                  _ ("Transactions keep coming here while no time passes and nothing is counted. "
                     "Give an interval or a delay above 0, or a limit."));
}

/* The highest priority among the events that are due at this instant. */
static double
due_priority (TrzRun *run)
{
  if (TRZ_LIKELY (trz_calendar_next_time (&run->calendar) > trz_now (run)))
    return -INFINITY;

  trz_calendar_drop_spent (&run->calendar);
  return run->calendar.events->priority;
}

gboolean
trz_run_is_outranked (TrzRun *run, double priority)
{
  return due_priority (run) > priority && trz_timer_is_in_first_phase (run->calendar.events->timer);
}

void
trz_run_schedule_move (TrzRun *run, TrzSlot slot, double priority, guint64 serial)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  transaction->mark = TRZ_MARK_WAITING;
  if (TRZ_LIKELY (priority > due_priority (run)))
    {
      trz_heap_push (&run->agenda, (TrzRank){ -priority, serial, slot, transaction->ticket });
      return;
    }

  trz_visit_stay (run, &run->nodes[transaction->node], slot);
  trz_run_note_resumption (run, slot);
  transaction->timer = trz_timer_new (TRZ_TIMER_HOLD, serial);
  trz_calendar_push (&run->calendar,
                     (TrzEvent){ trz_now (run), priority, transaction->timer,
                                 &run->nodes[transaction->node], slot, (float) run->residue },
                     0);
  trz_run_note_stall (run, &run->nodes[transaction->node]);
}

gboolean
trz_run_yield (TrzRun *run, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);
  double above_peers = nextafter (transaction->subject.priority, INFINITY);
  double woken = run->agenda.length > 0 ? -run->agenda.ranks->key : -INFINITY;

  /* An infinite priority is that of a copy in a hurry, which overtakes nobody. */
  if (!run->nodes[transaction->node].element->type->dialect
      || !((woken > above_peers && isfinite (woken)) || due_priority (run) > above_peers))
    return FALSE;

  /* The last to be overtaken is the first to go on. */
  trz_run_schedule_move (run, slot, above_peers, TRZ_LAST_SERIAL - ++run->serial);
  return TRUE;
}

static void
remove_transactions (TrzRun *run)
{
  TRZ_FOR_EACH_SLOT (slot, run)
    {
      TrzTransaction *transaction = trz_transaction (run, slot);

      if (transaction->node == TRZ_NONE)
        continue;
      if (run->observer && !(transaction->flags & TRZ_IS_PROXY))
        trz_run_notify (run, slot, transaction->node, TRZ_NONE, TRZ_NONE);
      transaction->timer = 0;
      trz_run_destroy (run, slot);
    }
}

void
trz_run_empty (TrzRun *run)
{
  const TrzProgram *program = run->program;

  remove_transactions (run);
  trz_calendar_clear (&run->calendar);
  run->n_cancelled = run->agenda.length = 0;
  for (guint i = 0; i < program->n_heaps; i++)
    run->heaps[i].length = 0;
  for (guint i = 0; i < program->n_wait_points; i++)
    trz_wait_list_clear (&run->wait_points[i].list);

  run->woken_station = NULL;
  run->origin = trz_now (run);
  run->residue = 0;
  run->is_started = FALSE;
  trz_run_reset_nodes (run);
  trz_run_clear_statistics (run);
}

void
trz_run_reseed (TrzRun *run, guint stream, guint64 seed)
{
  guint n_streams;
  TrzStreamId id = trz_code_streams (run->program->code, &n_streams)[stream];

  id.key = trz_stream_key_add (id.key, seed);
  trz_stream_init (&run->context.streams[stream], run->program->settings.seed,
                   run->options.replication, id);
}
