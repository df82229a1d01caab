/* Gathers a TrzRecording during a run. */
#pragma once

#include "engine/recording.h"

typedef struct TrzRecorder TrzRecorder;

TrzRecorder *trz_recorder_new (guint n_nodes, double since);
TrzRecorder *trz_recorder_copy (const TrzRecorder *recorder);
void trz_recorder_free (TrzRecorder *recorder);
gsize trz_recorder_size (const TrzRecorder *recorder);

/* The node has held `level` transactions since the last such call. */
void trz_recorder_add_level (TrzRecorder *recorder, guint node, guint32 level, double until);

/* A stay or a lifetime that ended at `now`. */
void trz_recorder_add_time (TrzRecorder *recorder, guint node, double time, double now);

/* A copy of what it has of one node, continued at `level` up to `time`. */
TrzNodeRecording trz_recorder_read (const TrzRecorder *recorder, guint node, guint32 level,
                                    double time);
