/* The results of one or more replications of a program. Immutable, and shareable between threads.
 */
#pragma once

#include "engine/recording.h"
#include "engine/results.h"

#include <gio/gio.h>

/* Over the replications that observed the figure. `mean` is NAN if none did. `half_width`, that of
 * the 95% Student interval, is NAN unless at least two did. */
typedef struct
{
  double mean, half_width;
} TrzEstimate;

typedef struct
{
  const TrzElement *node;  /* in the study's `model` */
  TrzEstimate *statistics; /* by trz_type_statistic() */
  TrzEstimate mean_spell, sd_spell;
} TrzNodeSummary;

typedef struct
{
  const char *name;
  TrzEstimate value, mean, min, max;
} TrzVariableSummary;

/* A replication that never used the entity counts with zeros. */
typedef struct
{
  const TrzEntityResult *entity; /* its name, type and shape */
  TrzEstimate *statistics;       /* as the type lists them */
  TrzEstimate *parts;            /* the counts of a table's classes, or a matrix's cells */
  TrzResults *results;           /* the first that has it */
} TrzEntitySummary;

typedef struct
{
  const TrzModel *model; /* the program's */
  guint n_runs;
  gboolean is_partial;     /* it was cancelled, and has what was done by then */
  TrzResults *first;       /* the first replication */
  TrzRecording *recording; /* of the first replication; NULL without the `record` option */
  GPtrArray *runs;         /* every TrzResults in order; NULL without the `keep_runs` option */

  TrzEstimate time, since;
  guint n_nodes, n_variables;
  TrzNodeSummary *nodes;
  TrzVariableSummary *variables;
  GPtrArray *entities; /* of TrzEntitySummary, by type and number */
  GPtrArray *earlier;  /* of TrzStudy: the figures of the results' `earlier` stages */

  /* Of the model and of all its runs, each once. */
  TrzProblems *warnings;
} TrzStudy;

/* `share` is the part of the whole work that is done, from 0 to 1. */
typedef void (*TrzStudyProgress) (guint finished_runs, double share, gpointer data);

/* Shard `number` of `count`, from 1. See shard.h. */
typedef struct
{
  guint number, count;
} TrzShardId;

typedef struct TrzShards TrzShards;

typedef struct
{
  const TrzShards *shards; /* if set, the runs are taken from these instead of being made */
  guint jobs;              /* threads; 0 for one per processor. It never changes the results. */
  guint max_transactions;  /* as in TrzRunOptions */
  gboolean record;
  gboolean keep_runs;        /* without it, memory does not grow with the replications */
  TrzStudyProgress progress; /* called about ten times a second; may be NULL */
  gpointer progress_data;
} TrzStudyOptions;

/* Checks the model and runs all its replications, calling `progress` on the calling thread. Adds
 * the warnings to `problems` too. Returns NULL if the model is wrong or a replication failed, with
 * the errors in `problems`. Cancelling keeps the finished replications or, if there is none, the
 * first as far as it got. */
TrzStudy *trz_study_run (const TrzModel *model, TrzStudyOptions options, GCancellable *cancellable,
                         TrzProblems *problems);

/* A study of one run, which may be unfinished, with no warnings. Cheap enough for every frame. */
TrzStudy *trz_study_new_single (TrzResults *results);

TrzStudy *trz_study_ref (TrzStudy *study);
void trz_study_unref (TrzStudy *study);

static inline const TrzEntitySummary *
trz_study_entity (const TrzStudy *study, guint index)
{
  return g_ptr_array_index (study->entities, index);
}

/* NAN in both members if the node has no such statistic. */
TrzEstimate trz_node_summary_get (const TrzNodeSummary *summary, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzStudy, trz_study_unref)
