/* The events to come, as a binary heap. */
#pragma once

#include <glib.h>

/* Set in the order of an arrival, which follows every other event of its instant. */
#define TRZ_EVENT_ARRIVAL (G_GUINT64_CONSTANT (1) << 63)

/* Set in the subject of an event that wakes a node. */
#define TRZ_EVENT_OF_NODE (1u << 31)

typedef struct
{
  double time;
  double priority;
  guint64 order;   /* of scheduling */
  guint32 subject; /* a transaction's slot, or a node */
  float residue;   /* what rounding `time` left out */
} TrzEvent;

typedef struct
{
  TrzEvent *events;
  guint32 length, capacity;
} TrzCalendar;

void trz_calendar_grow (TrzCalendar *calendar);

/* Restores the order after events were removed in place. */
void trz_calendar_rebuild (TrzCalendar *calendar);

static inline gboolean
trz_event_precedes (const TrzEvent *a, const TrzEvent *b)
{
  if (G_LIKELY (a->time != b->time))
    return a->time < b->time;
  if (a->priority != b->priority && !((a->order ^ b->order) & TRZ_EVENT_ARRIVAL))
    return a->priority > b->priority;
  return a->order < b->order;
}

static inline void
trz_calendar_push (TrzCalendar *calendar, TrzEvent event)
{
  if (G_UNLIKELY (calendar->length == calendar->capacity))
    trz_calendar_grow (calendar);

  TrzEvent *events = calendar->events;
  guint32 hole = calendar->length++;
  for (; hole > 0 && trz_event_precedes (&event, &events[(hole - 1) / 2]); hole = (hole - 1) / 2)
    events[hole] = events[(hole - 1) / 2];
  events[hole] = event;
}

/* Removes the first event. */
static inline void
trz_calendar_pop (TrzCalendar *calendar)
{
  TrzEvent *events = calendar->events;
  guint32 length = --calendar->length;
  const TrzEvent *last = &events[length];
  guint32 hole = 0;

  for (guint32 child; (child = 2 * hole + 1) < length; hole = child)
    {
      child += child + 1 < length && trz_event_precedes (&events[child + 1], &events[child]);
      if (!trz_event_precedes (&events[child], last))
        break;
      events[hole] = events[child];
    }
  events[hole] = *last;
}
