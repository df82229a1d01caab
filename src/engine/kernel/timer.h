/* Timers. A transaction has one for its holds, and a node one for its arrivals. Others are kept by
 * those who need them. Each can be cancelled. */
#pragma once

#include "engine/kernel/run-private.h"

double trz_run_round_distant (TrzRun *run, const TrzNode *node, double time);

/* A negative time is taken as 0, with a warning. */
double trz_run_evaluate_time (TrzRun *run, const TrzNode *node, const TrzSetting *setting,
                              TrzSlot slot);

/* A moment to come. */
typedef struct
{
  double time;   /* on the clock's grid */
  double lag;    /* see trz_calendar_push() */
  float residue; /* what rounding `time` left out */
} TrzInstant;

static inline double
trz_run_lag (const TrzRun *run, double delay)
{
  return trz_now (run) + delay - trz_calendar_second_time (&run->calendar);
}

G_ALWAYS_INLINE static inline TrzInstant
trz_run_instant_after_exactly (TrzRun *run, const TrzNode *node, double delay)
{
  double sum = trz_now (run) + delay;
  double time = TRZ_LIKELY (isless (sum, run->grid.limit)) ? trz_grid_round (run->grid, sum)
                                                           : trz_run_round_distant (run, node, sum);

  time = MAX (time, trz_now (run));
  return (TrzInstant){ time, trz_run_lag (run, delay), (float) (trz_now (run) - time + delay) };
}

/* Adding the residue lets three thirds make a whole. */
static inline double
trz_run_add_residue (const TrzRun *run, double delay)
{
  return delay > 0 ? delay + run->residue : 0;
}

static inline TrzInstant
trz_run_instant_after (TrzRun *run, const TrzNode *node, double delay)
{
  return trz_run_instant_after_exactly (run, node, trz_run_add_residue (run, delay));
}

/* `stream` is a TrzExpr's `exponential`. */
G_ALWAYS_INLINE static inline double
trz_run_draw_exponential (TrzRun *run, guint32 stream, double mean)
{
  TrzStream *next = (TrzStream *) (gpointer) ((char *) run->context.streams + stream);

  run->residue = 0;
  return trz_stream_next_exponential (next - 1) * mean;
}

G_ALWAYS_INLINE static inline double
trz_run_draw_delay (TrzRun *run, const TrzNode *node, const TrzSetting *setting, TrzSlot slot)
{
  const TrzExpr *expr = setting->expr;

  if (expr->exponential)
    return trz_run_draw_exponential (run, expr->exponential, expr->constant);
  return trz_run_add_residue (run, expr->uses ? trz_run_evaluate_time (run, node, setting, slot)
                                              : expr->constant);
}

/* The same for the node's `time`. */
G_ALWAYS_INLINE static inline double
trz_run_draw_time (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzNodeShortCuts *short_cuts = &node->short_cuts;

  return TRZ_LIKELY (short_cuts->exponential)
             ? trz_run_draw_exponential (run, short_cuts->exponential, short_cuts->mean)
             : trz_run_draw_delay (run, node, node->time, slot);
}

/* trz_run_instant_after() for the time that a field gives. */
G_ALWAYS_INLINE static inline TrzInstant
trz_run_instant_by (TrzRun *run, const TrzNode *node, const TrzSetting *setting, TrzSlot slot)
{
  return trz_run_instant_after_exactly (run, node, trz_run_draw_delay (run, node, setting, slot));
}

/* The same for the node's `time`. */
G_ALWAYS_INLINE static inline TrzInstant
trz_run_instant_by_time (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return trz_run_instant_after_exactly (run, node, trz_run_draw_time (run, node, slot));
}

/* Returns the event, for the calendar. */
G_ALWAYS_INLINE static inline TrzEvent
trz_run_start_hold (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzInstant instant)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzTimer timer = transaction->timer = trz_timer_new (TRZ_TIMER_HOLD, ++run->serial);

  transaction->mark = TRZ_MARK_WORKING;
  return (
      TrzEvent){ instant.time, transaction->subject.priority, timer, node, slot, instant.residue };
}

/* Keeps the transaction in its node until then. If that is now, it sets no timer and returns FALSE.
 */
G_ALWAYS_INLINE static inline gboolean
trz_run_hold (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzInstant instant)
{
  if (TRZ_UNLIKELY (!(instant.time > trz_now (run))))
    return FALSE;

  trz_calendar_push (&run->calendar, trz_run_start_hold (run, node, slot, instant), instant.lag);
  return TRUE;
}

/* Ends a hold early, if it has one. The time from then until a new hold, of which the second
 * function must be told, is a wait. */
void trz_run_interrupt (TrzRun *run, TrzSlot slot);
void trz_run_note_resumption (TrzRun *run, TrzSlot slot);

/* Returns the event, for the calendar. */
G_ALWAYS_INLINE static inline TrzEvent
trz_node_start_timer (TrzRun *run, const TrzNode *node, TrzTimerKind kind, TrzInstant instant,
                      double priority)
{
  const TrzTimer timer = trz_node_state (run, node)->timer = trz_timer_new (kind, ++run->serial);

  return (TrzEvent){ instant.time, priority, timer, node, node->index, instant.residue };
}

/* The kernel calls the node's `arrive` at `instant`. `kind` is TRZ_TIMER_ARRIVAL or
 * TRZ_TIMER_ARRIVAL_IN_TURN. The node must have no timer running. */
G_ALWAYS_INLINE static inline void
trz_node_set_timer (TrzRun *run, const TrzNode *node, TrzTimerKind kind, TrzInstant instant,
                    double priority)
{
  trz_calendar_push (&run->calendar, trz_node_start_timer (run, node, kind, instant, priority),
                     instant.lag);
}

/* For the kinds after TRZ_TIMER_ARRIVAL, which need the program's `has_timers`. */
void trz_run_set_timer (TrzRun *run, TrzTimer *timer, TrzTimerKind kind, guint32 owner,
                        TrzInstant instant, double priority);

/* One of any number in a node's own state. The kernel calls the node's `expire` with `index`. */
typedef struct
{
  TrzTimer timer;
  guint32 node, index;
} TrzNodeTimer;

void trz_node_timer_set (TrzRun *run, TrzNodeTimer *timer, TrzTimerKind kind, TrzInstant instant);

/* Where the event's timer is kept while it runs. */
TrzTimer *trz_run_find_timer (const TrzRun *run, const TrzEvent *event);

/* Does nothing if it is not running. */
void trz_run_cancel (TrzRun *run, TrzTimer *timer);

/* A cancelled event stays in the calendar for a while, but is never its first. */
gboolean trz_run_is_cancelled (const TrzRun *run, const TrzEvent *event);
void trz_run_drop_cancelled (TrzRun *run);
