/* What charts are drawn from. Its size is bounded however long the run. */
#pragma once

#include "engine/run.h"

enum
{
  TRZ_HISTOGRAM_BINS = 400
};

/* The number inside a node from `start` to the next span's. While a run is short each span is one
 * level. Later they are merged, and keep their true mean and extremes. */
typedef struct
{
  double start;
  double mean;
  guint32 min, max;
} TrzSpan;

/* Bin i counts values from i * width up to, but without, (i + 1) * width. The width is a power of
 * ten, so that 1, 2, 5, 10... bins merge into a bar with round edges, and the largest value lies
 * beyond the first tenth of the bins. */
typedef struct
{
  guint64 total;
  guint64 zeros; /* exact zeros; they are in the first bin too */
  double width;  /* 0 while there is nothing but zeros */
  guint64 bins[TRZ_HISTOGRAM_BINS];
} TrzHistogram;

typedef struct
{
  TrzSpan *spans; /* at least one; the first starts at the recording's `since` */
  guint n_spans;

  /* Of the stays that ended, or of lifetimes under TRZ_TRAIT_LIFETIMES. NULL if there is none. */
  TrzHistogram *times;
} TrzNodeRecording;

/* Immutable, and shareable between threads. */
typedef struct
{
  double since, time; /* the last span ends at `time` */
  guint n_nodes;
  TrzNodeRecording *nodes;
} TrzRecording;

/* The run must have the `record` option. `time` is as for trz_results_new(). */
TrzRecording *trz_recording_new (const TrzRun *run, double time);
TrzRecording *trz_recording_ref (TrzRecording *recording);
void trz_recording_unref (TrzRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzRecording, trz_recording_unref)
