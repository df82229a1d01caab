/* All that changes in a run. It holds indices, never pointers into itself, so that copying the
 * arrays copies the run. */
#pragma once

#include "engine/compile/schedule.h"
#include "engine/kernel/calendar.h"
#include "engine/kernel/clock.h"
#include "engine/kernel/heap.h"
#include "engine/statistics/percentiles.h"
#include "engine/statistics/recorder.h"
#include "engine/statistics/results.h"
#include "engine/statistics/tally.h"

/* A transaction's offset in the pool, in units of 8 bytes, so that finding it takes no
 * multiplication. It is reused when the transaction is gone. */
typedef guint32 TrzSlot;

typedef enum
{
  TRZ_WAITS = 1 << 0,      /* it is ready, and has been refused */
  TRZ_HAS_DRAWN = 1 << 1,  /* it keeps random choices of a link in `draws` */
  TRZ_IS_COPY = 1 << 2,    /* the route `all` made it: it is in its node's count but not its list */
  TRZ_IS_PROXY = 1 << 3,   /* it stands for a queue's batch; not counted or listed there */
  TRZ_IS_PASSING = 1 << 4, /* its node has not counted or listed it yet; see visit.h */
} TrzTransactionFlags;

enum
{
  TRZ_MEMO_JUMP = 1 /* while the port is TRZ_PORT_JUMP: the index of the target */
};

typedef struct
{
  TrzSubject subject;
  double waited; /* in its life, before this visit: all the time that no timer has held it */
  double entered;
  double memo[2]; /* for the node that it is in */
  guint64 ready;  /* a serial, which orders waiters of one priority */
  TrzTimer timer;
  guint32 node;
  TrzSlot next, previous; /* in its node, in order of entry */
  guint32 ticket;         /* raised to make its entries in heaps stale; see wait.h */
  guint32 draws;          /* its first TrzDraw */
  guint32 units;          /* that it waits for at a resource */

  /* No field is a byte, because the compiler would take each store for one to anywhere. */
  guint16 flags;
  guint16 port;
  guint32 mark; /* a TrzMarkState */
  double attributes[];
} TrzTransaction;

/* Follows a transaction's attributes where the program has `has_timers`. It is zeros in a free
 * slot, but for `channel`. */
typedef struct
{
  TrzTimer waking, patience;
  guint32 channel; /* in a server that breaks down */
  double units[];  /* held, by use; negative while its work is stopped and it has given them back */
} TrzExtras;

/* Units that a way would take, or if negative give back; see pool.h. */
typedef struct
{
  guint32 use;
  guint32 taker; /* 0 for the transaction itself; each of its copies has another number */
  double units;
} TrzPlannedUse;

/* A link that a transaction is bound to until it moves. */
typedef struct
{
  guint32 link;
  guint32 next;
} TrzDraw;

/* Transactions that wait for one thing, by priority and then by how long they have waited. */
typedef struct
{
  TrzHeap waiters;
  TrzHeap passed_over; /* tried in vain since the last change */
  double least_units;  /* at a resource: no waiter asks for fewer */
} TrzWaitList;

/* A transaction that has or had a unit of a resource. It may have ended since. */
typedef struct
{
  guint64 id; /* 0 for nobody */
  TrzSlot slot;
  gboolean has_preempted;
} TrzClaim;

typedef enum
{
  TRZ_AVAILABLE = 0,
  TRZ_UNAVAILABLE = 1 << 0,
  TRZ_CLOSED_TO_NEWCOMERS = 1 << 1,
  TRZ_CLOSED_TO_DISPLACED = 1 << 2,
} TrzAvailability;

/* See resource.h. */
typedef struct
{
  TrzContents busy;
  double usable; /* the most that may be busy once a newcomer has its units */
  TrzLevel capacity, blocked;
  TrzLevel overtime; /* units that are occupied above the capacity */
  double stalled;    /* see trz_resource_stall() */
  double withheld;   /* see trz_resource_withhold() */
  TrzAvailability availability;

  /* The node whose own it is. Its waiters then wait at that node's wait point, as they may have
   * other ways. With TRZ_NONE they are on its own lists, and freed units are handed over at once.
   */
  guint32 node;
  TrzWaitList urgent, waiting;

  TrzClaim holder;    /* whom a preemptor would displace; kept by those that take its units */
  GArray *displaced;  /* of TrzClaim, the next to be restored last; NULL until there is one */
  gboolean has_owner; /* only the holder may release its one unit */
  gboolean restores_latest_first;             /* of equal priorities */
  void (*resume) (TrzRun *run, TrzSlot slot); /* one that was displaced has a unit again */
} TrzResource;

typedef enum
{
  TRZ_PREEMPTS_NOBODY,
  TRZ_PREEMPTS_LOWER,  /* a holder of a lower priority */
  TRZ_PREEMPTS_SEIZER, /* any holder that did not itself preempt; it waits as urgent */
} TrzPreemption;

typedef struct
{
  TrzResource *resource;
  double units;
  TrzPreemption preemption;
} TrzUnitRequest;

/* What the kernel keeps for every node. The behaviour's own state follows it in memory. */
typedef struct
{
  guint32 inside;
  guint32 max_inside, min_inside; /* as of the event before `stamp` */
  TrzSlot first, last;
  TrzSlot head;                 /* of an ordered line: the one on offer, or TRZ_NONE */
  guint32 planned;              /* of a passage: the way on for the transaction being admitted */
  guint32 turns[TRZ_MAX_PORTS]; /* the link that the route `rotate` tries first */
  guint32 pull_turn;            /* the same for the links that enter */
  guint8 is_searched;           /* a search for a way is inside this passage */
  guint8 drew_negative;         /* it has warned of a negative time */
  TrzTimer timer;
  guint64 stamp;      /* the event in which `inside` last changed */
  guint64 last_entry; /* the serial of the last entry; kept only by general moves */
  double changed;     /* the time at which `inside` last changed */
  double area;        /* read it through trz_node_area(), the integral of `inside` */
  guint64 left;
  guint64 uncounted; /* copies made inside, which did not enter */
  TrzTally stays;
  TrzTally lifetimes;          /* of those that ended here */
  double waited;               /* by those, in all */
  TrzPercentiles percentiles;  /* of their lifetimes, or of the stays if the node `ranks_stays` */
  TrzNodeRecording *recording; /* its part of the run's recorder, if there is one */
} TrzNodeState;

typedef struct
{
  TrzWaitList list;
  guint64 visit; /* the serial of the last wake_behind() that reached it */
  guint32 ticket;
} TrzWaitPointState;

typedef struct
{
  TrzLevel level;
  double min, max;
  guint64 changes;
} TrzVariableState;

/* Events added to one instant since anything was last counted. */
typedef struct
{
  double time, counted;
  guint64 events;
  guint32 n_slots;
} TrzStall;

typedef struct TrzSubtotals TrzSubtotals;

struct TrzRun
{
  TrzContext context; /* first, so that the host's callbacks find the run; holds the clock */
  TrzProgram *program;
  const TrzNode *nodes; /* the program's */
  TrzRunState state;
  TrzRunOptions options;

  TrzGrid grid;
  double residue;  /* the part of the present instant that the grid leaves out */
  double limit;    /* the loop over events ends after this time */
  double boundary; /* the end of the warm-up, and after it of the run */
  double since;    /* when the statistics were last cleared */
  double origin;   /* where a dialect last set its own clock to 0 */
  gboolean is_started;
  gboolean is_warming;
  guint64 events;
  guint64 serial;       /* the last one given out; serials break ties */
  double counted;       /* towards the run's `count` */
  double enough;        /* of that, to end the run */
  guint64 removed;      /* by terminators, since the warm-up */
  guint64 lost, merged; /* elsewhere, since then */

  TrzCalendar calendar;
  gsize n_cancelled;
  gboolean has_cancelled; /* ever; or the program has `has_timers` */

  guint64 *pool;
  guint n_attributes;
  gsize attribute_room; /* that, made even */
  guint32 stride;       /* from one slot to the next */
  guint32 n_slots, slot_capacity;
  TrzSlot free_slot;
  guint64 last_id;
  GArray *draws;
  guint32 free_draw;

  TrzHeap *heaps;
  guint8 *chosen; /* by link: whether the route `all` takes it */
  double *variables;
  TrzVariableState *variable_states;

  TrzWaitPointState *wait_points;
  TrzHeap agenda;               /* who moves next in this event */
  const TrzNode *woken_station; /* its head is on the agenda, in effect; see station.h */
  GArray *waking;               /* scratch */
  GArray *contested;            /* pulling nodes that turned someone down for a rival */
  gboolean is_asking_rivals;
  guint passage_depth;
  gint64 moves_left; /* before the event is suspected of never ending */
  GArray *suspects;  /* nodes that such an event goes through; NULL before that */

  double *schedules; /* their values */
  TrzSchedulePlace *schedule_places;
  TrzTimer change;    /* of the next of them */
  gboolean is_waking; /* this event is a waking by the clock */
  guint64 next_move;  /* the event that idle.c has found to move something */

  GArray *plan; /* of TrzPlannedUse; the present search began at `plan_start` */
  guint plan_start;
  guint32 taker;
  double *planned_units;    /* by use: what the transaction being admitted is to take */
  gboolean has_freed_units; /* that repairs have not been offered yet */

  gpointer dialect_state;
  TrzStall stall;

  TrzRecorder *recorder;   /* NULL unless it records */
  TrzSubtotals *subtotals; /* NULL unless it has named families or targets */
  TrzProblems *problems;
  TrzObserver observer;
  gpointer observer_data;
  TrzObserver passing_observer;
  TrzIncidentObserver incident_observer;
  gpointer incident_observer_data;

  guint64 states[]; /* the passes of the links, and then the states of the nodes */
};

static inline double
trz_now (const TrzRun *run)
{
  return run->context.now;
}

static inline void
trz_run_stop (TrzRun *run, TrzRunState state)
{
  run->state = state;
  run->limit = -INFINITY;
}

/* Goes over the free slots too, whose `node` is TRZ_NONE. */
#define TRZ_FOR_EACH_SLOT(slot, run)                                                               \
  for (TrzSlot slot = 0; slot < (run)->n_slots * (run)->stride; slot += (run)->stride)

/* The pointer is good until a transaction is created. */
static inline TrzTransaction *
trz_transaction (const TrzRun *run, TrzSlot slot)
{
  return (TrzTransaction *) (run->pool + slot);
}

static inline double *
trz_attributes (const TrzRun *run, TrzSlot slot)
{
  return trz_transaction (run, slot)->attributes;
}

static inline TrzExtras *
trz_extras (const TrzRun *run, TrzSlot slot)
{
  return (TrzExtras *) (gpointer) (trz_attributes (run, slot) + run->attribute_room);
}

/* By link: how many went along it. The last counts all jumps. */
static inline guint64 *
trz_run_passes (const TrzRun *run)
{
  return (guint64 *) run->states;
}

static inline TrzNodeState *
trz_node_state (const TrzRun *run, const TrzNode *node)
{
  return (TrzNodeState *) (gpointer) ((char *) run->states + node->state_offset);
}

static inline TrzLevel
trz_node_level (const TrzNodeState *state)
{
  return (TrzLevel){ (gint32) state->inside, state->changed, state->area };
}

static inline double
trz_node_area (const TrzNodeState *state, double time)
{
  const TrzLevel inside = trz_node_level (state);

  return trz_level_area (&inside, time);
}

static inline guint64
trz_node_entries (const TrzNodeState *state)
{
  return state->left + state->inside - state->uncounted;
}

/* Ten counts of 0.1 fall just short of 1. */
static inline double
trz_count_enough (double count)
{
  return count * (1 - 1e-12);
}
