#include "engine/recorder.h"

#include <math.h>

enum
{
  /* All nodes share one budget of spans, within these limits for each. */
  SPAN_BUDGET = 1 << 20,
  MIN_SPANS = 32,
  MAX_SPANS = 2048,
};

typedef struct
{
  TrzNodeRecording kept;
  guint capacity;
  double end;   /* of the last span */
  double width; /* spans merge while they stay shorter than this */
} Track;

struct TrzRecorder
{
  double since;
  guint max_spans;
  guint n_tracks;
  Track *tracks;
};

TrzRecorder *
trz_recorder_new (guint n_nodes, double since)
{
  TrzRecorder *recorder = g_new (TrzRecorder, 1);
  guint max_spans = CLAMP (SPAN_BUDGET / MAX (n_nodes, 1), MIN_SPANS, MAX_SPANS);

  *recorder = (TrzRecorder){ since, max_spans, n_nodes, g_new (Track, n_nodes) };
  for (guint i = 0; i < n_nodes; i++)
    recorder->tracks[i] = (Track){ .end = since };
  return recorder;
}

static Track
copy_track (const Track *track)
{
  Track copy = *track;

  copy.kept.spans = g_memdup2 (track->kept.spans, track->kept.n_spans * sizeof (TrzSpan));
  copy.kept.times = g_memdup2 (track->kept.times, sizeof (TrzHistogram));
  copy.capacity = track->kept.n_spans;
  return copy;
}

TrzRecorder *
trz_recorder_copy (const TrzRecorder *recorder)
{
  TrzRecorder *copy = g_memdup2 (recorder, sizeof *recorder);

  copy->tracks = g_new (Track, recorder->n_tracks);
  for (guint i = 0; i < recorder->n_tracks; i++)
    copy->tracks[i] = copy_track (&recorder->tracks[i]);
  return copy;
}

void
trz_recorder_free (TrzRecorder *recorder)
{
  for (guint i = 0; i < recorder->n_tracks; i++)
    {
      g_free (recorder->tracks[i].kept.spans);
      g_free (recorder->tracks[i].kept.times);
    }
  g_free (recorder->tracks);
  g_free (recorder);
}

gsize
trz_recorder_size (const TrzRecorder *recorder)
{
  gsize size = sizeof *recorder + recorder->n_tracks * sizeof (Track);

  for (const Track *track = recorder->tracks; track < recorder->tracks + recorder->n_tracks;
       track++)
    size +=
        track->kept.n_spans * sizeof (TrzSpan) + (track->kept.times ? sizeof (TrzHistogram) : 0);
  return size;
}

/* Joins `span`, which lasts until `end`, to the one before it if that loses little enough. */
static gboolean
try_to_join (TrzSpan *last, const TrzSpan *span, double end, double width)
{
  guint32 min = MIN (last->min, span->min), max = MAX (last->max, span->max);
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
thin_out (const TrzRecorder *recorder, Track *track)
{
  TrzSpan *spans = track->kept.spans;
  guint last = 0;

  track->width = 4 * (track->end - recorder->since) / recorder->max_spans;
  for (guint i = 1; i < track->kept.n_spans; i++)
    {
      double end = i + 1 < track->kept.n_spans ? spans[i + 1].start : track->end;
      if (!try_to_join (&spans[last], &spans[i], end, track->width))
        spans[++last] = spans[i];
    }
  track->kept.n_spans = last + 1;
}

static void
extend (const TrzRecorder *recorder, Track *track, guint32 level, double until)
{
  TrzNodeRecording *kept = &track->kept;
  TrzSpan span = { track->end, level, level, level };

  if (kept->n_spans == 0
      || !try_to_join (&kept->spans[kept->n_spans - 1], &span, until, track->width))
    {
      if (kept->n_spans == recorder->max_spans)
        thin_out (recorder, track);
      if (kept->n_spans == track->capacity)
        {
          track->capacity = CLAMP (2 * track->capacity, 4, recorder->max_spans);
          kept->spans = g_renew (TrzSpan, kept->spans, track->capacity);
        }
      kept->spans[kept->n_spans++] = span;
    }
  track->end = until;
}

void
trz_recorder_add_level (TrzRecorder *recorder, guint node, guint32 level, double until)
{
  if (until > recorder->tracks[node].end)
    extend (recorder, &recorder->tracks[node], level, until);
}

static void
widen_bins (TrzHistogram *histogram)
{
  for (guint i = 1; i < TRZ_HISTOGRAM_BINS; i++)
    {
      guint64 count = histogram->bins[i];
      histogram->bins[i] = 0;
      histogram->bins[i / 10] += count;
    }
  histogram->width = pow (10, round (log10 (histogram->width)) + 1);
}

void
trz_recorder_add_time (TrzRecorder *recorder, guint node, double time, double now)
{
  TrzNodeRecording *kept = &recorder->tracks[node].kept;
  TrzHistogram *histogram = kept->times ? kept->times : (kept->times = g_new0 (TrzHistogram, 1));

  histogram->total++;
  if (time <= 0)
    {
      histogram->zeros++;
      histogram->bins[0]++;
      return;
    }

  /* A difference of two instants may fall just short of the edge that it equals in decimal. */
  double value = time + now * 1e-13;
  if (histogram->width == 0)
    histogram->width = pow (10, floor (log10 (value / TRZ_HISTOGRAM_BINS)));
  while (value / histogram->width >= TRZ_HISTOGRAM_BINS)
    widen_bins (histogram);
  histogram->bins[(guint) (value / histogram->width)]++;
}

TrzNodeRecording
trz_recorder_read (const TrzRecorder *recorder, guint node, guint32 level, double time)
{
  Track track = copy_track (&recorder->tracks[node]);

  if (time > track.end || track.kept.n_spans == 0)
    extend (recorder, &track, level, time);
  return track.kept;
}
