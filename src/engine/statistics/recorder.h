/* Gathers a TrzRecording during a run. */
#pragma once

#include "engine/statistics/recording.h"
#include "engine/statistics/tally.h"

/* A recording that is still being written; its `time` is unset. */
typedef TrzRecording TrzRecorder;

TrzRecorder *trz_recorder_new (guint n_nodes, guint n_variables);
TrzRecorder *trz_recorder_copy (const TrzRecorder *recorder);
gsize trz_recorder_size (const TrzRecorder *recorder);

/* Forgets the past, at the end of the warm-up. */
void trz_recorder_restart (TrzRecorder *recorder, double since);

/* Adds to the time at a level that has no room yet. */
void trz_level_times_extend (TrzLevelTimes *levels, guint32 level, double time);

G_ALWAYS_INLINE static inline void
trz_level_times_add (TrzLevelTimes *levels, guint32 level, double time)
{
  if (TRZ_LIKELY (level < levels->length))
    levels->times[level] += time;
  else if (level < TRZ_MAX_TIMED_LEVELS)
    trz_level_times_extend (levels, level, time);
}

/* The number inside the node has been `inside->value` until then. */
void trz_recorder_complete_level (TrzNodeRecording *node, const TrzLevel *inside, double until);

/* The same, but a number that fits the track's last span is not added to it now. The level's
 * integral will tell what has been left out. */
G_ALWAYS_INLINE static inline void
trz_recorder_add_level (TrzNodeRecording *node, guint32 number, TrzLevel inside, double until)
{
  const TrzTrack *track = &node->tracks[TRZ_TRACK_INSIDE];

  if (TRZ_LIKELY (until < track->open_until) && TRZ_LIKELY (inside.value >= track->open_min)
      && TRZ_LIKELY (inside.value <= track->open_max))
    trz_level_times_add (&node->inside, number, until - inside.since);
  else
    trz_recorder_complete_level (node, &(TrzLevel){ inside.value, inside.since, inside.area },
                                 until);
}

/* So many of the server's channels are down from now on. */
void trz_recorder_set_down (TrzRecorder *recorder, guint node, double count, double now);

/* The variable has had `value` since the last such call. */
void trz_recorder_add_value (TrzRecorder *recorder, guint variable, double value, double until);

/* A difference of two instants may fall just short of the edge that it equals in decimal. */
static inline double
trz_histogram_nudge (double time, double now)
{
  return time + now * 1e-13;
}

/* Each value is counted when the next comes, so that the processor need not wait to learn where
 * the count is stored. */
static inline void
trz_recorder_count_time (TrzNodeRecording *node, guint bin)
{
  node->times->bins[node->latest.bin]++;
  node->latest.bin = bin;
}

/* Brings the node's histogram up to date. */
void trz_recorder_complete_times (TrzNodeRecording *node);

/* For a time that begins or widens the histogram, or after which its mean is noted. */
void trz_recorder_add_rare_time (TrzNodeRecording *node, double time, double now);

/* A stay or a lifetime that ended at `now`. */
G_ALWAYS_INLINE static inline void
trz_recorder_add_time (TrzNodeRecording *node, double time, double now)
{
  TrzLatestTimes *latest = &node->latest;

  if (TRZ_LIKELY (--latest->until_noted != 0))
    {
      if (TRZ_UNLIKELY (!(time > 0)))
        {
          node->times->zeros++;
          trz_recorder_count_time (node, 0);
          return;
        }

      double bin = trz_histogram_nudge (time, now) * latest->per_width;
      if (TRZ_LIKELY (bin < TRZ_HISTOGRAM_BINS))
        {
          latest->sum += time;
          trz_recorder_count_time (node, (guint) bin);
          return;
        }
    }
  trz_recorder_add_rare_time (node, time, now);
}

/* The level of one of the node's tracks is higher by `change` from now on. */
void trz_recorder_shift (TrzRecorder *recorder, guint node, TrzTrackKind kind, int change,
                         double now);
