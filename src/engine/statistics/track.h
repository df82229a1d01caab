/* A level over time in bounded memory. */
#pragma once

#include "base/hot.h"

/* The level from `start` to the next span's. While a run is short each span is one level. Later
 * they are merged, and keep their true mean and extremes. */
typedef struct
{
  double start;
  double mean;
  double min, max;
} TrzSpan;

typedef struct
{
  TrzSpan *spans;
  guint n_spans, capacity, max_spans;
  double end;   /* of the last span */
  double width; /* spans merge while they stay shorter than this */
  double level; /* since `end`, for those who note changes as they happen */

  /* The last span takes whatever ends before `open_until`, and its mean and extremes are put
   * off. */
  double open_until, open_area, open_min, open_max;

  /* A copy shares the original's spans until it is closed, but the original goes on changing the
   * last. */
  gboolean is_shared;
  TrzSpan last;
} TrzTrack;

/* It has had `level` from its end until `until`. Afterwards every span is up to date. */
void trz_track_close (TrzTrack *track, double level, double until);

/* trz_track_close() for a later time. It is quicker, but the last span may lag. */
G_ALWAYS_INLINE static inline void
trz_track_extend (TrzTrack *track, double level, double until)
{
  if (TRZ_UNLIKELY (until >= track->open_until))
    {
      trz_track_close (track, level, until);
      return;
    }

  track->open_area += level * (until - track->end);
  track->end = until;
  if (TRZ_UNLIKELY (level < track->open_min))
    track->open_min = level;
  if (TRZ_UNLIKELY (level > track->open_max))
    track->open_max = level;
}

static inline void
trz_track_change (TrzTrack *track, double level, double now)
{
  if (now > track->end)
    trz_track_extend (track, track->level, now);
  track->level = level;
}

static inline double
trz_track_span_end (const TrzTrack *track, guint index)
{
  return index + 1 < track->n_spans ? track->spans[index + 1].start : track->end;
}

/* Forgets all but the present level. */
void trz_track_restart (TrzTrack *track, double since);

/* Gives it spans of its own, with room for so many. */
void trz_track_reserve (TrzTrack *track, guint capacity);

/* The copy must be closed before its spans are read. It may go to another thread. */
TrzTrack trz_track_copy (const TrzTrack *track);
void trz_track_clear (TrzTrack *track);
