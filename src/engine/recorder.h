/* Gathers a TrzRecording during a run. */
#pragma once

#include "engine/recording.h"

/* A recording that is still being written; its `time` is unset. */
typedef TrzRecording TrzRecorder;

TrzRecorder *trz_recorder_new (guint n_nodes, guint n_variables);
TrzRecorder *trz_recorder_copy (const TrzRecorder *recorder);
void trz_recorder_free (TrzRecorder *recorder);
gsize trz_recorder_size (const TrzRecorder *recorder);

/* Forgets the past, at the end of the warm-up. */
void trz_recorder_restart (TrzRecorder *recorder, double since);

/* The node has held `level` transactions since the last such call. */
static inline void
trz_recorder_add_level (TrzRecorder *recorder, guint node, guint32 level, double until)
{
  TrzTrack *track = &recorder->nodes[node].tracks[TRZ_TRACK_INSIDE];

  if (until > track->end)
    trz_track_extend (track, level, until);
}

/* The variable has had `value` since the last such call. */
void trz_recorder_add_value (TrzRecorder *recorder, guint variable, double value, double until);

/* A stay or a lifetime that ended at `now`. */
void trz_recorder_add_time (TrzRecorder *recorder, guint node, double time, double now);

/* So many more of the node's channels are working, and blocked, from now on. */
void trz_recorder_shift_channels (TrzRecorder *recorder, guint node, int working, int blocked,
                                  double now);

/* A transaction's time in the node is up. If it has a channel, that is blocked until it leaves. */
void trz_recorder_end_hold (TrzRecorder *recorder, guint node, double now);
