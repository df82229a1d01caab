/* How the waits, stays or lifetimes of a node are spread. */

#include "draw/chart-kinds-private.h"

#include "base/i18n.h"
#include "base/number.h"

#include <math.h>

enum
{
  FEWEST_BARS = 10,
  MOST_BARS = 40,
};

typedef struct
{
  const char *title_format, *axis_title;
  const char *positive_label, *zero_label;
  const char *mean_key;
} Wording;

/* Bar i holds `bins_each` bins, from bin i * bins_each. */
typedef struct
{
  guint first, last;
  guint bins_each;
  double width;
} Bars;

static Wording
wording_for (TrzTraits traits)
{
  if (traits & TRZ_TRAIT_LIFETIMES)
    return (Wording){ _ ("%s: lifetime"), _ ("Lifetime"), _ ("Transactions"), _ ("Exactly zero"),
                      "mean_lifetime" };
  if (traits & TRZ_TRAIT_WAITING)
    return (Wording){ _ ("%s: waiting time"), _ ("Waiting time"), _ ("Waited"), _ ("Did not wait"),
                      "mean_time" };
  return (Wording){ _ ("%s: time inside"), _ ("Time inside"), _ ("Transactions"),
                    _ ("Exactly zero"), "mean_time" };
}

static Bars
choose_bars (const TrzHistogram *histogram)
{
  static const guint merges[] = { 1, 2, 5, 10, 20, 50 };
  double most = CLAMP (3 * cbrt ((double) histogram->total), FEWEST_BARS, MOST_BARS);
  guint first = 0;
  guint last = TRZ_HISTOGRAM_BINS - 1;
  guint choice = 0;

  while (histogram->bins[first] == 0)
    first++;
  while (histogram->bins[last] == 0)
    last--;

  /* Start from zero unless that would leave most of the plot empty. */
  if (first <= last / 2)
    first = 0;
  while (choice + 1 < G_N_ELEMENTS (merges) && last - first >= most * merges[choice])
    choice++;

  guint each = merges[choice];
  return (Bars){ first / each, last / each, each,
                 histogram->width > 0 ? each * histogram->width : 1 };
}

static double
bar_count (const TrzHistogram *histogram, const Bars *bars, guint bar)
{
  guint64 count = 0;

  for (guint i = 0; i < bars->bins_each; i++)
    count += histogram->bins[bar * bars->bins_each + i];
  return (double) count;
}

/* Exact zeros stand on the first bar in a colour of their own: in a queue they are often most of
 * it, and mean something else than a short wait. */
static void
add_bars (TrzChart *chart, const TrzHistogram *histogram, const Bars *bars, const Wording *wording)
{
  TrzSeries *positive =
      trz_chart_add_series (chart, TRZ_SERIES_BARS, 0, g_strdup (wording->positive_label));
  TrzSeries *zeros = NULL;

  if (histogram->zeros > 0)
    {
      zeros = trz_chart_add_series (chart, TRZ_SERIES_BARS, 1, g_strdup (wording->zero_label));
      zeros->figure =
          g_strdup (trz_number_percent ((double) histogram->zeros / histogram->total, 3).text);
    }

  for (guint bar = bars->first; bar <= bars->last; bar++)
    {
      double count = bar_count (histogram, bars, bar);
      double above_zero = bar == 0 ? count - (double) histogram->zeros : count;
      double from = bar * bars->width;
      double to = (bar + 1) * bars->width;

      trz_series_add (positive, (TrzChartBox){ from, to, 0, above_zero });
      if (zeros)
        trz_series_add (zeros, (TrzChartBox){ from, to, above_zero, count });
      chart->y.max = MAX (chart->y.max, count);
    }
}

/* A few bars are set among empty ones, so that one value does not fill the plot. */
static void
set_range (TrzAxis *axis, const Bars *bars)
{
  guint n_bars = bars->last - bars->first + 1;
  guint spare = n_bars < FEWEST_BARS / 2 ? FEWEST_BARS / 2 - 1 : 0;

  axis->min = (bars->first - MIN (spare, bars->first)) * bars->width;
  axis->max = (bars->last + 1 + spare) * bars->width;
  axis->grain = bars->width;
}

static TrzChart *
build (TrzChartSource source, const TrzNodeResult *node)
{
  const TrzHistogram *histogram = trz_chart_recording_of (source, node)->times;
  Wording wording = wording_for (node->node->type->traits);
  TrzChart *chart = trz_chart_new_of_node (wording.title_format, node);

  chart->x = (TrzAxis){ trz_chart_time_title (source, wording.axis_title) };
  chart->y = (TrzAxis){ g_strdup (_ ("Transactions")), .grain = 1, .rounded = TRUE };
  if (!histogram || histogram->total == 0)
    {
      chart->note = g_strdup (_ ("No transaction has passed through this node."));
      return chart;
    }

  Bars bars = choose_bars (histogram);
  set_range (&chart->x, &bars);
  add_bars (chart, histogram, &bars, &wording);
  trz_chart_mark_mean (chart, trz_node_result_get (node, wording.mean_key), NAN);
  return chart;
}

static gboolean
suits (TrzChartSource source, const TrzNodeResult *node)
{
  return !(node->node->type->traits & TRZ_TRAIT_SOURCE);
}

static const TrzNodeResult *
default_node (TrzChartSource source)
{
  const TrzChartKind *kind = &trz_chart_histogram;
  const TrzNodeResult *node =
      trz_chart_highest_node (kind, source, TRZ_TRAIT_WAITING, TRZ_STAT_MEAN_INSIDE);

  if (!node)
    node = trz_chart_highest_node (kind, source, TRZ_TRAIT_LIFETIMES, TRZ_STAT_ENTERED);
  return node ? node : trz_chart_highest_node (kind, source, 0, TRZ_STAT_MEAN_INSIDE);
}

const TrzChartKind trz_chart_histogram = {
  "histogram", N_ ("Histogram"), suits, default_node, build,
};
