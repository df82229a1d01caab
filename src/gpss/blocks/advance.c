#include "gpss/blocks/describe.h"
#include "gpss/blocks/facility.h"

enum
{
  MEAN,
  SPREAD
};

/* The memos of a transaction in ADVANCE. */
enum
{
  TIME,  /* when it is due, or what is left while it is suspended */
  STATE, /* a jump overwrites it, with an index */
};

enum
{
  RUNNING = -1,
  SUSPENDED = -2
};

void
trz_gpss_compile_time (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings)
{
  TrzCode *code = translator->code;

  trz_gpss_compile_operands (translator, settings, TRZ_NONE);

  TrzGpssField outer = trz_gpss_open_field (translator, &settings[MEAN]);
  const TrzExpr *time = settings[MEAN].expr ? settings[MEAN].expr : trz_build_constant (code, 0);
  const TrzExpr *spread = settings[SPREAD].expr;

  if (!time->uses && time->constant < 0)
    trz_gpss_error (translator, _ ("%s is negative. Give 0 or more."),
                    trz_number_shown (time->constant, 6).text);
  if (spread && trz_gpss_is_function (trz_element_get (node->element, "spread")))
    time = trz_build_binary (code, TRZ_OPERATOR_MULTIPLY, time, spread);
  else if (spread && (spread->uses || spread->constant != 0))
    time =
        trz_build_draw (code, TRZ_DISTRIBUTION_SPREAD, TRZ_OPERANDS (time, spread), node->stream);
  settings[MEAN].expr = time;
  node->time = &settings[MEAN];
  trz_gpss_finish_field (translator, outer, &settings[MEAN], TRZ_NONE);
}

/* Returns whether no time is needed. */
static gboolean
delay (TrzRun *run, const TrzNode *node, TrzSlot slot, double time)
{
  double *memo = trz_transaction (run, slot)->memo;

  if (trz_gpss_is_flagged (run, slot, TRZ_GPSS_PREEMPTED) && time > 0)
    {
      memo[TIME] = time;
      memo[STATE] = SUSPENDED;
      trz_transaction (run, slot)->mark = TRZ_MARK_WAITING;
      return FALSE;
    }

  TrzInstant end = trz_run_instant_after (run, node, time);
  memo[TIME] = end.time;
  memo[STATE] = RUNNING;
  if (!trz_run_hold (run, node, slot, end))
    return TRUE;

  trz_run_note_resumption (run, slot);
  return FALSE;
}

static gboolean
enter_advance (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return delay (run, node, slot, trz_run_evaluate_time (run, node, node->time, slot));
}

static void
why_keeps (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const TrzGpssState *state = trz_gpss_state (run);

  for (guint32 i = 0; i < state->n_entities; i++)
    if (trz_resource_find_displaced (run, &state->entities[i]->resource, slot) >= 0)
      trz_gpss_explain_facility (run, state->entities[i], reason);
}

static const TrzBehaviour advance_behaviour = {
  .enter = enter_advance,
  .why_keeps = why_keeps,
  .extension = &(TrzGpssBlock){ trz_gpss_compile_time, TRZ_OPERATION_HOLD },
};

double
trz_gpss_suspend (TrzRun *run, const TrzNode *cause, TrzSlot slot)
{
  TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzNode *node = &run->nodes[transaction->node];

  ++*trz_gpss_hidden (run, slot, TRZ_GPSS_PREEMPTED);
  if (transaction->timer && !node->element->type->dialect)
    {
      g_autofree char *place = trz_element_describe (node->element);

      trz_run_fail (
          run, cause->element, NULL, "bad-value",
          _ ("The owner of the facility is in %s, whose time cannot be interrupted. Use an "
             "ADVANCE there."),
          place);
    }
  if (node->behaviour != &advance_behaviour)
    return 0;

  double left = trz_grid_round (run->grid, transaction->memo[TIME] - trz_now (run));
  if (transaction->timer && transaction->memo[STATE] == RUNNING && left > 0)
    {
      trz_run_interrupt (run, slot);
      delay (run, node, slot, left);
    }
  return transaction->memo[STATE] == SUSPENDED ? transaction->memo[TIME] : 0;
}

void
trz_gpss_unsuspend (TrzRun *run, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzNode *node = &run->nodes[transaction->node];

  if (--*trz_gpss_hidden (run, slot, TRZ_GPSS_PREEMPTED) == 0
      && node->behaviour == &advance_behaviour && transaction->memo[STATE] == SUSPENDED
      && delay (run, node, slot, transaction->memo[TIME]))
    trz_run_resume (run, slot);
}

static gboolean
enter_buffer (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_run_resume (run, slot);
  return FALSE;
}

static const TrzBehaviour buffer_behaviour = { .enter = enter_buffer };

static gboolean
enter_priority (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  trz_transaction (run, slot)->subject.priority =
      trunc (trz_run_evaluate (run, node->settings, slot));
  return node->settings[1].choice < 0 ? !trz_run_yield (run, slot) : enter_buffer (run, node, slot);
}

static const TrzBehaviour priority_behaviour = { .is_brief = TRUE, .enter = enter_priority };

/* Descriptions. */

static const TrzField advance_fields[] = {
  TRZ_OPERAND ('A', "mean", 0, N_ ("Mean time"),
               N_ ("The mean delay, or a draw such as (Exponential(1,0,5))."), .fallback = "0",
               .initial = "8"),
  TRZ_OPERAND ('B', "spread", 0, N_ ("Half-range"),
               N_ ("The time is uniform within this of the mean. A function, FN$name, multiplies "
                   "the mean instead.")),
  TRZ_REMARKS,
};

const TrzType trz_advance_block = {
  TRZ_BLOCK (ADVANCE, "advance", ADVANCE),
  .title = N_ ("Spend time"),
  .help = N_ ("Holds any number of transactions, each for its own time."),
  TRZ_FIELDS (advance_fields),
  TRZ_PORTS (trz_single_port),
  .traits = TRZ_TRAIT_SELF_LINK,
  .behaviour = &advance_behaviour,
};

static const TrzChoice buffering[] = {
  { "BU", N_ ("Give way") },
  { NULL },
};

static const TrzField priority_fields[] = {
  TRZ_OPERAND ('A', "priority", TRZ_FIELD_REQUIRED, N_ ("Priority"),
               N_ ("A higher priority goes first."), .initial = "1"),
  TRZ_KEYWORD ('B', "buffer", TRZ_FIELD_ADVANCED, N_ ("Give way"),
               N_ ("With BU, the others of this instant go first, as after BUFFER."),
               .choices = buffering, .unset_label = N_ ("no")),
  TRZ_REMARKS,
};

const TrzType trz_priority_block = {
  TRZ_BLOCK (PRIORITY, "priority", PLAIN),
  .title = N_ ("Set the priority"),
  .help = N_ ("Gives the transaction a new priority."),
  TRZ_FIELDS (priority_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &priority_behaviour,
};

static const TrzField buffer_fields[] = {
  TRZ_REMARKS,
};

const TrzType trz_buffer_block = {
  TRZ_BLOCK (BUFFER, "buffer", PLAIN),
  .title = N_ ("Give way"),
  .help = N_ (
      "Lets the other transactions of this instant move first, unless their priority is lower."),
  TRZ_FIELDS (buffer_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &buffer_behaviour,
};
