/* Each quantity becomes a variable of an ordinary expression, so the language stays one. */
#include "study/response.h"

#include "base/i18n.h"
#include "expr/code.h"
#include "study/overrides.h"
#include "study/quantity.h"

#include <math.h>

#define STAND_IN "quantity_"

struct TrzMeasure
{
  TrzCode *code;
  const TrzExpr *expr;
  GArray *quantities; /* of TrzQuantity */
  TrzUnit unit;
  char *label;
};

typedef struct
{
  const TrzModel *model;
  GPtrArray *written; /* the text that each stand-in replaced */
} Scope;

static gboolean
bind_name (gpointer data, const char *name, TrzBinding *binding, GError **error)
{
  const Scope *scope = data;
  const TrzElement *run = trz_model_run_settings (scope->model);
  g_autoptr (TrzProblems) ignored = trz_problems_new ();
  guint index;

  for (index = 0; index < scope->written->len; index++)
    {
      g_autofree char *stand_in = g_strdup_printf (STAND_IN "%u_", index);
      if (g_str_equal (stand_in, name))
        break;
    }
  *binding = (TrzBinding){ index < scope->written->len, index };
  if (binding->is_variable)
    return TRUE;

  const gboolean is_length = g_str_equal (name, "run_length");
  const TrzElement *element = is_length ? run : trz_overrides_find (scope->model, name, error);
  const char *field = is_length ? "until" : "value";
  if (!element)
    return FALSE;

  binding->constant = trz_program_try_field (scope->model, element, field,
                                             trz_element_get (element, field), ignored);
  if (isnan (binding->constant))
    g_set_error (error, TRZ_EXPR_ERROR, TRZ_EXPR_ERROR_VALUE,
                 _ ("“%s” has no value. Give it one first."), name);
  return !isnan (binding->constant);
}

/* The source with a stand-in for each quantity; NULL if one is wrong. */
static char *
extract_quantities (TrzMeasure *measure, const Scope *scope, const char *source, GError **error)
{
  g_autoptr (GArray) tokens = trz_tokenise (source);
  g_autoptr (GString) rest = g_string_new (NULL);
  guint copied = 0;

  for (const TrzToken *token = (TrzToken *) tokens->data; token->kind != TRZ_TOKEN_END; token++)
    {
      const guint length = trz_quantity_length (scope->model, token, source);
      TrzQuantity quantity;

      if (length == 0)
        continue;
      if (!trz_quantity_read (scope->model, token, source, &quantity, error))
        return NULL;

      const TrzSourceSpan span = { token->span.start, token[length - 1].span.end };
      g_string_append_len (rest, source + copied, span.start - copied);
      g_string_append_printf (rest, STAND_IN "%u_", measure->quantities->len);
      g_array_append_val (measure->quantities, quantity);
      g_ptr_array_add (scope->written, trz_span_text (span, source));
      copied = span.end;
      token += length - 1;
    }
  return g_strconcat (rest->str, source + copied, NULL);
}

static void
restore_quantities (const Scope *scope, GError *error)
{
  GString *message = g_string_new (error->message);

  for (guint i = 0; i < scope->written->len; i++)
    {
      g_autofree char *stand_in = g_strdup_printf (STAND_IN "%u_", i);
      g_string_replace (message, stand_in, scope->written->pdata[i], 0);
    }
  g_free (error->message);
  error->message = g_string_free (message, FALSE);
}

TrzMeasure *
trz_measure_new (const TrzModel *model, const char *source, GError **error)
{
  g_autoptr (TrzMeasure) measure = g_new0 (TrzMeasure, 1);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  Scope scope = { model, written };
  const TrzScope names = { bind_name, NULL, &scope, TRZ_USES_VARIABLES | TRZ_USES_CLOCK };

  measure->code = trz_code_new ();
  measure->quantities = g_array_new (FALSE, FALSE, sizeof (TrzQuantity));
  g_array_set_clear_func (measure->quantities, (GDestroyNotify) trz_quantity_clear);

  g_autofree char *rest = extract_quantities (measure, &scope, source, error);
  if (!rest)
    return NULL;

  measure->expr = trz_code_add_expression (measure->code, rest, &names, error);
  if (!measure->expr)
    {
      if (error)
        restore_quantities (&scope, *error);
      return NULL;
    }

  const TrzQuantity *lone = written->len == 1 && g_str_equal (g_strstrip (rest), STAND_IN "0_")
                                ? &g_array_index (measure->quantities, TrzQuantity, 0)
                                : NULL;
  measure->unit = lone ? lone->unit : TRZ_UNIT_NUMBER;
  measure->label = g_strstrip (g_strdup (lone ? lone->label : source));
  return g_steal_pointer (&measure);
}

void
trz_measure_free (TrzMeasure *measure)
{
  trz_code_free (measure->code);
  g_array_unref (measure->quantities);
  g_free (measure->label);
  g_free (measure);
}

double
trz_measure_take (const TrzMeasure *measure, const TrzResults *results)
{
  g_autofree double *values = g_new (double, measure->quantities->len);
  TrzContext context = { .now = results->time, .variables = values };

  for (guint i = 0; i < measure->quantities->len; i++)
    {
      values[i] = trz_quantity_get (&g_array_index (measure->quantities, TrzQuantity, i), results);
      if (isnan (values[i]))
        return NAN;
    }

  const double value = trz_expr_evaluate (measure->expr, &context);
  return context.fault ? NAN : value;
}

double
trz_measure_constant (const TrzMeasure *measure)
{
  return measure->expr->uses ? NAN : measure->expr->constant;
}

TrzUnit
trz_measure_unit (const TrzMeasure *measure)
{
  return measure->unit;
}

const char *
trz_measure_label (const TrzMeasure *measure)
{
  return measure->label;
}
