#include "engine/calendar.h"

void
trz_calendar_grow (TrzCalendar *calendar)
{
  calendar->capacity = MAX (16, 2 * calendar->capacity);
  calendar->events = g_renew (TrzEvent, calendar->events, calendar->capacity);
}

void
trz_calendar_rebuild (TrzCalendar *calendar)
{
  guint32 length = calendar->length;

  calendar->length = 0;
  for (guint32 i = 0; i < length; i++)
    trz_calendar_push (calendar, calendar->events[i]);
}
