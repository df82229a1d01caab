/* Calls of functions whose arguments are values. */
#include "expr/compiler-private.h"

#include <math.h>

/* The index of the call's stream, or -1. */
static int
choose_stream (TrzCompiler *compiler, const TrzSyntax *call)
{
  if (!call->stream)
    return (int) trz_compiler_own_stream (compiler, call->position);

  const TrzExpr *number = trz_compile (compiler, call->stream);
  if (!number)
    return -1;

  const double value = number->constant;
  if (!number->uses && value != 0 && value == floor (value) && fabs (value) <= G_MAXINT)
    return (int) trz_code_numbered_stream (compiler->code, (int) value);

  trz_compiler_fail (compiler, TRZ_EXPR_ERROR_VALUE,
                     _ ("“%s” cannot number a stream. Use a fixed whole number other than 0."),
                     call->stream, NULL);
  return -1;
}

static const TrzExpr *
build_draw (TrzCompiler *compiler, const TrzSyntax *call, TrzOperands arguments)
{
  TrzCode *code = compiler->code;
  const int stream = choose_stream (compiler, call);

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
compile_of_values (TrzCompiler *compiler, const TrzSyntax *call)
{
  g_autoptr (GPtrArray) compiled = trz_compile_children (compiler, call, trz_compile);

  if (!compiled)
    return NULL;

  const TrzOperands arguments = trz_operands_of (compiled);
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

const TrzExpr *
trz_compile_call (TrzCompiler *compiler, const TrzSyntax *call)
{
  if (call->word->uses & TRZ_USES_EFFECTS)
    return trz_compiler_fail (
        compiler, TRZ_EXPR_ERROR_SYNTAX,
        _ ("“%s” is a command and has no value. Make it a statement of an action."), call, NULL);
  if (!trz_compiler_allows (compiler, call->word->uses, call))
    return NULL;

  switch (call->word->kind)
    {
    case TRZ_WORD_IF:
      return trz_compile_if (compiler, call);
    case TRZ_WORD_OF_NODE:
      return trz_compile_of_node (compiler, call);
    case TRZ_WORD_OF_VARIABLE:
      return trz_compile_of_variable (compiler, call);
    default:
      return compile_of_values (compiler, call);
    }
}
