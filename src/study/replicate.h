/* Runs the replications of a program on several threads and hands them over in order. */
#pragma once

#include "study/study.h"

/* Called for one replication at a time, in their order, on any thread. `recording` is NULL but for
 * the first one under the `record` option. Returning FALSE stops the rest. */
typedef gboolean (*TrzReplicationSink) (TrzResults *results, TrzRecording *recording,
                                        gpointer data);

/* Returns whether the sink took them all. Only a few are held at once, however many there are. */
gboolean trz_replicate (TrzProgram *program, TrzStudyOptions options, GCancellable *cancellable,
                        TrzReplicationSink sink, gpointer data);
