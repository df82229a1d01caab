/* The entities of a GPSS run: facilities, storages, queues and the rest.
 *
 * Those that an operand names have fixed indices, and lie among the run's states. One whose number
 * is computed is made when it is first used. */
#pragma once

#include "engine/kernel/dialect.h"
#include "gpss/gpss.h"

enum
{
  TRZ_GPSS_MAX_ENTITIES = 100000,
  TRZ_GPSS_MAX_NUMBER = 1000000000,

  /* Parameters that only computed operands name. */
  TRZ_GPSS_SPARE_PARAMETERS = 64,
};

typedef struct
{
  TrzGpssClass class;
  guint32 number;
  guint32 index;
  const TrzWaitPoints *readers; /* of it by name, or NULL */
  bool is_read;                 /* by name, or by a computed number */

  /* What it holds: members, units in use, or the value of a savevalue or switch. */
  union
  {
    TrzContents contents;
    TrzResource resource; /* of a facility or storage; the latter's capacity is 0 until defined */
  };
  double zero_entries;

  TrzSlot first, last; /* of a chain */
  gboolean is_indicated;

  const TrzSetting *formula; /* of a function or variable; the argument of a table */
  double first_limit, width;
  TrzTally observations;
  guint32 table; /* of a queue: its first QTABLE; of a QTABLE: the queue's next */

  guint32 n_rows, n_columns; /* a table has one row, of its classes */
  double *cells;

  double since;     /* when its statistics began */
  gboolean is_kept; /* by the RESET that is acting */
} TrzGpssEntity;

/* Transactions of one assembly set that wait in one block, chained by their first memos. Past the
 * nodes, `node` stands for a queue, and `set` for one member of it; see queue.c. */
typedef struct
{
  guint64 set;
  guint32 node;
  double missing, since;
  TrzSlot first, last;
} TrzGpssAssembly;

typedef struct
{
  TrzGpssEntity **entities;
  guint32 *in_order; /* their indices, by class and number */
  guint32 n_entities;

  GHashTable *assemblies;
  guint32 spare_numbers[TRZ_GPSS_SPARE_PARAMETERS]; /* 0 where unused */
  guint64 id_origin;                                /* CLEAR numbers transactions afresh */
  guint next_command;
  gboolean keeps_stage;
  guint depth;        /* of formulas that call each other by computed numbers */
  GPtrArray *earlier; /* of TrzResults */
} TrzGpssState;

static inline TrzGpssState *
trz_gpss_state (const TrzRun *run)
{
  return run->dialect_state;
}

gpointer trz_gpss_state_new (const TrzRun *run);
gpointer trz_gpss_state_copy (const TrzRun *run, gconstpointer data);
void trz_gpss_state_free (const TrzRun *run);
gsize trz_gpss_state_size (gconstpointer data);

/* NULL if it has not been used. */
TrzGpssEntity *trz_gpss_find (const TrzRun *run, TrzGpssClass class, guint32 number);

/* Makes it if need be. NULL, with a fault in the run's context, if the number is not valid. */
TrzGpssEntity *trz_gpss_obtain (TrzRun *run, TrzGpssClass class, double number);

/* The attribute that holds a parameter, or TRZ_NONE. `writes` may give it a spare one. */
guint32 trz_gpss_find_parameter (TrzRun *run, double number, gboolean writes);

/* In upper case, or the number as text. */
char *trz_gpss_entity_name (const TrzRun *run, const TrzGpssEntity *entity);

gboolean trz_gpss_wake_readers (TrzRun *run, const TrzGpssEntity *entity);

/* Call when it has changed, for those whose conditions read it. It returns TRUE, so that a block's
 * `enter` can end with it and has no registers to save. */
static inline gboolean
trz_gpss_wake (TrzRun *run, const TrzGpssEntity *entity)
{
  return TRZ_UNLIKELY (entity->is_read) ? trz_gpss_wake_readers (run, entity) : TRUE;
}

static inline void
trz_gpss_set_level (TrzRun *run, TrzGpssEntity *entity, double value)
{
  TrzContents *contents = &entity->contents;

  trz_level_set (&contents->level, trz_now (run), value);
  contents->min = MIN (contents->min, value);
  contents->max = MAX (contents->max, value);
  trz_gpss_wake (run, entity);
}

/* Call when units of a facility or storage may have come free. */
static inline void
trz_gpss_pass_on (TrzRun *run, TrzGpssEntity *entity)
{
  trz_resource_pass_on (run, &entity->resource);
  trz_gpss_wake (run, entity);
}

static inline TrzGpssEntity *
trz_gpss_entity_of (const TrzResource *resource)
{
  return (gpointer) ((char *) resource - offsetof (TrzGpssEntity, resource));
}

static inline gsize
trz_gpss_named_offset (const TrzProgram *program, guint32 index)
{
  return program->nodes_size + index * sizeof (TrzGpssEntity);
}

/* The mean of what it has held, as of `time`. */
double trz_gpss_mean_level (const TrzGpssEntity *entity, double time);

void trz_gpss_observe (TrzRun *run, TrzGpssEntity *table, double value, double weight);
TrzMoments trz_gpss_table_moments (const TrzGpssEntity *table);

/* RESET, and what CLEAR does besides. */
void trz_gpss_clear_statistics (TrzRun *run);
void trz_gpss_empty_entities (TrzRun *run, gboolean keeps_values);

void trz_gpss_report (const TrzRun *run, TrzResults *results);

/* NULL if there is none. */
TrzGpssAssembly *trz_gpss_find_assembly (const TrzRun *run, guint32 node, guint64 set);
TrzGpssAssembly *trz_gpss_add_assembly (TrzRun *run, guint32 node, guint64 set);
