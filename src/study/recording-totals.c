#include "study/recording-totals.h"

#include "engine/statistics/recorder.h"
#include "engine/statistics/track-cursor.h"
#include "study/average.h"

#include <math.h>

/* The means of one track in each cell of a grid of time. */
typedef struct
{
  guint n_even;  /* the cells that divide the first run; later ones grow with the time */
  GArray *cells; /* of TrzAverage */
} TrackTotal;

struct TrzRecordingTotals
{
  TrzRecording *pooled; /* holds the histograms; its tracks stay empty */
  double since, until;  /* of the first run that measured any time */
  double latest;
  guint n_tracks;
  TrackTotal *tracks; /* as track_at() numbers them */
};

static TrzTrack *
track_at (const TrzRecording *recording, guint index)
{
  const guint node = index / TRZ_N_TRACKS;

  return node < recording->n_nodes
             ? &recording->nodes[node].tracks[index % TRZ_N_TRACKS]
             : &recording->variables[index - recording->n_nodes * TRZ_N_TRACKS];
}

static gboolean
is_level (const TrzRecording *recording, guint index)
{
  return index / TRZ_N_TRACKS < recording->n_nodes && index % TRZ_N_TRACKS == TRZ_TRACK_LEVEL;
}

/* Every node pays for the cells of a level, though few have one, so those are fewer. */
static guint
count_cells (const TrzRecording *recording, guint index)
{
  return track_at (recording, index)->max_spans / (is_level (recording, index) ? 8 : 2);
}

TrzRecordingTotals *
trz_recording_totals_new (guint n_nodes, guint n_variables)
{
  TrzRecordingTotals *totals = g_new0 (TrzRecordingTotals, 1);

  totals->pooled = trz_recorder_new (n_nodes, n_variables);
  totals->n_tracks = n_nodes * TRZ_N_TRACKS + n_variables;
  totals->tracks = g_new (TrackTotal, totals->n_tracks);
  for (guint i = 0; i < totals->n_tracks; i++)
    totals->tracks[i] = (TrackTotal){ count_cells (totals->pooled, i),
                                      g_array_new (FALSE, TRUE, sizeof (TrzAverage)) };
  return totals;
}

void
trz_recording_totals_free (TrzRecordingTotals *totals)
{
  for (guint i = 0; i < totals->n_tracks; i++)
    g_array_unref (totals->tracks[i].cells);
  g_free (totals->tracks);
  trz_recording_unref (totals->pooled);
  g_free (totals);
}

static double
cell_start (const TrzRecordingTotals *totals, const TrackTotal *total, guint cell)
{
  const double length = totals->until - totals->since;

  if (cell < total->n_even)
    return totals->since + length * cell / total->n_even;
  return totals->until + length * (pow (1 + 1.0 / total->n_even, cell - total->n_even) - 1);
}

static void
add_track (const TrzRecordingTotals *totals, TrackTotal *total, const TrzTrack *track)
{
  TrzTrackCursor cursor = { track };
  double start = totals->since;

  for (guint cell = 0; start < track->end; cell++)
    {
      const double end = cell_start (totals, total, cell + 1);
      const double from = MAX (start, track->spans->start), to = MIN (end, track->end);

      if (cell == total->cells->len)
        g_array_set_size (total->cells, cell + 1);
      if (to > from)
        trz_average_add (&g_array_index (total->cells, TrzAverage, cell),
                         trz_track_cursor_mean (&cursor, from, to));
      start = end;
    }
}

/* Widths are powers of ten, so a narrow bin lies wholly in a wide one. */
static void
add_counts (TrzHistogram *sum, const TrzHistogram *part)
{
  const double factor = part->width > 0 ? round (sum->width / part->width) : 1;

  sum->total += part->total;
  sum->zeros += part->zeros;
  sum->sum += part->sum;
  for (guint i = 0; i < TRZ_HISTOGRAM_BINS; i++)
    sum->bins[(guint) (i / factor)] += part->bins[i];
}

static void
add_histogram (TrzNodeRecording *pooled, const TrzHistogram *times)
{
  g_autofree TrzHistogram *before = pooled->times;

  pooled->times = g_new0 (TrzHistogram, 1);
  pooled->times->width = MAX (times->width, before ? before->width : 0);
  add_counts (pooled->times, times);
  if (before)
    add_counts (pooled->times, before);
}

/* A node that nothing has left has no mean time. */
static gboolean
has_track (const TrzRecording *recording, guint index)
{
  const guint node = index / TRZ_N_TRACKS;

  return node >= recording->n_nodes || index % TRZ_N_TRACKS != TRZ_TRACK_MEAN_TIME
         || recording->nodes[node].times;
}

void
trz_recording_totals_add (TrzRecordingTotals *totals, const TrzRecording *recording)
{
  for (guint i = 0; i < recording->n_nodes; i++)
    if (recording->nodes[i].times)
      add_histogram (&totals->pooled->nodes[i], recording->nodes[i].times);

  if (!(totals->until > totals->since))
    {
      totals->since = recording->since;
      totals->until = recording->time;
    }
  totals->latest = MAX (totals->latest, recording->time);
  for (guint i = 0; totals->until > totals->since && i < totals->n_tracks; i++)
    if (has_track (recording, i))
      add_track (totals, &totals->tracks[i], track_at (recording, i));
}

/* A variable, or the balance of an account. */
static gboolean
is_signed (const TrzRecording *recording, guint index)
{
  return index / TRZ_N_TRACKS >= recording->n_nodes || is_level (recording, index);
}

/* Takes the cells that begin before `until` and have at least half as many runs as the fullest. The
 * track ends with the last of them, and always gets a span. */
static void
summarise_track (const TrzRecordingTotals *totals, guint index, double until, TrzTrack *track)
{
  const TrackTotal *total = &totals->tracks[index];
  const TrzAverage *cells = (const TrzAverage *) total->cells->data;
  const double least = is_signed (totals->pooled, index) ? -INFINITY : 0;
  guint fullest = 1;

  for (guint i = 0; i < total->cells->len; i++)
    fullest = MAX (fullest, cells[i].count);

  trz_track_reserve (track, total->cells->len + 1);
  track->end = until;
  for (guint i = 0; i < total->cells->len && cell_start (totals, total, i) < until; i++)
    if (2 * cells[i].count >= fullest)
      {
        const TrzEstimate level = trz_average_estimate (&cells[i]);
        const double margin = fmax (level.half_width, 0);

        track->spans[track->n_spans++] =
            (TrzSpan){ cell_start (totals, total, i), level.mean, MAX (level.mean - margin, least),
                       level.mean + margin };
        track->end = MIN (cell_start (totals, total, i + 1), until);
      }
  if (track->n_spans == 0)
    track->spans[track->n_spans++] = (TrzSpan){ until };
}

TrzRecording *
trz_recording_totals_summarise (const TrzRecordingTotals *totals)
{
  TrzRecording *summary = trz_recorder_copy (totals->pooled);
  TrzTrack *leading = track_at (summary, 0);

  /* Every run has the first track from its start to its end, so that one sets the time shown. */
  summarise_track (totals, 0, totals->latest, leading);
  summary->since = leading->spans->start;
  summary->time = leading->end;
  for (guint i = 1; i < totals->n_tracks; i++)
    {
      summarise_track (totals, i, summary->time, track_at (summary, i));
      track_at (summary, i)->end = summary->time;
    }
  return summary;
}
