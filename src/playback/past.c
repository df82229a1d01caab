#include "playback/past.h"

#include <math.h>
#include <stdatomic.h>

enum
{
  LEAST_GAP = 1000,
  GAPS_IN_A_RUN = TRZ_PAST_MAX_COPIES / 2,

  /* Copying this much takes a small part of the time of one event. */
  BYTES_PER_EVENT = 8,

  /* Nobody notices a replay of so many, so up to here a copy waits for an event a byte. */
  UNNOTICED_GAP = 140000,
};

/* The counts are C11's, because ThreadSanitizer cannot see GLib's. */
typedef struct
{
  atomic_uint references;
  TrzRun *run;
  gsize size;
} Copy;

struct TrzPast
{
  atomic_uint references;
  gsize max_bytes;
  guint64 next_due; /* in events */
  guint length;
  Copy *copies[TRZ_PAST_MAX_COPIES + 1];
};

static Copy *
copy_new (TrzRun *run, gsize size)
{
  Copy *copy = g_new (Copy, 1);

  *copy = (Copy){ 1, run, size };
  return copy;
}

static void
copy_unref (Copy *copy)
{
  if (atomic_fetch_sub (&copy->references, 1) > 1)
    return;
  trz_run_free (copy->run);
  g_free (copy);
}

TrzPast *
trz_past_new (TrzRun *start, gsize max_bytes)
{
  TrzPast *past = g_new (TrzPast, 1);

  *past = (TrzPast){ 1, max_bytes, LEAST_GAP, 1, { copy_new (start, 0) } };
  return past;
}

TrzPast *
trz_past_ref (TrzPast *past)
{
  atomic_fetch_add (&past->references, 1);
  return past;
}

void
trz_past_unref (TrzPast *past)
{
  if (atomic_fetch_sub (&past->references, 1) > 1)
    return;
  for (guint i = 0; i < past->length; i++)
    copy_unref (past->copies[i]);
  g_free (past);
}

static guint64
events_of (const TrzPast *past, guint index)
{
  return trz_run_events (past->copies[index]->run);
}

static guint64
gap_without (const TrzPast *past, guint index, guint64 present)
{
  return (index + 1 < past->length ? events_of (past, index + 1) : present)
         - events_of (past, index - 1);
}

/* Drops the copies that leave the shortest gaps, until there is room for one more of `size`. */
static void
make_room (TrzPast *past, gsize size, guint64 present)
{
  for (guint i = 0; i < past->length; i++)
    size += past->copies[i]->size;

  while (past->length > 1 && (past->length >= TRZ_PAST_MAX_COPIES || size > past->max_bytes))
    {
      guint dropped = 1;
      for (guint i = 2; i < past->length; i++)
        if (gap_without (past, i, present) < gap_without (past, dropped, present))
          dropped = i;

      size -= past->copies[dropped]->size;
      copy_unref (past->copies[dropped]);
      past->length--;
      for (guint i = dropped; i < past->length; i++)
        past->copies[i] = past->copies[i + 1];
    }
}

void
trz_past_note (TrzPast **past, const TrzRun *run)
{
  g_autoptr (TrzPast) old = NULL;
  guint64 events = trz_run_events (run);

  if (events < (*past)->next_due || trz_run_state (run) != TRZ_RUN_GOING)
    return;

  gsize size = trz_run_size (run);
  guint64 least = MAX (CLAMP (size, LEAST_GAP, UNNOTICED_GAP), size / BYTES_PER_EVENT);
  guint64 gap = MAX (least, events / GAPS_IN_A_RUN);
  TrzPast *new = g_new (TrzPast, 1);

  old = g_steal_pointer (past);
  *new = (TrzPast){ 1, old->max_bytes, events + gap, old->length };
  for (guint i = 0; i < old->length; i++)
    {
      new->copies[i] = old->copies[i];
      atomic_fetch_add (&new->copies[i]->references, 1);
    }
  if (size <= new->max_bytes)
    {
      make_room (new, size, events);
      new->copies[new->length++] = copy_new (trz_run_copy (run), size);
    }
  *past = new;
}

const TrzRun *
trz_past_get (const TrzPast *past, guint index)
{
  return past->copies[index]->run;
}

guint
trz_past_find (const TrzPast *past, guint64 events)
{
  guint index = past->length - 1;

  while (events_of (past, index) > events)
    index--;
  return index;
}

TrzRun *
trz_past_restore (const TrzPast *past, guint64 events)
{
  TrzRun *run = trz_run_copy (trz_past_get (past, trz_past_find (past, events)));

  trz_run_advance (run, INFINITY, events - trz_run_events (run));
  return run;
}

TrzRun *
trz_past_restore_time (const TrzPast *past, double time)
{
  guint index = 0;

  while (index + 1 < past->length && trz_run_clock (trz_past_get (past, index + 1)) <= time)
    index++;

  TrzRun *run = trz_run_copy (trz_past_get (past, index));
  trz_run_advance (run, time, G_MAXUINT64);
  return run;
}
