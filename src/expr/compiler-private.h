#pragma once

#include "base/i18n.h"
#include "expr/build.h"
#include "expr/syntax.h"

/* Whether what is being compiled is evaluated when its field is. */
typedef enum
{
  TRZ_REACH_ALWAYS,
  TRZ_REACH_MAYBE,
  TRZ_REACH_NEVER,
} TrzReach;

typedef struct
{
  TrzCode *code;
  const TrzScope *scope;
  const char *source;
  GHashTable *answers; /* from trz_bind_names() */
  TrzReach reach;
  guint n_parameters_read;
  GError **error;
} TrzCompiler;

/* Asks the scope about every name before the descent into the tree. The scope may compile a
 * parameter to answer, and the depths of the two must not multiply on the stack. */
GHashTable *trz_bind_names (const TrzTree *tree, const TrzScope *scope);

/* All that return a TrzExpr return NULL once they have set the error. */
const TrzExpr *trz_compile (TrzCompiler *compiler, const TrzSyntax *syntax);
const TrzExpr *trz_compile_call (TrzCompiler *compiler, const TrzSyntax *call);
const TrzExpr *trz_compile_name (TrzCompiler *compiler, const TrzSyntax *syntax);
const TrzExpr *trz_compile_built_in (TrzCompiler *compiler, const TrzSyntax *syntax);
const TrzExpr *trz_compile_of_node (TrzCompiler *compiler, const TrzSyntax *call);
const TrzExpr *trz_compile_of_variable (TrzCompiler *compiler, const TrzSyntax *call);
const TrzExpr *trz_compile_assignment (TrzCompiler *compiler, const TrzSyntax *assignment);

/* The children are the condition and one or two branches. */
const TrzExpr *trz_compile_if (TrzCompiler *compiler, const TrzSyntax *syntax);

/* An array of the children compiled with `compile`, or NULL. */
typedef const TrzExpr *(*TrzCompile) (TrzCompiler *compiler, const TrzSyntax *syntax);
GPtrArray *trz_compile_children (TrzCompiler *compiler, const TrzSyntax *syntax,
                                 TrzCompile compile);

static inline TrzOperands
trz_operands_of (const GPtrArray *array)
{
  return (TrzOperands){ (const TrzExpr *const *) array->pdata, array->len };
}

/* The stream of the field's random draw at this position. */
guint trz_compiler_own_stream (TrzCompiler *compiler, guint position);

/* Whether the scope allows all of `uses`; if not, the error is set. */
gboolean trz_compiler_allows (TrzCompiler *compiler, TrzUses uses, const TrzSyntax *syntax);

/* The first `%s` of the message is the text of `syntax`; the second, if any, is `detail`. */
const TrzExpr *trz_compiler_fail (TrzCompiler *compiler, TrzExprError code, const char *message,
                                  const TrzSyntax *syntax, const char *detail);
