#include "engine/statistics/track.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

/* The count is C11's, because ThreadSanitizer cannot see GLib's. */
typedef struct
{
  atomic_uint references;
  TrzSpan spans[];
} Block;

static Block *
block_of (TrzSpan *spans)
{
  return (Block *) (gpointer) ((char *) spans - offsetof (Block, spans));
}

void
trz_track_clear (TrzTrack *track)
{
  if (track->spans && atomic_fetch_sub (&block_of (track->spans)->references, 1) == 1)
    g_free (block_of (track->spans));
  track->spans = NULL;
  track->capacity = 0;
  track->is_shared = FALSE;
}

static TrzSpan
last_span (const TrzTrack *track)
{
  return track->is_shared ? track->last : track->spans[track->n_spans - 1];
}

void
trz_track_reserve (TrzTrack *track, guint capacity)
{
  Block *block = g_malloc (sizeof (Block) + capacity * sizeof (TrzSpan));

  atomic_init (&block->references, 1);
  if (track->n_spans > 0)
    {
      memcpy (block->spans, track->spans, (track->n_spans - 1) * sizeof (TrzSpan));
      block->spans[track->n_spans - 1] = last_span (track);
    }
  trz_track_clear (track);
  track->spans = block->spans;
  track->capacity = capacity;
}

TrzTrack
trz_track_copy (const TrzTrack *track)
{
  TrzTrack copy = *track;

  if (track->n_spans > 0)
    {
      atomic_fetch_add (&block_of (track->spans)->references, 1);
      copy.last = last_span (track);
      copy.is_shared = TRUE;
    }
  return copy;
}

/* Joins `span`, which lasts until `end`, to the one before it if that loses little enough. */
static inline gboolean
try_to_join (TrzSpan *last, const TrzSpan *span, double end, double width)
{
  double min = MIN (last->min, span->min), max = MAX (last->max, span->max);
  double length = end - last->start;

  if (min == max)
    return TRUE;
  if (length > width)
    return FALSE;

  last->mean += (span->mean - last->mean) * (end - span->start) / length;
  last->min = min;
  last->max = max;
  return TRUE;
}

/* Any two neighbours end up longer than the width, so at most half the places stay in use. */
static void
thin_out (TrzTrack *track)
{
  trz_track_reserve (track, track->capacity);

  TrzSpan *spans = track->spans;
  guint last = 0;

  track->width = 4 * (track->end - spans[0].start) / track->max_spans;
  for (guint i = 1; i < track->n_spans; i++)
    if (!try_to_join (&spans[last], &spans[i], trz_track_span_end (track, i), track->width))
      spans[++last] = spans[i];
  track->n_spans = last + 1;
}

static void
append (TrzTrack *track, TrzSpan span)
{
  if (track->n_spans == track->max_spans)
    thin_out (track);
  if (track->n_spans == track->capacity)
    trz_track_reserve (track, CLAMP (2 * track->capacity, 4, track->max_spans));
  track->spans[track->n_spans++] = span;
}

static gboolean
join_to_last (TrzTrack *track, const TrzSpan *span, double until)
{
  TrzSpan *last = &track->spans[track->n_spans - 1];

  last->min = track->open_min;
  last->max = track->open_max;
  if (last->min != last->max)
    last->mean = CLAMP (track->open_area / (track->end - last->start), last->min, last->max);
  return until <= track->end || try_to_join (last, span, until, track->width);
}

void
trz_track_close (TrzTrack *track, double level, double until)
{
  TrzSpan span = { track->end, level, level, level };

  if (track->is_shared)
    trz_track_reserve (track, track->n_spans + 1);
  if (track->n_spans == 0 || !join_to_last (track, &span, until))
    append (track, span);

  const TrzSpan *last = &track->spans[track->n_spans - 1];
  track->end = MAX (track->end, until);
  track->open_until = last->start + track->width;
  track->open_area = last->mean * (track->end - last->start);
  track->open_min = last->min;
  track->open_max = last->max;
}

void
trz_track_restart (TrzTrack *track, double since)
{
  trz_track_clear (track);
  track->n_spans = 0;
  track->end = since;
  track->width = track->open_until = 0;
}
