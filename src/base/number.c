#include "base/number.h"

#include <math.h>
#include <string.h>

TrzNumberText
trz_number_plain (double value)
{
  TrzNumberText result;

  /* Adding zero turns -0 into 0. */
  g_ascii_formatd (result.text, sizeof result.text, "%.15g", value + 0.0);
  return result;
}

TrzNumberText
trz_number_shown (double value, int digits)
{
  TrzNumberText result = { "—" };
  double size = fabs (value);

  if (isnan (value))
    return result;

  if (size >= pow (10, digits) - 0.5 && size < 1e15)
    g_snprintf (result.text, sizeof result.text, "%.0f", value);
  else
    g_snprintf (result.text, sizeof result.text, "%.*g", digits, value + 0.0);
  return result;
}

TrzNumberText
trz_number_moment (double time)
{
  return trz_number_shown (time, time >= 10 ? (int) MIN (log10 (time) + 4, 14) : 4);
}

TrzNumberText
trz_number_percent (double share, int digits)
{
  TrzNumberText result = trz_number_shown (100 * share, digits);

  if (!isnan (share))
    g_strlcat (result.text, "%", sizeof result.text);
  return result;
}

gboolean
trz_number_parse (const char *text, double *value)
{
  g_autofree char *copy = g_strstrip (g_strdelimit (g_strdup (text), ",", '.'));
  char *end;

  if (*copy == '\0' || copy[strspn (copy, "0123456789.eE+-")] != '\0')
    return FALSE;

  double parsed = g_ascii_strtod (copy, &end);
  if (*end != '\0' || !isfinite (parsed))
    return FALSE;

  *value = parsed;
  return TRUE;
}
