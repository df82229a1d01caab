/* What charts are drawn from. Its size is bounded however long the run. */
#pragma once

#include "engine/kernel/run.h"
#include "engine/statistics/track.h"

enum
{
  TRZ_HISTOGRAM_BINS = 400,
  TRZ_MAX_TIMED_LEVELS = 256,
};

/* Bin i counts values from i * width up to, but without, (i + 1) * width. The width is a power of
 * ten, so that 1, 2, 5, 10... bins merge into a bar with round edges, and the largest value lies
 * beyond the first tenth of the bins. */
typedef struct
{
  guint64 total;
  guint64 zeros; /* exact zeros; they are in the first bin too */
  double sum;
  guint64 next_noted; /* the total at which the running mean is next recorded */
  double width;       /* 0 while there is nothing but zeros */
  guint64 bins[TRZ_HISTOGRAM_BINS];
} TrzHistogram;

/* What each time changes, kept apart from the histogram because an event is slowed by every pointer
 * that it follows to a store. The histogram lags behind it during the run. */
typedef struct
{
  guint64 until_noted; /* the histogram's `next_noted` less its true total */
  double sum;
  double per_width; /* the inverse of its width */
  guint bin;        /* of the last time, which is yet to be counted */
} TrzLatestTimes;

typedef enum
{
  TRZ_TRACK_INSIDE,
  TRZ_TRACK_MEAN_TIME, /* the mean of `times` so far; it starts when the first of them ends */
  TRZ_TRACK_BLOCKED,   /* of those inside a server; with the displaced, all that are not working */
  TRZ_TRACK_DISPLACED, /* all whose work is stopped */
  TRZ_TRACK_CAPACITY,  /* a server's channels, or a pool's units, that are on duty */
  TRZ_TRACK_DOWN,      /* of those channels */
  TRZ_TRACK_LEVEL,     /* an account's balance, or a pool's busy units */
  TRZ_N_TRACKS
} TrzTrackKind;

/* For how long a count has been 0, 1, 2... Higher levels were not reached, or lie beyond
 * TRZ_MAX_TIMED_LEVELS. */
typedef struct
{
  double *times;
  guint length;
} TrzLevelTimes;

typedef struct
{
  TrzTrack tracks[TRZ_N_TRACKS];
  double area; /* the integral of the number inside, up to the end of that track */

  /* Of the stays that ended, or of lifetimes under TRZ_TRAIT_LIFETIMES. NULL if there is none. */
  TrzHistogram *times;
  TrzLatestTimes latest;

  TrzLevelTimes inside, down; /* of those tracks; a summary of replications has none */
} TrzNodeRecording;

/* Immutable, and shareable between threads. */
typedef struct
{
  double since, time; /* every track has at least one span, and ends at `time` */
  guint n_nodes, n_variables;
  TrzNodeRecording *nodes; /* the nodes, and then the subtotals in the order of the results */
  TrzTrack *variables;
} TrzRecording;

/* The run must have the `record` option. `time` is as for trz_results_new(). */
TrzRecording *trz_recording_new (const TrzRun *run, double time);
TrzRecording *trz_recording_ref (TrzRecording *recording);
void trz_recording_unref (TrzRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzRecording, trz_recording_unref)
