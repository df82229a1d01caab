#include "study/values.h"

#include "base/i18n.h"
#include "base/number.h"
#include "expr/code.h"
#include "study/sweep.h"

#include <math.h>
#include <string.h>

#define SLACK 1e-9 /* of a step: 0.3 / 0.1 falls short of 3 */

static gboolean
refuse (GError **error, const char *format, const char *text)
{
  g_set_error (error, TRZ_EXPR_ERROR, TRZ_EXPR_ERROR_VALUE, format, text);
  return FALSE;
}

static gboolean
add_value (GArray *values, double value, GError **error)
{
  if (values->len == TRZ_MAX_POINTS)
    return refuse (error, _ ("That is more than %s values. Take a larger step."),
                   trz_number_plain (TRZ_MAX_POINTS).text);

  /* As the parameter will have it: 0.1 + 0.2 is 0.3. */
  value = g_ascii_strtod (trz_number_plain (value).text, NULL);
  for (guint i = 0; i < values->len; i++)
    if (g_array_index (values, double, i) == value)
      return refuse (
          error, _ ("%s is given twice. If the commas are decimal, separate the values by “;”."),
          trz_number_shown (value, 6).text);
  g_array_append_val (values, value);
  return TRUE;
}

static gboolean
add_item (GArray *values, const char *item, GError **error)
{
  g_auto (GStrv) stepped = g_strsplit (item, ":", 2);
  g_auto (GStrv) ends = g_strsplit (stepped[0], "..", 2);
  double from, to, step = 1;

  if (trz_number_parse (item, &from))
    return add_value (values, from, error);
  if (g_strv_length (ends) != 2 || ends[1][0] == '.' || !trz_number_parse (ends[0], &from)
      || !trz_number_parse (ends[1], &to) || (stepped[1] && !trz_number_parse (stepped[1], &step)))
    return refuse (error, _ ("“%s” is no number and no range. Write 1..5, 0.5..2:0.25 or 2; 4; 8."),
                   item);
  if (to < from || step <= 0)
    return refuse (error, _ ("“%s” does not rise. Put the smaller end first, with a step above 0."),
                   item);
  if (!stepped[1] && to > from && to - from < 1 - SLACK)
    return refuse (error, _ ("“%s” is shorter than a step of 1. Add a step, as in 0.1..0.5:0.1."),
                   item);

  for (guint i = 0; i <= (to - from) / step + SLACK; i++)
    {
      const double value = from + i * step;
      if (!add_value (values, i > 0 && fabs (value) < SLACK * step ? 0 : value, error))
        return FALSE;
    }
  return TRUE;
}

static GArray *
parse_list (const char *text, const char *separator, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  g_auto (GStrv) items = g_strsplit (text, separator, -1);

  for (char **item = items; *item; item++)
    if (*g_strstrip (*item) && !add_item (values, *item, error))
      return NULL;
  if (values->len > 0)
    return g_steal_pointer (&values);

  refuse (error, _ ("“%s” is no number and no range. Write 1..5, 0.5..2:0.25 or 2; 4; 8."), text);
  return NULL;
}

GArray *
trz_values_parse (const char *text, GError **error)
{
  if (strchr (text, ';'))
    return parse_list (text, ";", error);
  if (strstr (text, ", "))
    return parse_list (text, ", ", error);

  /* In a range that makes no sense as a list, such as 0,5..2:0,25, the commas are decimal. */
  GArray *values = parse_list (text, ",", strstr (text, "..") ? NULL : error);
  return values || !strstr (text, "..") ? values : parse_list (text, ";", error);
}

char *
trz_values_suggest (double value, gboolean is_whole)
{
  static const double FEW = 8;
  static const int STEPS_EACH_WAY = 3;

  if (!(value > 0))
    return g_strdup ("0..5");
  if (is_whole && value <= FEW)
    return g_strdup_printf ("1..%d", (int) value + STEPS_EACH_WAY);

  const double least = value / FEW;
  const double power = pow (10, floor (log10 (least)));
  const double step = power * (least >= 5 * power ? 5 : least >= 2 * power ? 2 : 1);
  return g_strdup_printf ("%s..%s:%s", trz_number_plain (value - STEPS_EACH_WAY * step).text,
                          trz_number_plain (value + STEPS_EACH_WAY * step).text,
                          trz_number_plain (step).text);
}
