/* The state and statistics of a run at one moment. Immutable, and shareable between threads. */
#pragma once

#include "engine/run.h"

enum
{
  TRZ_MAX_MARKS = 8,
  TRZ_MAX_ENTITY_STATISTICS = 12,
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
  guint64 transaction;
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

/* One frequency class of a table: the values above the limit of the one before, up to its own. */
typedef struct
{
  double limit; /* INFINITY for the last */
  double count;
} TrzFrequency;

typedef struct
{
  const TrzEntityType *type;
  guint32 number;
  char *name;                                   /* in upper case, or the number as text */
  double statistics[TRZ_MAX_ENTITY_STATISTICS]; /* as the type lists them; NAN as for nodes */

  /* The units in use and the capacity, or the members; `closed` if unavailable, or a set switch. */
  TrzNodeView view;

  guint n_classes; /* of a table */
  TrzFrequency *classes;
  guint n_rows, n_columns; /* of a matrix */
  double *cells;           /* row by row */
} TrzEntityResult;

typedef struct
{
  const TrzElement *node;      /* in the results' `model` */
  const double *statistics;    /* by trz_type_statistic(); NAN where there were no observations */
  double mean_spell, sd_spell; /* between the arrivals of a source; of the closed spells of a key */
  TrzNodeView view;
  const TrzEntityResult *entity; /* the one that it works on, if that is always the same */
} TrzNodeResult;

typedef struct
{
  const char *name;
  double value;
  double mean, min, max; /* the mean is over time */
} TrzVariableResult;

typedef struct TrzResults TrzResults;

struct TrzResults
{
  TrzProgram *program;
  const TrzModel *model; /* the program's */
  guint replication;
  TrzRunState state;
  double time;
  double since;  /* when the statistics began: 0, or the end of the warm-up */
  double origin; /* the time that reports call 0; a GPSS CLEAR moves it */
  guint64 events;

  guint n_nodes, n_links, n_variables;
  TrzNodeResult *nodes;
  guint64 *passes; /* along each link */
  TrzVariableResult *variables;

  /* By type, then by number. Those that an operand names are always here; those whose numbers are
   * computed appear when first used, so two replications may differ. */
  guint n_entities;
  TrzEntityResult *entities;

  /* Where commands cut the run into stages: the TrzResults at the ends of those before this one.
   * NULL if there are none. */
  GPtrArray *earlier;

  /* Warnings that the run raised, and the error if it failed. */
  TrzProblems *problems;
};

/* As of `time`, which is held between the clock and the next event; 0 gives the clock. */
TrzResults *trz_results_new (const TrzRun *run, double time);
TrzResults *trz_results_ref (TrzResults *results);
void trz_results_unref (TrzResults *results);

/* For one who makes results of stored figures. */
void trz_results_clear_entities (TrzResults *results);

/* NULL if no node has the id. */
const TrzNodeResult *trz_results_find_node (const TrzResults *results, guint id);

/* NAN if the node has no such statistic. */
double trz_node_result_get (const TrzNodeResult *result, const char *key);
double trz_entity_result_get (const TrzEntityResult *result, const char *key);

/* The list is a TrzEntityType's `key`. NULL if there is no such entity. */
const TrzEntityResult *trz_results_find_entity (const TrzResults *results, const char *list,
                                                const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzResults, trz_results_unref)
