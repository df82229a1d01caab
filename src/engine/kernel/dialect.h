/* The protocol between the kernel and a family of node types that has a syntax, entities and a
 * script of its own, as GPSS does. A model has at most one dialect, and one without pays nothing
 * for it. */
#pragma once

#include "engine/compile/compiler.h"
#include "engine/kernel/behaviour.h"

struct TrzDialect
{
  /* Compiles the operands and the commands, once the nodes are wired. The result becomes the
   * program's `script`. */
  gpointer (*compile) (TrzCompiler *compiler);
  void (*free_script) (gpointer script);

  /* Adds the names of the attributes that its nodes read or set. */
  void (*list_attributes) (const TrzProgram *program, GPtrArray *names);

  /* The run's `dialect_state`. */
  gpointer (*new_state) (const TrzRun *run);
  gpointer (*copy_state) (const TrzRun *copy, gconstpointer state);
  void (*free_state) (const TrzRun *run);
  gsize (*state_size) (gconstpointer state);

  /* Before the nodes start. */
  void (*begin) (TrzRun *run);

  /* The count has been reached. To go on, it sets the run going and gives it a new count. */
  void (*proceed) (TrzRun *run);

  /* The statistics start afresh. */
  void (*clear) (TrzRun *run);

  /* A transaction is ready to leave one of its nodes, and no link leads on. */
  void (*dead_end) (TrzRun *run, const TrzNode *node);

  /* Adds its entities to the results. */
  void (*report) (const TrzRun *run, TrzResults *results);
};

/* Makes the transaction leave for any node, by no link. */
static inline void
trz_run_aim (TrzRun *run, TrzSlot slot, guint32 target)
{
  trz_transaction (run, slot)->port = TRZ_PORT_JUMP;
  trz_transaction (run, slot)->memo[TRZ_MEMO_JUMP] = target;
}

/* It moves in this event, unless another that is due must come first. */
void trz_run_schedule_move (TrzRun *run, TrzSlot slot, double priority, guint64 serial);

/* Makes a transaction ready. It moves behind all of its priority that are due at this instant. */
G_ALWAYS_INLINE static inline void
trz_run_resume (TrzRun *run, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  double priority = transaction->subject.priority;

  transaction->ready = ++run->serial;
  transaction->mark = TRZ_MARK_WAITING;
  if (TRZ_LIKELY (trz_calendar_next_time (&run->calendar) > trz_now (run)))
    trz_heap_push (&run->agenda,
                   (TrzRank){ -priority, transaction->ready, slot, transaction->ticket });
  else
    trz_run_schedule_move (run, slot, priority, transaction->ready);
}

/* Whether a timer of a higher priority is due at this instant. Those that were woken then wait on
 * the agenda for a later event. */
gboolean trz_run_is_outranked (TrzRun *run, double priority);

/* Stops the moving transaction, if it is in one of the dialect's nodes and a higher priority is
 * ready at this instant. It then goes on ahead of its own priority. Returns whether it stopped. */
gboolean trz_run_yield (TrzRun *run, TrzSlot slot);

/* The same, between two moves, while the agenda is not empty. */
static inline gboolean
trz_run_is_overtaken (TrzRun *run, TrzSlot slot)
{
  return run->dialect_state
         && -run->agenda.ranks->key > trz_transaction (run, slot)->subject.priority
         && trz_run_yield (run, slot);
}

/* Call for each event that a node adds to the present instant. It fails the run after too many of
 * them with nothing counted. */
void trz_run_note_stall (TrzRun *run, const TrzNode *node);

/* Between stages: as at the end of a warm-up. */
void trz_run_clear_statistics (TrzRun *run);

/* Between stages: removes all transactions and events, and counts time from now. The nodes start
 * again when the run goes on. */
void trz_run_empty (TrzRun *run);

/* Makes the stream start again, with other numbers for each `seed`. */
void trz_run_reseed (TrzRun *run, guint stream, guint64 seed);
