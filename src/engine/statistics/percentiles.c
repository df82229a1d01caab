#include "engine/statistics/percentiles.h"

#include "model/description.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum
{
  /* Buckets would outweigh the few times of a short run, or of most nodes of a large model. */
  FIRST_LISTED = 16,
  MAX_LISTED = 1024,

  /* Buckets beyond those that are needed: each 128 are a factor of two. */
  ROOM_BELOW = 256,
  ROOM_ABOVE = 64,
};

/* Makes it have buckets for all the times from `least` to `greatest`. */
static void
widen (TrzPercentiles *self, double least, double greatest)
{
  const guint64 lowest = trz_bucket_number (least), highest = trz_bucket_number (greatest);
  const guint64 old_end = self->first + self->length;
  const guint64 first =
      self->length > 0 && lowest >= self->first ? self->first : lowest - MIN (lowest, ROOM_BELOW);
  const guint64 end = highest < old_end ? old_end : highest + 1 + ROOM_ABOVE;
  TrzBucket *buckets = g_new0 (TrzBucket, end - first);

  if (self->length > 0)
    memcpy (buckets + (self->first - first), self->buckets, self->length * sizeof *buckets);
  g_free (self->buckets);
  *self = (TrzPercentiles){ first, end - first, buckets,
                            &buckets[trz_bucket_number (self->pending) - first], self->pending };
}

static void
count_listed (TrzPercentiles *self)
{
  g_autofree double *times = g_steal_pointer (&self->listed);
  double least, greatest;

  gsl_stats_minmax (&least, &greatest, times, 1, MAX_LISTED);
  self->pending = times[0];
  widen (self, least, greatest);
  for (guint i = 1; i < MAX_LISTED; i++)
    trz_percentiles_add (self, times[i]);
}

static G_GNUC_NO_INLINE void
make_room (TrzPercentiles *self, double time)
{
  if (self->n_listed == MAX_LISTED)
    count_listed (self);
  else if (self->length > 0)
    widen (self, time, time);
  else
    {
      self->list_room = MIN (MAX (FIRST_LISTED, 16 * self->n_listed), MAX_LISTED);
      self->listed = g_renew (double, self->listed, self->list_room);
    }
  trz_percentiles_add (self, time);
}

void
trz_percentiles_add_rare (TrzPercentiles *percentiles, double time)
{
  if (!(time > 0))
    return;

  if (percentiles->n_listed < percentiles->list_room)
    percentiles->listed[percentiles->n_listed++] = time;
  else
    make_room (percentiles, time);
}

/* Moves the times below `bound` to the front, and counts them. It has no branch on a time, which
 * the processor would guess wrongly half of the time. */
static guint
partition (double *times, guint n_times, double bound)
{
  guint n_below = 0;

  for (guint i = 0; i < n_times; i++)
    {
      const double time = times[i];

      times[i] = times[n_below];
      times[n_below] = time;
      n_below += time < bound;
    }
  return n_below;
}

/* Puts at `place` the time that sorting would, with no greater one before it and no less after. */
static void
select_time (double *times, guint start, guint end, guint place)
{
  while (end - start > 1)
    {
      const double pivot = times[place];
      guint split = start + partition (times + start, end - start, pivot);

      if (split == start)
        {
          split += partition (times + start, end - start, nextafter (pivot, INFINITY));
          if (place < split)
            return;
        }
      *(place < split ? &end : &start) = split;
    }
}

static guint64
count_above (guint64 total, guint percentile)
{
  static const guint percents[TRZ_N_PERCENTILES] = { 50, 90, 95, 99 };

  return total * (100 - percents[percentile]) / 100;
}

static void
report_listed (const TrzPercentiles *self, guint64 total, double *statistics)
{
  double times[MAX_LISTED];

  if (self->n_listed > 0)
    memcpy (times, self->listed, self->n_listed * sizeof *times);
  for (guint i = 0, start = 0; i < TRZ_N_PERCENTILES; i++)
    {
      statistics[i] = total == 0 ? NAN : 0;
      if (count_above (total, i) >= self->n_listed)
        continue;

      const guint place = self->n_listed - 1 - (guint) count_above (total, i);
      select_time (times, start, self->n_listed, place);
      statistics[i] = times[place];
      start = place;
    }
}

/* It goes down from the longest time, as the short ones take up most of the buckets. */
static void
report_buckets (const TrzPercentiles *self, guint64 total, double *statistics)
{
  const TrzBucket *bucket = self->buckets + self->length;
  guint64 passed = 0;

  for (guint i = TRZ_N_PERCENTILES; i-- > 0;)
    {
      const guint64 n_above = count_above (total, i);

      while (passed <= n_above && bucket > self->buckets)
        {
          bucket--;
          passed += bucket->count + (bucket == self->pending_bucket);
        }
      statistics[i] = passed <= n_above                ? 0
                      : bucket == self->pending_bucket ? self->pending
                                                       : bucket->latest;
    }
}

void
trz_percentiles_report (const TrzPercentiles *percentiles, guint64 total, double *statistics)
{
  if (percentiles->is_off)
    for (guint i = 0; i < TRZ_N_PERCENTILES; i++)
      statistics[i] = NAN;
  else
    (percentiles->length > 0 ? report_buckets : report_listed) (percentiles, total, statistics);
}

gsize
trz_percentiles_size (const TrzPercentiles *percentiles)
{
  return percentiles->length * sizeof (TrzBucket) + percentiles->n_listed * sizeof (double);
}

TrzPercentiles
trz_percentiles_copy (const TrzPercentiles *percentiles)
{
  TrzPercentiles copy = *percentiles;

  copy.buckets = g_memdup2 (copy.buckets, copy.length * sizeof (TrzBucket));
  if (copy.length > 0)
    copy.pending_bucket = &copy.buckets[trz_bucket_number (copy.pending) - copy.first];
  copy.listed = g_memdup2 (copy.listed, copy.n_listed * sizeof (double));
  copy.list_room = copy.n_listed;
  return copy;
}

void
trz_percentiles_clear (TrzPercentiles *percentiles)
{
  g_clear_pointer (&percentiles->buckets, g_free);
  g_clear_pointer (&percentiles->listed, g_free);
  *percentiles = (TrzPercentiles){ .is_off = percentiles->is_off };
}
