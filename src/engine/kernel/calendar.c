#include "engine/kernel/calendar.h"

enum
{
  N_SENTINELS = 3
};

void
trz_calendar_init (TrzCalendar *calendar)
{
  *calendar = (TrzCalendar){ g_new (TrzEvent, 16 + N_SENTINELS), .capacity = 16 };
  trz_calendar_clear (calendar);
}

TrzCalendar
trz_calendar_copy (const TrzCalendar *calendar)
{
  gsize size = (calendar->length + N_SENTINELS) * sizeof (TrzEvent);

  return (TrzCalendar){ g_memdup2 (calendar->events, size), calendar->length, calendar->length };
}

void
trz_calendar_clear (TrzCalendar *calendar)
{
  calendar->length = 0;
  for (guint32 i = 0; i < N_SENTINELS; i++)
    calendar->events[i].time = INFINITY;
}

void
trz_calendar_pop (TrzCalendar *calendar)
{
  const TrzEvent last = calendar->events[--calendar->length];

  calendar->events[calendar->length].time = INFINITY;
  calendar->is_first_spent = FALSE;
  if (calendar->length > 0)
    trz_calendar_replace_first (calendar, last, 0);
}

void
trz_calendar_add (TrzCalendar *calendar, double time, double priority, TrzTimer timer,
                  const struct TrzNode *node, guint32 owner, float residue)
{
  const TrzEvent event = { time, priority, timer, node, owner, residue };
  guint32 hole = calendar->length;

  if (TRZ_UNLIKELY (hole == calendar->capacity))
    {
      calendar->capacity = MAX (16, 2 * calendar->capacity);
      calendar->events = g_renew (TrzEvent, calendar->events, calendar->capacity + N_SENTINELS);
    }
  calendar->events[calendar->length++ + N_SENTINELS].time = INFINITY;

  TrzEvent *events = calendar->events;
  for (; hole > 0 && trz_event_precedes (&event, &events[(hole - 1) / 2]); hole = (hole - 1) / 2)
    events[hole] = events[(hole - 1) / 2];
  events[hole] = event;
}
