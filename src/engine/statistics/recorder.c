#include "engine/statistics/recorder.h"

#include <math.h>
#include <string.h>

enum
{
  /* All nodes and variables share one budget of spans, within these limits for each. */
  SPAN_BUDGET = 1 << 19,
  MIN_SPANS = 32,
  MAX_SPANS = 2048,
  LESSER_TRACK_SHARE = 4,

  /* A mean of n times hardly moves in the next n / 64, so it is noted ever more seldom. */
  MEAN_SPACING = 64,
};

static const TrzLatestTimes no_times = { .until_noted = 1, .per_width = INFINITY };

TrzRecorder *
trz_recorder_new (guint n_nodes, guint n_variables)
{
  TrzRecorder *recorder = g_atomic_rc_box_new (TrzRecorder);
  guint max_spans = CLAMP (SPAN_BUDGET / MAX (n_nodes + n_variables, 1), MIN_SPANS, MAX_SPANS);

  *recorder = (TrzRecorder){
    .n_nodes = n_nodes,
    .n_variables = n_variables,
    .nodes = g_new0 (TrzNodeRecording, n_nodes),
    .variables = g_new0 (TrzTrack, n_variables),
  };
  for (guint i = 0; i < n_nodes; i++)
    {
      recorder->nodes[i].latest = no_times;
      for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
        recorder->nodes[i].tracks[kind].max_spans =
            kind == TRZ_TRACK_INSIDE || kind == TRZ_TRACK_LEVEL ? max_spans
                                                                : max_spans / LESSER_TRACK_SHARE;
    }
  for (guint i = 0; i < n_variables; i++)
    recorder->variables[i].max_spans = max_spans;
  return recorder;
}

static TrzLevelTimes
copy_levels (TrzLevelTimes levels)
{
  return (TrzLevelTimes){ g_memdup2 (levels.times, levels.length * sizeof (double)),
                          levels.length };
}

static void
clear_levels (TrzLevelTimes *levels)
{
  g_free (levels->times);
  *levels = (TrzLevelTimes){ 0 };
}

TrzRecorder *
trz_recorder_copy (const TrzRecorder *recorder)
{
  TrzRecorder *copy = g_atomic_rc_box_new (TrzRecorder);

  *copy = *recorder;
  copy->nodes = g_new (TrzNodeRecording, recorder->n_nodes);
  copy->variables = g_new (TrzTrack, recorder->n_variables);
  for (guint i = 0; i < recorder->n_nodes; i++)
    {
      for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
        copy->nodes[i].tracks[kind] = trz_track_copy (&recorder->nodes[i].tracks[kind]);
      copy->nodes[i].times = g_memdup2 (recorder->nodes[i].times, sizeof (TrzHistogram));
      copy->nodes[i].area = recorder->nodes[i].area;
      copy->nodes[i].latest = recorder->nodes[i].latest;
      copy->nodes[i].inside = copy_levels (recorder->nodes[i].inside);
      copy->nodes[i].down = copy_levels (recorder->nodes[i].down);
    }
  for (guint i = 0; i < recorder->n_variables; i++)
    copy->variables[i] = trz_track_copy (&recorder->variables[i]);
  return copy;
}

gsize
trz_recorder_size (const TrzRecorder *recorder)
{
  gsize size = recorder->n_nodes * sizeof (TrzNodeRecording);

  for (guint i = 0; i < recorder->n_nodes; i++)
    {
      for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
        size += recorder->nodes[i].tracks[kind].n_spans * sizeof (TrzSpan);
      size += recorder->nodes[i].times ? sizeof (TrzHistogram) : 0;
      size += (recorder->nodes[i].inside.length + recorder->nodes[i].down.length) * sizeof (double);
    }
  for (guint i = 0; i < recorder->n_variables; i++)
    size += sizeof (TrzTrack) + recorder->variables[i].n_spans * sizeof (TrzSpan);
  return size;
}

void
trz_recorder_restart (TrzRecorder *recorder, double since)
{
  recorder->since = since;
  for (guint i = 0; i < recorder->n_nodes; i++)
    {
      for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
        trz_track_restart (&recorder->nodes[i].tracks[kind], since);
      g_clear_pointer (&recorder->nodes[i].times, g_free);
      recorder->nodes[i].latest = no_times;
      clear_levels (&recorder->nodes[i].inside);
      clear_levels (&recorder->nodes[i].down);
    }
  for (guint i = 0; i < recorder->n_variables; i++)
    trz_track_restart (&recorder->variables[i], since);
}

void
trz_level_times_extend (TrzLevelTimes *levels, guint32 level, double time)
{
  const guint length = MIN (2 * level + 1, TRZ_MAX_TIMED_LEVELS);

  levels->times = g_renew (double, levels->times, length);
  memset (levels->times + levels->length, 0, (length - levels->length) * sizeof (double));
  levels->length = length;
  levels->times[level] = time;
}

void
trz_recorder_complete_level (TrzNodeRecording *node, const TrzLevel *inside, double until)
{
  TrzTrack *track = &node->tracks[TRZ_TRACK_INSIDE];

  if (inside->since > track->end)
    {
      track->open_area += inside->area - node->area;
      track->end = inside->since;
    }
  node->area = trz_level_area (inside, until);
  if (until > track->end)
    {
      trz_level_times_add (&node->inside, (guint32) inside->value, until - track->end);
      trz_track_extend (track, inside->value, until);
    }
}

void
trz_recorder_set_down (TrzRecorder *recorder, guint node, double count, double now)
{
  TrzTrack *track = &recorder->nodes[node].tracks[TRZ_TRACK_DOWN];

  if (now > track->end)
    trz_level_times_add (&recorder->nodes[node].down, (guint32) track->level, now - track->end);
  trz_track_change (track, count, now);
}

void
trz_recorder_add_value (TrzRecorder *recorder, guint variable, double value, double until)
{
  if (until > recorder->variables[variable].end)
    trz_track_extend (&recorder->variables[variable], value, until);
}

void
trz_recorder_shift (TrzRecorder *recorder, guint node, TrzTrackKind kind, int change, double now)
{
  TrzTrack *track = &recorder->nodes[node].tracks[kind];

  trz_track_change (track, track->level + change, now);
}

static void
note_mean (TrzNodeRecording *node, double now)
{
  TrzTrack *track = &node->tracks[TRZ_TRACK_MEAN_TIME];
  TrzHistogram *histogram = node->times;

  if (histogram->total == 1)
    trz_track_restart (track, now);
  trz_track_change (track, histogram->sum / (double) histogram->total, now);
  node->latest.until_noted = 1 + histogram->total / MEAN_SPACING;
  histogram->next_noted = histogram->total + node->latest.until_noted;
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
trz_recorder_complete_times (TrzNodeRecording *node)
{
  node->times->total = node->times->next_noted - node->latest.until_noted;
  node->times->sum = node->latest.sum;
  trz_recorder_count_time (node, 0);
}

void
trz_recorder_add_rare_time (TrzNodeRecording *node, double time, double now)
{
  if (node->times)
    trz_recorder_complete_times (node);
  else
    node->times = g_memdup2 (&(TrzHistogram){ .total = 1 }, sizeof (TrzHistogram));

  TrzHistogram *histogram = node->times;
  histogram->sum = node->latest.sum += time;
  if (node->latest.until_noted == 0)
    note_mean (node, now);
  if (time <= 0)
    {
      histogram->zeros++;
      return;
    }

  double value = trz_histogram_nudge (time, now);
  if (histogram->width == 0)
    histogram->width = pow (10, floor (log10 (value / TRZ_HISTOGRAM_BINS)));
  while (value * (node->latest.per_width = 1 / histogram->width) >= TRZ_HISTOGRAM_BINS)
    widen_bins (histogram);
  node->latest.bin = (guint) (value * node->latest.per_width);
}
