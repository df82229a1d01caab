/* The compiled form, as the kernel and the node types read it. */
#pragma once

#include "engine/kernel/run.h"
#include "expr/code.h"

#include <math.h>
#include <stdbool.h>

#define TRZ_UNLIMITED G_MAXUINT32

enum
{
  TRZ_MAX_PORTS = 3,
  TRZ_PORT_JUMP = TRZ_MAX_PORTS, /* leads to the `entrance` of any node */
};

/* In the order of the `route` field's choices. */
typedef enum
{
  TRZ_ROUTE_FIRST,
  TRZ_ROUTE_RANDOM,
  TRZ_ROUTE_ROTATE,
  TRZ_ROUTE_LEAST,
  TRZ_ROUTE_MOST,
  TRZ_ROUTE_IDLE_LONGEST,
  TRZ_ROUTE_IDLE_SHORTEST,
  TRZ_ROUTE_ALL,
} TrzRoute;

/* How a node chooses among those that offer it a transaction. */
typedef enum
{
  TRZ_PULL_NONE,
  TRZ_PULL_FIRST,
  TRZ_PULL_ROTATE,
  TRZ_PULL_LEAST,
  TRZ_PULL_MOST,
} TrzPull;

/* One compiled field. */
typedef struct
{
  const TrzExpr *expr; /* NULL if the field is unset or is not code */
  int choice;          /* of a choice or a flag */
  guint32 index;       /* of what an operand names, in its dialect's terms */
  gconstpointer data;  /* the dialect's too; or a TrzProfile, or the TrzSchedule of steps */
  const TrzElement *element;
  const TrzField *field;
} TrzSetting;

/* Indices of wait points. A wait point is what blocked transactions wait at: each node has the wait
 * point of its own index, and a link has one too when its target alone does not decide who takes
 * it. */
typedef struct
{
  guint32 *indices;
  guint length;
} TrzWaitPoints;

typedef struct TrzNode TrzNode;
typedef struct TrzLink TrzLink;
typedef struct TrzSchedule TrzSchedule;

/* Whom the changes of a variable or a schedule concern. */
typedef struct
{
  TrzWaitPoints conditions;
  TrzWaitPoints followers; /* nodes whose rate, channels or units read it */
} TrzReaders;

/* A node's need of units from a pool. */
typedef struct
{
  guint32 index;
  const TrzNode *pool, *node, *until;
  TrzSetting units;
  gboolean is_repair;
} TrzUse;

typedef struct
{
  const TrzUse **items;
  guint length;
} TrzUseList;

/* A node type may declare that a node does exactly one of the kernel's own operations. The kernel
 * then does it inline where it can, in place of calling the behaviour, which must do the same. */
typedef enum
{
  TRZ_OPERATION_NONE,
  TRZ_OPERATION_CREATE,       /* one at each `time`, without end; see source.h */
  TRZ_OPERATION_CREATE_AHEAD, /* the same, in the manner of GPSS */
  TRZ_OPERATION_FIFO,         /* offers the first in the kernel's list */
  TRZ_OPERATION_SERVE,        /* keeps a unit of its `resource` for `time`; see station.h */
  TRZ_OPERATION_HOLD,         /* for `time` */
  TRZ_OPERATION_TAKE,         /* a unit of `resource`, which nobody preempts */
  TRZ_OPERATION_RELEASE,      /* the same */
  TRZ_OPERATION_END,          /* removes the transaction, for `counts` */
} TrzOperation;

/* What a way out of a node says of those that take it; see losses.c. */
typedef enum
{
  TRZ_WAY_PLAIN,
  TRZ_WAY_LOSING,    /* they gave up, or found no room */
  TRZ_WAY_ADMITTING, /* they found room */
  TRZ_WAY_UNUSED,
} TrzWayKind;

/* Short cuts change no result, and zeros turn them off. short-cuts.c finds them. Their flags are
 * `bool`, which takes one instruction less to test. */

typedef struct
{
  bool is_direct;         /* it is plain, so move.h can take it */
  bool is_open;           /* and the target admits everyone */
  bool is_passing;        /* the target is brief; see visit.h */
  TrzOperation operation; /* the target's, where that can be done inline */
} TrzLinkShortCuts;

typedef struct
{
  const TrzLink *only[TRZ_MAX_PORTS + 1]; /* by port: its link, if there is nothing to choose */
  const TrzLink *straight; /* `only[0]`, if it is open and leaving calls no behaviour */
  const TrzNode *next;     /* its target */
  const TrzNode *server;   /* of the station whose queue it is */
  const TrzNode *queue;    /* of the station whose server it is */
  TrzOperation creation;   /* its operation, if it is a brief source with a straight link */
  guint32 exponential;     /* with `mean`, from the TrzExpr of its `time`: two loads nearer */
  double mean;
  bool is_brief;
  bool hands_over;     /* a server may be vacated after the straight move, or not at all */
  bool serves_plainly; /* from a plain queue, with no action, into an end or another station */
  bool feeds_station;  /* a source does nothing else, at exponential intervals */
} TrzNodeShortCuts;

struct TrzLink
{
  const TrzNode *from, *to;
  guint32 index;
  guint32 wait_point;
  gboolean is_plain; /* nothing but the target's admission happens along it */
  TrzLinkShortCuts short_cuts;
  gboolean is_fallback;
  gboolean is_jump;        /* it is no link of the model, and `from` is only `to` again */
  gboolean compares_clock; /* its condition does; see waking.c */
  TrzRoute route;          /* of its exit */
  guint port;
  guint position;      /* among the links of its exit */
  guint entry;         /* among the links into its target */
  double chance_up_to; /* the sum of the chances so far, where they are constant */
  const TrzSetting *when, *chance, *measure, *on_pass; /* each NULL if unset */
  const TrzSetting *settings;                          /* by field index */
};

/* The links that leave by one port: `n_regular` in file order, then the fallbacks. */
typedef struct
{
  const TrzLink **links;
  guint n_regular, n_links;
  gboolean has_varying_chances;
  TrzRoute route;
} TrzExit;

struct TrzNode
{
  const TrzBehaviour *behaviour;
  guint32 index;

  /* Offsets among the run's states. Nothing else has this type, so the compiler knows that no store
   * changes them. */
  long long state_offset;
  long long resource; /* of the one that it always uses, or TRZ_NONE */

  const TrzSetting *settings;            /* the type's own fields, by their index */
  const TrzSetting *on_enter, *on_leave; /* each NULL if unset */
  TrzRoute route;
  TrzExit exits[TRZ_MAX_PORTS + 1]; /* the last has no links */
  TrzWaitPoints readers;            /* of conditions that read this node */
  bool is_read;                     /* by any expression or route */
  TrzNodeShortCuts short_cuts;

  /* A behaviour's `prepare` may set these. */
  gboolean (*enter) (TrzRun *run, const TrzNode *node,
                     guint32 slot); /* in place of `on-enter` and its behaviour's */
  gboolean is_passage;              /* it stores nothing, so admits only what can go straight on */
  TrzPull pull;
  guint n_heaps;
  guint32 capacity;       /* with so many inside the kernel refuses all; TRZ_UNLIMITED at first */
  gboolean is_queue;      /* it offers one at a time; see line.h */
  gboolean owns_resource; /* its own state begins with a TrzResource */
  TrzOperation operation;
  const TrzSetting *time;
  double counts;
  double most_units;   /* that its resource ever has */
  gsize state_size;    /* its behaviour's, unless it needs more */
  gboolean has_timers; /* other than holds and arrivals, or cancels its arrivals */

  TrzUseList uses, repair_uses;
  TrzUseList ending_uses; /* whose units go back when a transaction leaves it */
  gboolean is_held_on;    /* of a pool: some units are held over several nodes */

  /* Only in a model with a dialect. */
  TrzExit entrance;         /* for those that jump here */
  gboolean admits_randomly; /* so it cannot be asked between events */

  bool feeds_pull;
  bool records_stays;   /* for charts; otherwise it records lifetimes, or nobody stays */
  bool ranks_stays;     /* for their percentiles */
  bool is_loss;         /* those that end here are lost */
  bool is_outside;      /* the totals leave out those that are in it, or end in it */
  bool is_in_circuit;   /* those in it are no customers; see circuits.c */
  bool has_unseen_exit; /* a transaction may end in it, or leave it by no link */
  TrzWayKind ways[TRZ_MAX_PORTS];
  const TrzSetting *target; /* NULL if unset */
  guint32 first_heap;
  guint32 stream; /* for its own draws; the route's is the next */
  const TrzLink **entries;
  guint n_entries;
  const TrzElement *element;
};

typedef struct
{
  const TrzNode *node;  /* the target */
  const TrzLink *link;  /* NULL for a node's wait point */
  TrzWaitPoints behind; /* wait points that may open when this one does */
} TrzWaitPoint;

typedef struct
{
  double initial;
  gboolean is_total; /* see model/variables.h */
  TrzReaders readers;
} TrzVariable;

struct TrzProgram
{
  TrzModel *model;
  TrzCode *code;
  TrzRunSettings settings;

  guint n_nodes, n_links, n_variables, n_wait_points, n_heaps;
  TrzNode *nodes;
  TrzLink *links;
  TrzVariable *variables;
  TrzWaitPoint *wait_points;
  gsize nodes_size, states_size; /* a dialect's states may follow those of the nodes */

  guint n_schedules, n_uses;
  TrzSchedule *schedules;
  TrzUse *uses;
  TrzUseList repair_uses;
  gboolean has_timers;     /* other than holds and arrivals; transactions then have TrzExtras */
  gboolean compares_clock; /* some link does */

  guint n_families, n_figures;
  double *families;   /* the number of each that has a name */
  GPtrArray *figures; /* of TrzMeasure, one for each named figure */
  gboolean has_targets;

  gboolean has_read_nodes;
  gboolean has_complex_links;  /* without them a run needs no `draws`, `waking` or `contested` */
  gboolean has_backward_links; /* to the same node or an earlier one */

  const TrzDialect *dialect; /* NULL if there is none */
  gpointer script;
  guint32
      refusal_flag; /* an attribute that is set to 1 when its transaction is refused, or TRZ_NONE */
  TrzWaitPoints clock_readers; /* woken after every event */

  guint32 *by_id;    /* node indices, in order of id */
  GPtrArray *blocks; /* other memory that it owns */
};

/* NULL if there is none. */
const TrzNode *trz_program_find_node (const TrzProgram *program, double id);

/* The exit's link, if a transaction can take no other and nothing else happens along it. */
static inline const TrzLink *
trz_exit_sole_link (const TrzExit *exit)
{
  const TrzLink *link = exit->n_links == 1 ? exit->links[0] : NULL;

  return link && (link->is_jump || (link->is_plain && link->route == TRZ_ROUTE_FIRST)) ? link
                                                                                       : NULL;
}

/* The value of a constant field, or `otherwise` if it is unset or varies. */
static inline double
trz_setting_constant (const TrzSetting *setting, double otherwise)
{
  return setting->expr && !setting->expr->uses ? setting->expr->constant : otherwise;
}

static inline TrzProfile
trz_setting_profile (const TrzSetting *setting)
{
  const double value = trz_setting_constant (setting, NAN);

  return setting->data && (setting->field->flags & TRZ_FIELD_READS_SCHEDULES)
             ? *(const TrzProfile *) setting->data
             : (TrzProfile){ value, value, value, value };
}
