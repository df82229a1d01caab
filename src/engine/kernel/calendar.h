/* The events to come, as a binary heap. */
#pragma once

#include "base/hot.h"

#include <math.h>
#include <stdbool.h>

/* What happens when a timer expires. */
typedef enum
{
  TRZ_TIMER_HOLD,            /* a transaction is ready to move */
  TRZ_TIMER_ARRIVAL_IN_TURN, /* a node's `arrive` is called */
  TRZ_TIMER_ARRIVAL,         /* the same, after every other event of that instant */
  TRZ_TIMER_WAKING,          /* a waiting transaction tries its links again */
  TRZ_TIMER_PATIENCE,        /* the `expire` of a transaction's node is called with its slot */
  TRZ_TIMER_SCHEDULES,       /* some schedule changes */
  TRZ_TIMER_NODE,            /* a TrzNodeTimer, such as the end of a repair */
  TRZ_TIMER_NODE_LATE,       /* the same, after the work that ends at that instant */
} TrzTimerKind;

/* From the highest bits down: the phase of its instant, a serial number and the kind. Events of one
 * instant go by phase, then by priority, then by serial. 0 is a timer that is not running. */
typedef guint64 TrzTimer;

enum
{
  TRZ_KIND_BITS = 3,
  TRZ_SERIAL_BITS = 58,
};

#define TRZ_LAST_SERIAL ((G_GUINT64_CONSTANT (1) << TRZ_SERIAL_BITS) - 1)

static inline TrzTimer
trz_timer_new (TrzTimerKind kind, guint64 serial)
{
  const guint64 phase = kind == TRZ_TIMER_ARRIVAL     ? 4
                        : kind == TRZ_TIMER_PATIENCE  ? 3
                        : kind == TRZ_TIMER_WAKING    ? 2
                        : kind == TRZ_TIMER_NODE_LATE ? 1
                                                      : 0;

  return (phase << (TRZ_SERIAL_BITS + TRZ_KIND_BITS)) + (serial << TRZ_KIND_BITS) + kind;
}

static inline TrzTimerKind
trz_timer_kind (TrzTimer timer)
{
  return timer & ((1 << TRZ_KIND_BITS) - 1);
}

static inline gboolean
trz_timer_is_in_first_phase (TrzTimer timer)
{
  return timer >> (TRZ_SERIAL_BITS + TRZ_KIND_BITS) == 0;
}

/* Whether it is a transaction's, or brings one. The others may go on with nothing to move. */
static inline gboolean
trz_timer_moves (TrzTimer timer)
{
  return trz_timer_kind (timer) < TRZ_TIMER_SCHEDULES;
}

typedef struct
{
  double time;
  double priority;
  TrzTimer timer;
  const struct TrzNode *node; /* of a hold or an arrival; the owner leads to it too, but later */
  guint32 owner; /* a transaction's slot, a node's index, or the place of a TrzNodeTimer */
  float residue; /* what rounding `time` left out */
} TrzEvent;

/* Events at infinity follow the last, so that reading the first three needs no check. */
typedef struct
{
  TrzEvent *events;
  guint32 length, capacity;

  /* The first event is being handled. Most events schedule another, which then takes its place, and
   * that saves half of the sifting. */
  bool is_first_spent;
} TrzCalendar;

void trz_calendar_init (TrzCalendar *calendar);
TrzCalendar trz_calendar_copy (const TrzCalendar *calendar);
void trz_calendar_clear (TrzCalendar *calendar);

/* Removes the first event, spent or not. */
void trz_calendar_pop (TrzCalendar *calendar);

/* trz_calendar_push() while the first event is not spent. */
void trz_calendar_add (TrzCalendar *calendar, double time, double priority, TrzTimer timer,
                       const struct TrzNode *node, guint32 owner, float residue);

static inline void
trz_calendar_drop_spent (TrzCalendar *calendar)
{
  if (TRZ_UNLIKELY (calendar->is_first_spent))
    trz_calendar_pop (calendar);
}

static inline double
trz_calendar_second_time (const TrzCalendar *calendar)
{
  return MIN (calendar->events[1].time, calendar->events[2].time);
}

static inline double
trz_calendar_next_time (const TrzCalendar *calendar)
{
  return calendar->is_first_spent ? trz_calendar_second_time (calendar) : calendar->events->time;
}

static inline gboolean
trz_event_precedes (const TrzEvent *a, const TrzEvent *b)
{
  if (TRZ_LIKELY (islessgreater (a->time, b->time)))
    return isless (a->time, b->time);
  if (a->priority != b->priority && (a->timer ^ b->timer) >> (TRZ_SERIAL_BITS + TRZ_KIND_BITS) == 0)
    return a->priority > b->priority;
  return a->timer < b->timer;
}

/* Of two siblings, the one that is to go before the event, or NULL. */
G_ALWAYS_INLINE static inline TrzEvent *
trz_calendar_earlier_child (TrzEvent *children, const TrzEvent *event)
{
  double earliest = MIN (children[0].time, children[1].time);

  if (event->time < earliest)
    return NULL;
  if (TRZ_LIKELY (event->time > earliest && islessgreater (children[0].time, children[1].time)))
    return children[1].time < children[0].time ? &children[1] : &children[0];

  TrzEvent *child = &children[trz_event_precedes (&children[1], &children[0])];
  return trz_event_precedes (child, event) ? child : NULL;
}

/* Returns the event that is then the first. */
G_ALWAYS_INLINE static inline TrzEvent
trz_calendar_replace_first (TrzCalendar *calendar, TrzEvent event, double lag)
{
  TrzEvent *events = calendar->events, *hole = events;

  TrzEvent *child = NULL, first = event;

  if (!(lag < 0) || TRZ_UNLIKELY (!isless (event.time, trz_calendar_second_time (calendar))))
    {
      /* With no choice of a child, the next event's start need not wait for a comparison. */
      if (calendar->length == 2 && TRZ_LIKELY (isgreater (event.time, events[1].time)))
        first = *hole++ = events[1];
      else if ((child = trz_calendar_earlier_child (events + 1, &event)))
        first = *child;
    }
  while (child)
    {
      *hole = *child;
      hole = child;

      if (calendar->length <= 3)
        break;

      gsize next = 2 * (gsize) (hole - events) + 1;
      child = next < calendar->length ? trz_calendar_earlier_child (events + next, &event) : NULL;
    }

  /* Assigning the whole would make the compiler build it on the stack first. */
  hole->time = event.time;
  hole->priority = event.priority;
  hole->timer = event.timer;
  hole->node = event.node;
  hole->owner = event.owner;
  hole->residue = event.residue;
  return first;
}

/* `lag` is about how long after the second event this one comes, or 0. It decides nothing, but it
 * is known sooner, so the processor learns earlier that it has guessed the next event wrongly. */
G_ALWAYS_INLINE static inline void
trz_calendar_push (TrzCalendar *calendar, TrzEvent event, double lag)
{
  if (TRZ_LIKELY (calendar->is_first_spent))
    {
      calendar->is_first_spent = FALSE;
      trz_calendar_replace_first (calendar, event, lag);
    }
  else
    trz_calendar_add (calendar, event.time, event.priority, event.timer, event.node, event.owner,
                      event.residue);
}
