/* Operators and mathematical functions. */
#include "base/i18n.h"
#include "expr/term-private.h"

#include <float.h>

enum
{
  MAX_NESTED_OPERANDS = 4 /* a longer chain is a loop, so that evaluation stays shallow */
};

/* Equal but for rounding, so that 0.1 + 0.2 is 0.3. Whole numbers below 10^15 stay apart. */
static inline gboolean
are_equal (double a, double b)
{
  return fabs (a - b) <= 4 * DBL_EPSILON * fabs (a);
}

static inline double
operate (TrzOperator operation, double a, double b, TrzContext *context)
{
  switch (operation)
    {
    case TRZ_OPERATOR_ADD:
      return trz_context_finite (context, a + b);
    case TRZ_OPERATOR_SUBTRACT:
      return trz_context_finite (context, a - b);
    case TRZ_OPERATOR_MULTIPLY:
      return trz_context_finite (context, a * b);
    case TRZ_OPERATOR_DIVIDE:
    case TRZ_OPERATOR_REMAINDER:
      if (G_UNLIKELY (b == 0))
        return trz_context_fail (
            context, N_ ("Division by zero. Guard against it, as in if(n == 0, 0, x / n)."));
      return trz_context_finite (context, operation == TRZ_OPERATOR_DIVIDE ? a / b : fmod (a, b));
    case TRZ_OPERATOR_POWER:
      return trz_context_finite (context, pow (a, b));
    case TRZ_OPERATOR_MIN:
      return MIN (a, b);
    case TRZ_OPERATOR_MAX:
      return MAX (a, b);
    case TRZ_OPERATOR_EQUAL:
      return are_equal (a, b);
    case TRZ_OPERATOR_UNEQUAL:
      return !are_equal (a, b);
    case TRZ_OPERATOR_LESS:
      return a < b && !are_equal (a, b);
    case TRZ_OPERATOR_AT_MOST:
      return a < b || are_equal (a, b);
    case TRZ_OPERATOR_GREATER:
      return a > b && !are_equal (a, b);
    case TRZ_OPERATOR_AT_LEAST:
      return a > b || are_equal (a, b);
    default:
      g_assert_not_reached ();
    }
}

/* One evaluator for each operator, in which the switch above is compiled away. */
#define EACH_OPERATOR(X)                                                                           \
  X (ADD)                                                                                          \
  X (SUBTRACT)                                                                                     \
  X (MULTIPLY)                                                                                     \
  X (DIVIDE)                                                                                       \
  X (REMAINDER)                                                                                    \
  X (POWER) X (MIN) X (MAX) X (EQUAL) X (UNEQUAL) X (LESS) X (AT_MOST) X (GREATER) X (AT_LEAST)

#define DEFINE_EVALUATOR(NAME)                                                                     \
  static double evaluate_##NAME (const TrzExpr *expr, TrzContext *context)                         \
  {                                                                                                \
    const double left = trz_term_operand (expr, 0, context);                                       \
    return operate (TRZ_OPERATOR_##NAME, left, trz_term_operand (expr, 1, context), context);      \
  }
#define LIST_EVALUATOR(NAME) [TRZ_OPERATOR_##NAME] = evaluate_##NAME,

EACH_OPERATOR (DEFINE_EVALUATOR)

static const TrzEvaluator binary_evaluators[] = { EACH_OPERATOR (LIST_EVALUATOR) };

static double
evaluate_chain (const TrzExpr *expr, TrzContext *context)
{
  const TrzTerm *term = trz_term (expr);
  double value = trz_term_operand (expr, 0, context);

  for (guint i = 1; i < term->n_operands; i++)
    value = operate (term->operations[i], value, trz_term_operand (expr, i, context), context);
  return value;
}

static double
evaluate_apply (const TrzExpr *expr, TrzContext *context)
{
  return trz_context_finite (context, trz_term (expr)->apply (trz_term_operand (expr, 0, context)));
}

/* Only linear operations keep the mean: two random factors need not be independent. */
static double
mean_after (TrzOperator operation, double mean, gboolean is_constant, const TrzExpr *right)
{
  if (operation == TRZ_OPERATOR_ADD)
    return mean + trz_expr_mean (right);
  if (operation == TRZ_OPERATOR_SUBTRACT)
    return mean - trz_expr_mean (right);
  if (operation == TRZ_OPERATOR_MULTIPLY && (is_constant || !right->uses))
    return mean * trz_expr_mean (right);
  if (operation == TRZ_OPERATOR_DIVIDE && !right->uses)
    return mean / right->constant;
  return NAN;
}

const TrzExpr *
trz_build_binary (TrzCode *code, TrzOperator operation, const TrzExpr *left, const TrzExpr *right)
{
  TrzTerm *term = trz_term_new (code, binary_evaluators[operation], 0, TRZ_OPERANDS (left, right));

  term->mean = mean_after (operation, trz_expr_mean (left), !left->uses, right);
  return trz_term_fold (term);
}

static const TrzExpr *
build_loop (TrzCode *code, const TrzOperator *operations, TrzOperands operands)
{
  TrzTerm *term = trz_term_new (code, evaluate_chain, 0, operands);
  TrzOperator *kept = trz_code_allocate (code, operands.n * sizeof *kept);
  gboolean is_constant = !operands.items[0]->uses;

  term->operations = kept;
  term->mean = trz_expr_mean (operands.items[0]);
  for (guint i = 1; i < operands.n; i++)
    {
      kept[i] = operations[i];
      term->mean = mean_after (operations[i], term->mean, is_constant, operands.items[i]);
      is_constant &= !operands.items[i]->uses;
    }
  return trz_term_fold (term);
}

const TrzExpr *
trz_build_chain (TrzCode *code, const TrzOperator *operations, TrzOperands operands)
{
  const TrzExpr *result = operands.items[0];

  if (operands.n > MAX_NESTED_OPERANDS)
    return build_loop (code, operations, operands);

  for (guint i = 1; i < operands.n && !trz_expr_certain_fault (result); i++)
    result = trz_build_binary (code, operations[i], result, operands.items[i]);
  return result;
}

const TrzExpr *
trz_build_apply (TrzCode *code, double (*apply) (double x), const TrzExpr *operand)
{
  TrzTerm *term = trz_term_new (code, evaluate_apply, 0, TRZ_OPERANDS (operand));

  term->apply = apply;
  return trz_term_fold (term);
}
