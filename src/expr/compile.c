/* From the syntax tree to compiled forms: operators, calls and statements. */
#include "expr/compiler-private.h"
#include "expr/units.h"

#include <math.h>

const TrzExpr *
trz_compile_fail (TrzExprCompiler *compiler, TrzExprError code, const char *message,
                  const TrzSyntax *syntax, const char *detail)
{
  g_autofree char *text = trz_span_excerpt (syntax->span, compiler->source);

  g_set_error (compiler->error, TRZ_EXPR_ERROR, code, message, text, detail);
  trz_syntax_add_comma_hint (syntax, compiler->source, compiler->error);
  return NULL;
}

/* The stream of the field's random draw at this position. */
static guint
own_stream (TrzExprCompiler *compiler, guint position)
{
  return trz_code_add_stream (compiler->code,
                              trz_stream_key_add (compiler->scope->stream_key, position));
}

/* An array of the children compiled with `compile`, or NULL. */
static GPtrArray *
compile_children (TrzExprCompiler *compiler, const TrzSyntax *syntax,
                  const TrzExpr *(*compile) (TrzExprCompiler *compiler, const TrzSyntax *syntax))
{
  g_autoptr (GPtrArray) compiled = g_ptr_array_sized_new (syntax->n_children);

  for (const TrzSyntax *child = syntax->first; child; child = child->next)
    {
      const TrzExpr *expr = compile (compiler, child);
      if (!expr)
        return NULL;
      g_ptr_array_add (compiled, (gpointer) expr);
    }
  return g_steal_pointer (&compiled);
}

static TrzOperands
operands_of (const GPtrArray *array)
{
  return (TrzOperands){ (const TrzExpr *const *) array->pdata, array->len };
}

/* Whether code is reached if it runs only when `condition` equals `wanted`. */
static TrzReach
reach_behind (TrzReach reach, const TrzExpr *condition, gboolean wanted)
{
  if (condition->uses)
    return MAX (reach, TRZ_REACH_MAYBE);
  return (condition->constant != 0) == wanted ? reach : TRZ_REACH_NEVER;
}

static const TrzExpr *
compile_logic (TrzExprCompiler *compiler, const TrzSyntax *chain)
{
  const TrzOperator operation = chain->last->joined_by;
  const TrzReach reach = compiler->reach;
  g_autoptr (GPtrArray) operands = g_ptr_array_sized_new (chain->n_children);

  for (const TrzSyntax *child = chain->first; child; child = child->next)
    {
      const TrzExpr *operand = trz_compile (compiler, child);
      if (!operand)
        return NULL;
      g_ptr_array_add (operands, (gpointer) operand);
      compiler->reach = reach_behind (compiler->reach, operand, operation == TRZ_OPERATOR_AND);
    }
  compiler->reach = reach;
  return trz_build_logic (compiler->code, operation, operands_of (operands));
}

static const TrzExpr *
build_spread (TrzExprCompiler *compiler, const TrzSyntax *syntax, const TrzExpr *mean,
              const TrzExpr *spread)
{
  return trz_build_draw (compiler->code, TRZ_DISTRIBUTION_SPREAD, TRZ_OPERANDS (mean, spread),
                         own_stream (compiler, syntax->spread_position));
}

/* In a longer chain, ± b adds a draw of 0 ± b. */
static const TrzExpr *
build_arithmetic (TrzExprCompiler *compiler, const TrzSyntax *chain, GPtrArray *operands)
{
  g_autofree TrzOperator *operations = g_new (TrzOperator, operands->len);
  const TrzExpr **items = (const TrzExpr **) operands->pdata;
  guint i = 0;

  if (operands->len == 2 && chain->last->joined_by == TRZ_OPERATOR_SPREAD)
    return build_spread (compiler, chain->last, items[0], items[1]);

  for (const TrzSyntax *child = chain->first; child; child = child->next, i++)
    {
      operations[i] = child->joined_by;
      if (child->joined_by != TRZ_OPERATOR_SPREAD)
        continue;

      operations[i] = TRZ_OPERATOR_ADD;
      items[i] = build_spread (compiler, child, trz_build_constant (compiler->code, 0), items[i]);
      if (trz_expr_certain_fault (items[i]))
        return items[i];
    }
  return trz_build_chain (compiler->code, operations, operands_of (operands));
}

static const TrzExpr *
compile_chain (TrzExprCompiler *compiler, const TrzSyntax *chain)
{
  if (chain->last->joined_by == TRZ_OPERATOR_AND || chain->last->joined_by == TRZ_OPERATOR_OR)
    return compile_logic (compiler, chain);

  for (const TrzSyntax *child = chain->first; child; child = child->next)
    if (child->joined_by == TRZ_OPERATOR_SPREAD
        && !trz_compile_allows (compiler, TRZ_USES_DRAWS, chain))
      return NULL;

  g_autoptr (GPtrArray) operands = compile_children (compiler, chain, trz_compile);
  return operands ? build_arithmetic (compiler, chain, operands) : NULL;
}

/* -x is 0 - x, and `not x` is 0 == x. */
static const TrzExpr *
compile_against_zero (TrzExprCompiler *compiler, const TrzSyntax *syntax, TrzOperator operation)
{
  const TrzExpr *operand = trz_compile (compiler, syntax->first);

  if (!operand)
    return NULL;
  return trz_build_binary (compiler->code, operation, trz_build_constant (compiler->code, 0),
                           operand);
}

static const TrzExpr *
compile_branch (TrzExprCompiler *compiler, const TrzSyntax *branch, const TrzExpr *condition,
                gboolean wanted)
{
  TrzExprCompiler inner = *compiler;

  if (!branch)
    return trz_build_constant (compiler->code, 0);

  inner.reach = reach_behind (compiler->reach, condition, wanted);
  const TrzExpr *expr = trz_compile (&inner, branch);
  compiler->n_parameters_read = inner.n_parameters_read;
  return expr;
}

/* The children are the condition and one or two branches. */
static const TrzExpr *
compile_if (TrzExprCompiler *compiler, const TrzSyntax *syntax)
{
  const TrzSyntax *branch = syntax->first->next;
  const TrzExpr *condition = trz_compile (compiler, syntax->first);
  const TrzExpr *then = condition ? compile_branch (compiler, branch, condition, TRUE) : NULL;
  const TrzExpr *other = then ? compile_branch (compiler, branch->next, condition, FALSE) : NULL;

  return other ? trz_build_if (compiler->code, condition, then, other) : NULL;
}

int
trz_compile_stream (TrzExprCompiler *compiler, const TrzSyntax *call)
{
  if (!call->stream)
    return (int) own_stream (compiler, call->position);

  const TrzExpr *number = trz_compile (compiler, call->stream);
  if (!number)
    return -1;

  const double value = number->constant;
  if (!number->uses && value != 0 && value == floor (value) && fabs (value) <= G_MAXINT)
    return (int) trz_code_numbered_stream (compiler->code, (int) value);

  trz_compile_fail (compiler, TRZ_EXPR_ERROR_VALUE,
                    _ ("“%s” cannot number a stream. Use a fixed whole number other than 0."),
                    call->stream, NULL);
  return -1;
}

static const TrzExpr *
build_draw (TrzExprCompiler *compiler, const TrzSyntax *call, TrzOperands arguments)
{
  TrzCode *code = compiler->code;
  const int stream = trz_compile_stream (compiler, call);

  if (stream < 0)
    return NULL;
  if (call->word->kind == TRZ_WORD_DISTRIBUTION)
    return trz_build_draw (code, call->word->code, arguments, stream);

  const TrzExpr *zero = trz_build_constant (code, 0);
  const TrzExpr *one = trz_build_constant (code, 1);
  return trz_build_draw (code, TRZ_DISTRIBUTION_UNIFORM, TRZ_OPERANDS (zero, one), stream);
}

static const TrzExpr *
build_fold (TrzCode *code, TrzOperator operation, TrzOperands arguments)
{
  g_autofree TrzOperator *operations = g_new (TrzOperator, arguments.n);

  for (guint i = 0; i < arguments.n; i++)
    operations[i] = operation;
  return trz_build_chain (code, operations, arguments);
}

static const TrzExpr *
compile_of_values (TrzExprCompiler *compiler, const TrzSyntax *call)
{
  g_autoptr (GPtrArray) compiled = compile_children (compiler, call, trz_compile);

  if (!compiled)
    return NULL;

  const TrzOperands arguments = operands_of (compiled);
  switch (call->word->kind)
    {
    case TRZ_WORD_MATH:
      return trz_build_apply (compiler->code, call->word->apply, arguments.items[0]);
    case TRZ_WORD_FOLD:
      return build_fold (compiler->code, call->word->code, arguments);
    case TRZ_WORD_SEQUENCE:
      return trz_build_sequence (compiler->code, arguments);
    default:
      return build_draw (compiler, call, arguments);
    }
}

static const TrzExpr *
compile_call (TrzExprCompiler *compiler, const TrzSyntax *call)
{
  if (call->word->uses & TRZ_USES_EFFECTS)
    return trz_compile_fail (
        compiler, TRZ_EXPR_ERROR_SYNTAX,
        _ ("“%s” is a command and has no value. Make it a statement of an action."), call, NULL);
  if (!trz_compile_allows (compiler, call->word->uses, call))
    return NULL;

  switch (call->word->kind)
    {
    case TRZ_WORD_IF:
      return compile_if (compiler, call);
    case TRZ_WORD_OF_NODE:
      return trz_compile_of_node (compiler, call);
    case TRZ_WORD_OF_VARIABLE:
      return trz_compile_of_variable (compiler, call);
    case TRZ_WORD_ROWS:
    case TRZ_WORD_EMPIRICAL:
      return trz_compile_of_table (compiler, call);
    case TRZ_WORD_SEQUENCE:
      return call->n_children == 1 && trz_compile_names_table (compiler, call->first)
                 ? trz_compile_of_table (compiler, call)
                 : compile_of_values (compiler, call);
    default:
      return compile_of_values (compiler, call);
    }
}

/* Commands are calls that only a statement may make. */
static const TrzExpr *
compile_statement (TrzExprCompiler *compiler, const TrzSyntax *statement)
{
  return statement->kind == TRZ_SYNTAX_CALL ? trz_compile_of_node (compiler, statement)
                                            : trz_compile (compiler, statement);
}

static const TrzExpr *
compile_block (TrzExprCompiler *compiler, const TrzSyntax *block)
{
  g_autoptr (GPtrArray) statements = compile_children (compiler, block, compile_statement);

  return statements ? trz_build_block (compiler->code, operands_of (statements)) : NULL;
}

/* The seconds in the model's unit, to which `syntax` must be converted; or 0. */
static guint
require_unit (TrzExprCompiler *compiler, const TrzSyntax *syntax)
{
  g_autofree char *text = trz_span_excerpt (syntax->span, compiler->source);

  return trz_unit_require (compiler->scope->time_unit, text, compiler->error);
}

static const TrzExpr *
compile_number (TrzExprCompiler *compiler, const TrzSyntax *syntax)
{
  if (!syntax->unit)
    return trz_build_constant (compiler->code, syntax->number);

  const guint unit = require_unit (compiler, syntax);
  return unit ? trz_build_constant (compiler->code,
                                    trz_unit_convert (syntax->number, syntax->unit, unit))
              : NULL;
}

/* Multiplying first keeps 2 per min exactly 120 in an hour. */
static const TrzExpr *
compile_rate (TrzExprCompiler *compiler, const TrzSyntax *rate)
{
  TrzCode *code = compiler->code;
  const TrzSyntax *period = rate->last;
  const guint unit = require_unit (compiler, rate);
  const TrzExpr *value = unit ? trz_compile (compiler, rate->first) : NULL;

  if (!value)
    return NULL;
  if (unit > period->unit)
    value = trz_build_binary (code, TRZ_OPERATOR_MULTIPLY, value,
                              trz_build_constant (code, trz_unit_convert (1, unit, period->unit)));
  return trz_build_binary (code, TRZ_OPERATOR_DIVIDE, value,
                           trz_build_constant (code, trz_unit_convert (period->number, period->unit,
                                                                       MIN (unit, period->unit))));
}

static const TrzExpr *
compile_by_kind (TrzExprCompiler *compiler, const TrzSyntax *syntax)
{
  switch (syntax->kind)
    {
    case TRZ_SYNTAX_NUMBER:
      return compile_number (compiler, syntax);
    case TRZ_SYNTAX_RATE:
      return compile_rate (compiler, syntax);
    case TRZ_SYNTAX_CELL:
      return trz_compile_cell (compiler, syntax);
    case TRZ_SYNTAX_NAME:
    case TRZ_SYNTAX_ATTRIBUTE:
    case TRZ_SYNTAX_QUOTED:
    case TRZ_SYNTAX_SCOPE_CALL:
    case TRZ_SYNTAX_BUILT_IN:
      return trz_compile_name (compiler, syntax);
    case TRZ_SYNTAX_GROUP:
      return trz_compile (compiler, syntax->first);
    case TRZ_SYNTAX_NEGATION:
      return compile_against_zero (compiler, syntax, TRZ_OPERATOR_SUBTRACT);
    case TRZ_SYNTAX_NOT:
      return compile_against_zero (compiler, syntax, TRZ_OPERATOR_EQUAL);
    case TRZ_SYNTAX_CHAIN:
      return compile_chain (compiler, syntax);
    case TRZ_SYNTAX_CALL:
      return compile_call (compiler, syntax);
    case TRZ_SYNTAX_ASSIGNMENT:
      return trz_compile_assignment (compiler, syntax);
    case TRZ_SYNTAX_CHOICE:
      return compile_if (compiler, syntax);
    case TRZ_SYNTAX_BLOCK:
      return compile_block (compiler, syntax);
    }
  g_assert_not_reached ();
}

/* A fault in a branch that may be skipped waits for the run, since the condition may guard against
 * it. A random call whose arguments are wrong whatever the parameters is refused even there. */
const TrzExpr *
trz_compile (TrzExprCompiler *compiler, const TrzSyntax *syntax)
{
  const guint n_parameters_read = compiler->n_parameters_read;
  const TrzExpr *expr = compile_by_kind (compiler, syntax);
  const char *fault = expr ? trz_expr_certain_fault (expr) : NULL;

  if (!fault || compiler->reach == TRZ_REACH_NEVER)
    return expr;

  const gboolean is_always_wrong = syntax->kind == TRZ_SYNTAX_CALL
                                   && syntax->word->kind == TRZ_WORD_DISTRIBUTION
                                   && compiler->n_parameters_read == n_parameters_read;
  if (compiler->reach == TRZ_REACH_MAYBE && !is_always_wrong)
    return expr;
  return trz_compile_fail (compiler, TRZ_EXPR_ERROR_VALUE, _ ("“%s” cannot be worked out. %s"),
                           syntax, _ (fault));
}

static const TrzExpr *
add_source (TrzCode *code, const char *source, TrzGrammar grammar, const TrzScope *scope,
            GError **error)
{
  g_autoptr (TrzTree) tree = trz_parse (source, grammar, error);

  if (!tree)
    return NULL;

  g_autoptr (GHashTable) lookups = trz_bind_names (tree, scope);
  TrzExprCompiler compiler = { code, scope, source, lookups, .error = error };
  return trz_compile (&compiler, tree->root);
}

const TrzExpr *
trz_code_add_expression (TrzCode *code, const char *source, const TrzScope *scope, GError **error)
{
  double whole = 0;
  guint length = 0;

  /* Most fields hold their default, which is a whole number. A double has 15 digits exactly. */
  for (; length < 15 && g_ascii_isdigit (source[length]); length++)
    whole = 10 * whole + (source[length] - '0');
  if (length > 0 && !source[length])
    return trz_build_constant (code, whole);
  return add_source (code, source,
                     scope->bind_call ? TRZ_GRAMMAR_SCOPE_CALLS : TRZ_GRAMMAR_EXPRESSION, scope,
                     error);
}

const TrzExpr *
trz_code_add_action (TrzCode *code, const char *source, const TrzScope *scope, GError **error)
{
  return add_source (code, source, TRZ_GRAMMAR_ACTION, scope, error);
}
