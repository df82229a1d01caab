/* The run's side of expressions: what they read and change, and their faults. */
#include "engine/kernel/kernel.h"

#include "base/i18n.h"
#include "base/number.h"

#include <math.h>

static TrzRun *
run_of (TrzContext *context)
{
  return (TrzRun *) context;
}

/* Before any time has passed, a mean over time is the present value. */
static double
mean_so_far (const TrzRun *run, double area, double value)
{
  return trz_now (run) > run->since ? area / (trz_now (run) - run->since) : value;
}

static double
call_node (TrzContext *context, TrzNodeFunction function, guint index)
{
  TrzRun *run = run_of (context);
  const TrzNode *node = &run->nodes[index];
  const TrzNodeState *state = trz_node_state (run, node);

  switch (function)
    {
    case TRZ_NODE_INSIDE:
      return node->element->type->role == TRZ_ROLE_POOL
                 ? trz_node_resource (run, node)->busy.level.value
                 : state->inside;
    case TRZ_NODE_ENTERED:
      return (double) trz_node_entries (state);
    case TRZ_NODE_LEFT:
      return (double) state->left;
    case TRZ_NODE_MEAN_INSIDE:
      return mean_so_far (run, trz_node_area (state, trz_now (run)), state->inside);
    case TRZ_NODE_MAX_INSIDE:
      return MAX (state->max_inside, state->inside);
    case TRZ_NODE_MIN_INSIDE:
      return MIN (state->min_inside, state->inside);
    default:
      return node->behaviour->call (run, node, function);
    }
}

static double
read_variable (TrzContext *context, TrzVariableFunction function, guint index)
{
  const TrzRun *run = run_of (context);
  const TrzVariableState *state = &run->variable_states[index];

  switch (function)
    {
    case TRZ_VARIABLE_MEAN:
      return mean_so_far (run, trz_level_area (&state->level, trz_now (run)), state->level.value);
    case TRZ_VARIABLE_MAX:
      return state->max;
    case TRZ_VARIABLE_MIN:
      return state->min;
    default:
      return (double) state->changes;
    }
}

static void
assign_variable (TrzContext *context, guint index, double value)
{
  TrzRun *run = run_of (context);
  TrzVariableState *state = &run->variable_states[index];

  if (context->fault || run->variables[index] == value)
    return;

  if (TRZ_UNLIKELY (run->recorder))
    trz_recorder_add_value (run->recorder, index, run->variables[index], trz_now (run));
  run->variables[index] = value;
  trz_level_set (&state->level, trz_now (run), value);
  state->min = MIN (state->min, value);
  state->max = MAX (state->max, value);
  state->changes++;
  trz_run_tell_readers (run, &run->program->variables[index].readers);
}

static double
age (TrzContext *context)
{
  return trz_grid_round (run_of (context)->grid, context->now - context->subject->born);
}

/* Offering the payer that this covers may work out its chances, in the middle of the action. */
static void
add (TrzContext *context, guint index, double amount)
{
  TrzRun *run = run_of (context);
  TrzSubject *subject = context->subject;
  double *attributes = context->attributes;

  run->nodes[index].behaviour->add (run, &run->nodes[index], amount);
  context->subject = subject;
  context->attributes = attributes;
}

const TrzHost trz_run_host = {
  .call_node = call_node,
  .read_variable = read_variable,
  .assign_variable = assign_variable,
  .age = age,
  .add = add,
};

void
trz_run_fail (TrzRun *run, const TrzElement *element, const char *field, const char *code,
              const char *format, ...)
{
  va_list arguments;

  if (run->state != TRZ_RUN_GOING)
    return;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  trz_run_stop (run, TRZ_RUN_FAILED);
  trz_element_report (element, field, run->problems, TRZ_SEVERITY_ERROR, code,
                      _ ("The run stopped at time %s. %s"),
                      trz_number_shown (trz_now (run), 10).text, text);
}

double
trz_run_fault (TrzRun *run, const TrzSetting *setting)
{
  const char *fault = g_steal_pointer (&run->context.fault);

  trz_run_fail (run, setting->element, setting->field->name, "bad-value", "%s", _ (fault));
  return 0;
}

static double
warn_of_negative_time (TrzRun *run, const TrzNode *node, const TrzSetting *setting)
{
  TrzNodeState *state = trz_node_state (run, node);

  if (!state->drew_negative)
    trz_element_report (node->element, setting->field->name, run->problems, TRZ_SEVERITY_WARNING,
                        "negative-time", "%s",
                        _ ("A negative time came up and was taken as 0. Narrow the spread, or "
                           "choose a distribution that stays above 0."));
  state->drew_negative = TRUE;
  return 0;
}

double
trz_run_evaluate_time (TrzRun *run, const TrzNode *node, const TrzSetting *setting, TrzSlot slot)
{
  /* The residue would spoil a time such as `50 - time`. */
  if (setting->expr->uses)
    run->residue = 0;

  double time = trz_run_evaluate (run, setting, slot);
  return TRZ_UNLIKELY (time < 0) ? warn_of_negative_time (run, node, setting) : time;
}

double
trz_run_evaluate_amount (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  double value = trz_run_evaluate (run, setting, slot);

  if (value >= 0)
    return value;

  trz_run_fail (run, setting->element, setting->field->name, "bad-value",
                _ ("%s is negative. Give 0 or more."), trz_number_shown (value, 6).text);
  return 0;
}

guint32
trz_run_evaluate_count (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  /* 0.3 / 0.1 falls just short of 3. */
  double count = trz_run_evaluate_amount (run, setting, slot) + 1e-9;

  if (count < run->options.max_transactions + 1.0)
    return (guint32) count;

  trz_run_fail (
      run, setting->element, setting->field->name, "bad-value",
      _ ("%s is more transactions than the model may have at once. Give a smaller number, or raise "
         "the transaction limit (max-transactions) in the run settings."),
      trz_number_shown (count, 6).text);
  return 0;
}
