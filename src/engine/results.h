/* The state and statistics of a run at one moment. Immutable, and shareable between threads. */
#pragma once

#include "engine/run.h"

enum
{
  TRZ_MAX_MARKS = 8
};

typedef enum
{
  TRZ_MARK_WAITING,
  TRZ_MARK_WORKING,
  TRZ_MARK_BLOCKED, /* done, but nothing admits it */
} TrzMarkState;

/* One transaction as the diagram shows it inside a node. */
typedef struct
{
  float family;
  TrzMarkState state;
} TrzMark;

/* What a node looks like now; its symbol's TrzGauge says which members count. */
typedef struct
{
  double count;
  double capacity; /* 0 if there is none */
  gboolean closed;
  guint n_marks;
  TrzMark marks[TRZ_MAX_MARKS];
} TrzNodeView;

typedef struct
{
  const TrzElement *node;      /* in the results' `model` */
  const double *statistics;    /* by trz_type_statistic(); NAN where there were no observations */
  double mean_spell, sd_spell; /* between the arrivals of a source; of the closed spells of a key */
  TrzNodeView view;
} TrzNodeResult;

typedef struct
{
  const char *name;
  double value;
  double mean, min, max; /* the mean is over time */
} TrzVariableResult;

typedef struct
{
  TrzProgram *program;
  const TrzModel *model; /* the program's */
  guint replication;
  TrzRunState state;
  double time;
  double since; /* when the statistics began: 0, or the end of the warm-up */
  guint64 events;

  guint n_nodes, n_links, n_variables;
  TrzNodeResult *nodes;
  guint64 *passes; /* along each link */
  TrzVariableResult *variables;

  /* Warnings that the run raised, and the error if it failed. */
  TrzProblems *problems;
} TrzResults;

/* As of `time`, which is held between the clock and the next event; 0 gives the clock. */
TrzResults *trz_results_new (const TrzRun *run, double time);
TrzResults *trz_results_ref (TrzResults *results);
void trz_results_unref (TrzResults *results);

/* NULL if no node has the id. */
const TrzNodeResult *trz_results_find_node (const TrzResults *results, guint id);

/* NAN if the node has no such statistic. */
double trz_node_result_get (const TrzNodeResult *result, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzResults, trz_results_unref)
