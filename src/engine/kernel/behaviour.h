/* The protocol between the kernel and a node type, and what the kernel does for one.
 *
 * A transaction stays where it is until the next node admits it. The kernel counts and lists the
 * transactions of each node, runs the actions, chooses links and wakes those that wait; a behaviour
 * says who may enter and when one is ready to leave. */
#pragma once

#include "engine/inspect/reason.h"
#include "engine/kernel/timer.h"
#include "engine/kernel/visit.h"
#include "engine/resources/resource.h"

typedef enum
{
  TRZ_ADMITS,
  TRZ_REFUSES_THIS,
  TRZ_REFUSES_ALL, /* this one, and any other of its priority or lower */
} TrzAdmission;

/* Any may be NULL, but whatever can be entered has `enter`. */
struct TrzBehaviour
{
  gsize state_size; /* of its own state, which starts as zeros and is copied byte for byte */

  /* Transactions often go straight on, and then need no `leave`. In return the kernel may put off
   * counting and listing one until after `enter`. */
  gboolean is_brief;

  /* Its state begins with a TrzUnitRequest, which `admits` fills in for `enter`. One that is
   * refused and has no other way waits at that resource, and enters unasked when the units are
   * handed over. Its `enter` keeps nobody. */
  gboolean takes_units;

  /* While compiling: checks fields against each other, and may swap `node->behaviour` for one that
   * suits the settings better. A wrong field has no `expr`. */
  void (*prepare) (TrzNode *node, TrzProblems *problems);

  /* `init` sets up its state. `start` is part of the first event; nothing may move in it. */
  void (*init) (TrzRun *run, const TrzNode *node);
  void (*start) (TrzRun *run, const TrzNode *node);

  /* Asked when the node's `capacity` is not reached. Changes nothing. Call trz_run_open() when the
   * answer may have turned to yes. */
  TrzAdmission (*admits) (TrzRun *run, const TrzNode *node, TrzSlot slot);

  /* After `on-enter`. Returns whether the transaction is ready to go straight on. An action may
   * have changed what `admits` saw, but cannot undo the admission. */
  gboolean (*enter) (TrzRun *run, const TrzNode *node, TrzSlot slot);

  /* The time given to trz_run_hold() is over; the transaction is about to move. */
  void (*finish) (TrzRun *run, const TrzNode *node, TrzSlot slot);

  /* A ready transaction found no way on. Returns whether it waits; if not, the node disposed of it.
   * It creates no transaction. */
  gboolean (*keeps) (TrzRun *run, const TrzNode *node, TrzSlot slot);

  /* The transaction is no longer counted here, and has not yet entered the next node. */
  void (*leave) (TrzRun *run, const TrzNode *node, TrzSlot slot);

  /* The node's own timer has expired. Returns a new transaction in the node for the kernel to move,
   * or TRZ_NONE. */
  TrzSlot (*arrive) (TrzRun *run, const TrzNode *node);

  /* One of its TrzNodeTimers has expired, or the patience of the transaction whose slot is `index`.
   * Returns a transaction in the node that is to move, or TRZ_NONE. */
  TrzSlot (*expire) (TrzRun *run, const TrzNode *node, guint32 index);

  /* A schedule or variable has changed that its field with TRZ_FIELD_READS_SCHEDULES reads. */
  void (*follow) (TrzRun *run, const TrzNode *node);

  /* See pool.h. `retry` returns whether the transaction has its units again. */
  gboolean (*retry) (TrzRun *run, const TrzNode *node, TrzSlot slot);
  void (*repair) (TrzRun *run, const TrzNode *node, guint32 channel);

  /* The functions of expressions that only some types have. */
  double (*call) (TrzRun *run, const TrzNode *node, TrzNodeFunction function);
  void (*add) (TrzRun *run, const TrzNode *node, double amount);

  /* Why `admits` refuses the transaction; and why one inside, with no event to come, is not ready.
   * They are asked between events and change nothing. */
  void (*why_refuses) (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason);
  void (*why_keeps) (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason);

  /* The warm-up is over: resets its own statistics. */
  void (*clear) (TrzRun *run, const TrzNode *node);

  /* The run has ended with no event left: a chance to warn. */
  void (*conclude) (TrzRun *run, const TrzNode *node);

  /* Fills in its own statistics, as of `time`; `statistics[0]` is the first of its own. It also
   * fills in `result->view`: the kernel calls trz_view_add_marks() only if this is NULL. */
  void (*report) (const TrzRun *run, const TrzNode *node, double time, double *statistics,
                  TrzOwner *result);

  gconstpointer extension; /* for its dialect */
};

/* The node's `state_size` bytes. */
static inline gpointer
trz_own_state (const TrzRun *run, const TrzNode *node)
{
  return trz_node_state (run, node) + 1;
}

static inline TrzResource *
trz_node_resource (const TrzRun *run, const TrzNode *node)
{
  return (gpointer) ((char *) run->states + node->resource);
}

/* Gives the node's resource the capacity that the field now has. */
void trz_node_follow_capacity (TrzRun *run, const TrzNode *node, const TrzSetting *capacity);

/* `slot` may be TRZ_NONE. */
void trz_run_notify_incident (const TrzRun *run, TrzIncidentKind kind, const TrzNode *node,
                              TrzSlot slot, double value);

/* One of the node's tracks has this level from now on. */
static inline void
trz_run_record (const TrzRun *run, const TrzNode *node, TrzTrackKind kind, double level)
{
  if (TRZ_UNLIKELY (run->recorder))
    trz_track_change (&run->recorder->nodes[node->index].tracks[kind], level, trz_now (run));
}

/* Problems. The format and its arguments say what happened and the cure. */

void trz_run_fail (TrzRun *run, const TrzElement *element, const char *field, const char *code,
                   const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Expressions. `slot` is TRZ_NONE for a field with no transaction. A fault fails the run, and 0 is
 * returned. */

double trz_run_fault (TrzRun *run, const TrzSetting *setting);

static inline double
trz_run_evaluate (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  const TrzExpr *expr = setting->expr;

  if (!expr->uses)
    return expr->constant;

  if (expr->uses & (TRZ_USES_TRANSACTION | TRZ_USES_EFFECTS))
    {
      run->context.subject = &trz_transaction (run, slot)->subject;
      run->context.attributes = trz_attributes (run, slot);
    }
  double value = expr->evaluate (expr, &run->context);
  return TRZ_UNLIKELY (run->context.fault) ? trz_run_fault (run, setting) : value;
}

/* A negative value fails the run. */
double trz_run_evaluate_amount (TrzRun *run, const TrzSetting *setting, TrzSlot slot);

/* The same, and no more than there may be transactions. A fraction is dropped, but a field with
 * TRZ_FIELD_WHOLE has none. */
guint32 trz_run_evaluate_count (TrzRun *run, const TrzSetting *setting, TrzSlot slot);

/* Transactions. Creating one too many fails the run and returns TRZ_NONE. */

gboolean trz_run_add_slot (TrzRun *run);

/* A transaction, born now, that is in no node yet. */
static inline TrzSlot
trz_run_create (TrzRun *run)
{
  if (TRZ_UNLIKELY (run->free_slot == TRZ_NONE) && !trz_run_add_slot (run))
    return TRZ_NONE;

  TrzSlot slot = run->free_slot;
  TrzTransaction *transaction = trz_transaction (run, slot);

  run->free_slot = transaction->next;
  transaction->subject = (TrzSubject){ .id = ++run->last_id, .born = trz_now (run) };
  transaction->waited = 0;

  /* Two at a time, which is quicker than memset() for so few. */
  for (gsize i = run->attribute_room; i > 0; i -= 2)
    transaction->attributes[i - 1] = transaction->attributes[i - 2] = 0;
  return slot;
}

/* The same, with the original's priority, family, birth time, wait and attributes. */
TrzSlot trz_run_clone (TrzRun *run, TrzSlot original);

/* Makes its lifetime and its wait count from now. */
static inline void
trz_run_restart_life (TrzRun *run, TrzSlot slot)
{
  trz_transaction (run, slot)->subject.born = trz_now (run);
  trz_transaction (run, slot)->waited = 0;
}

/* Frees a transaction that is in no node, and that no heap or random route knows of. */
static inline void
trz_run_free_slot (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);

  transaction->node = TRZ_NONE;
  transaction->next = run->free_slot;
  run->free_slot = slot;
}

/* Frees any transaction that is in no node. */
void trz_run_destroy (TrzRun *run, TrzSlot slot);

/* Puts a new transaction into the node, with no action and no `enter`. */
G_ALWAYS_INLINE static inline void
trz_run_insert (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzChecks checks)
{
  trz_visit_begin (run, node, trz_transaction (run, slot), TRZ_IS_PASSING);
  if (TRZ_UNLIKELY (!node->short_cuts.is_brief))
    trz_visit_stay (run, node, slot);
  if (checks == TRZ_CHECK_ALL && TRZ_UNLIKELY (run->observer))
    trz_run_notify (run, slot, TRZ_NONE, node->index, TRZ_NONE);
}

/* Places initial contents: each is created, and enters as if admitted. */
void trz_run_fill (TrzRun *run, const TrzNode *node, double count);

/* Takes a transaction out of its node, on its way to the next. */
void trz_run_depart (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* Counts a transaction as having left its node, with no action and no `leave`, and frees it. */
void trz_run_discard (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* The same, for the totals: of one that is refused or gives up, and of one that another absorbs. */
void trz_run_lose (TrzRun *run, const TrzNode *node, TrzSlot slot);
void trz_run_merge (TrzRun *run, const TrzNode *node, TrzSlot slot);

/* Adds to the run's count, which may end it. */
static inline void
trz_run_count (TrzRun *run, double amount)
{
  run->removed++;
  run->counted += amount;
  if (TRZ_UNLIKELY (run->counted >= run->enough) && run->state == TRZ_RUN_GOING)
    trz_run_stop (run, TRZ_RUN_FINISHED);
}

static inline double
trz_run_age (const TrzRun *run, TrzSlot slot)
{
  return trz_now (run) - trz_transaction (run, slot)->subject.born;
}

/* Adds the transaction's age to the node's lifetimes. */
G_ALWAYS_INLINE static inline void
trz_run_tally_lifetime (TrzRun *run, const TrzNode *node, TrzSlot slot, double lifetime,
                        TrzChecks checks)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);
  TrzNodeState *state = trz_node_state (run, node);

  state->waited += transaction->waited;
  trz_tally_add (&state->lifetimes, lifetime);
  trz_percentiles_add (&state->percentiles, lifetime);
  if (trz_run_records (run, checks))
    trz_recorder_add_time (state->recording, lifetime, trz_now (run));
}

/* Ends the transaction's life, for `amount` of the run's count. */
void trz_run_terminate (TrzRun *run, const TrzNode *node, TrzSlot slot, double amount);

/* Only from `arrive`: moves the transaction, and then all whom that lets move. */
void trz_run_move (TrzRun *run, TrzSlot slot);

/* Heaps of transactions, of which a node has `n_heaps`. */

static inline TrzHeap *
trz_node_heap (const TrzRun *run, const TrzNode *node, guint index)
{
  return &run->heaps[node->first_heap + index];
}

/* Reports. */

/* Fills in the mean, the standard deviation and the longest of the node's lifetimes. */
void trz_node_report_lifetimes (const TrzRun *run, const TrzNode *node, double time,
                                double *statistics);

void trz_view_add_mark (TrzNodeView *view, const TrzRun *run, TrzSlot slot, TrzMarkState state);

/* Marks the node's first transactions, each with its own state. */
void trz_view_add_marks (TrzNodeView *view, const TrzRun *run, const TrzNode *node);
