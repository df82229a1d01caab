#include "draw/ticks.h"

#include <math.h>
#include <string.h>

/* Ratios such as 0.3 / 0.1 miss a whole number by less than this. */
static const double SLACK = 1e-9;

/* Beyond these, plain digits are too many to read. */
static const double LARGEST_PLAIN = 1e9;
static const double SMALLEST_PLAIN = 1e-4;

static int
magnitude (double value)
{
  return (int) floor (log10 (value) + SLACK);
}

static gboolean
is_multiple (double step, double grain)
{
  double ratio = step / grain;

  return ratio > 1 - SLACK && fabs (ratio - round (ratio)) <= SLACK * ratio;
}

static double
round_step (double least, double grain)
{
  static const double factors[] = { 1, 2, 5, 10 };
  double power = pow (10, magnitude (MAX (least, grain)));

  for (guint i = 0; i + 1 < G_N_ELEMENTS (factors); i++)
    {
      double step = factors[i] * power;
      if (step >= least * (1 - SLACK) && (grain == 0 || is_multiple (step, grain)))
        return step;
    }
  return 10 * power;
}

TrzTicks
trz_ticks_choose (const TrzAxis *axis, guint max_intervals)
{
  TrzTicks ticks = { axis->min, axis->max };

  if (ticks.max <= ticks.min)
    ticks.max = ticks.min + MAX (1, fabs (ticks.min));

  ticks.step = round_step ((ticks.max - ticks.min) / MAX (max_intervals, 1), axis->grain);
  if (axis->rounded)
    ticks.max = ceil (ticks.max / ticks.step - SLACK) * ticks.step;
  ticks.first = ceil (ticks.min / ticks.step - SLACK);
  ticks.count = (guint) (floor (ticks.max / ticks.step + SLACK) - ticks.first + 1);
  return ticks;
}

double
trz_ticks_value (const TrzTicks *ticks, guint index)
{
  /* Adding zero turns -0 into 0. */
  return (ticks->first + index) * ticks->step + 0.0;
}

static void
append_superscript (GString *text, int number)
{
  static const char *const digits[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *plain = g_strdup_printf ("%d", number);

  for (const char *c = plain; *c; c++)
    g_string_append (text, *c == '-' ? "⁻" : digits[*c - '0']);
}

static void
group_thousands (GString *text)
{
  gsize sign = text->str[0] == '-';

  for (gsize digits = strspn (text->str + sign, "0123456789"); digits > 3; digits -= 3)
    g_string_insert (text, (gssize) (sign + digits - 3), "\u00a0");
}

char *
trz_ticks_label (const TrzTicks *ticks, guint index)
{
  static const double SMALLEST_GROUPED = 10000;
  double value = trz_ticks_value (ticks, index);
  double largest = MAX (fabs (ticks->min), fabs (ticks->max));
  int power = largest >= LARGEST_PLAIN || largest < SMALLEST_PLAIN ? magnitude (largest) : 0;

  if (value == 0)
    return g_strdup ("0");

  GString *text = g_string_new (NULL);
  g_string_printf (text, "%.*f", MAX (power - magnitude (ticks->step), 0), value / pow (10, power));
  if (power != 0)
    append_superscript (g_string_append (text, "·10"), power);
  else if (largest >= SMALLEST_GROUPED)
    group_thousands (text);
  return g_string_free (text, FALSE);
}
