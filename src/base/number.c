#include "base/number.h"

#include "base/i18n.h"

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

/* printf() has written the locale's decimal mark. */
static TrzNumberText
in_locale (TrzNumberText number)
{
  TrzLocale locale = trz_locale_entered ();

  if (locale != TRZ_LOCALE_USER)
    g_strdelimit (number.text, ".,", locale == TRZ_LOCALE_RUSSIAN ? ',' : '.');
  return number;
}

TrzNumberText
trz_number_fixed (double value, int decimals)
{
  TrzNumberText result;

  g_snprintf (result.text, sizeof result.text, "%.*f", decimals, value);
  return in_locale (result);
}

/* "%g" would give it an exponent. */
static TrzNumberText
small_in_full (double value, int digits)
{
  TrzNumberText result = trz_number_fixed (value, digits - 1 - (int) floor (log10 (fabs (value))));

  for (size_t end = strlen (result.text); result.text[end - 1] == '0'; end--)
    result.text[end - 1] = '\0';
  return result;
}

TrzNumberText
trz_number_shown (double value, int digits)
{
  TrzNumberText result = { "—" };
  double size = fabs (value);

  if (isnan (value))
    return result;
  if (size >= 1e-8 && size < 1e-4)
    return small_in_full (value, digits);

  if (size >= pow (10, digits) - 0.5 && size < 1e15)
    g_snprintf (result.text, sizeof result.text, "%.0f", value);
  else
    g_snprintf (result.text, sizeof result.text, "%.*g", digits, value + 0.0);
  return in_locale (result);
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

TrzNumberText
trz_number_with_finer_margin (double mean, double half_width, int extra_digits)
{
  static const int MEAN_DIGITS = 4, MARGIN_DIGITS = 2, MAX_DECIMALS = 6;
  static const double LARGEST_IN_FULL = 1e15; /* beyond this a double has no exact units */

  if (!(half_width > 0))
    return trz_number_shown (mean, MEAN_DIGITS + extra_digits);

  const double usual = MAX (0, MARGIN_DIGITS - 1 - floor (log10 (half_width)));
  const gboolean in_full = usual <= MAX_DECIMALS && fabs (mean) + half_width < LARGEST_IN_FULL;
  const int decimals = (int) usual + extra_digits;
  TrzNumberText result = in_full ? trz_number_fixed (mean, decimals)
                                 : trz_number_shown (mean, MEAN_DIGITS + extra_digits);

  g_strlcat (result.text, " ± ", sizeof result.text);
  g_strlcat (result.text,
             in_full ? trz_number_fixed (half_width, decimals).text
                     : trz_number_shown (half_width, MARGIN_DIGITS + extra_digits).text,
             sizeof result.text);
  return result;
}

TrzNumberText
trz_number_with_margin (double mean, double half_width)
{
  return trz_number_with_finer_margin (mean, half_width, 0);
}

int
trz_number_compare (gconstpointer a, gconstpointer b)
{
  const double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}
