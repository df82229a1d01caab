/* Percentiles of times, in memory that follows their range and not their number.
 *
 * The first thousand times are kept as they are. After that they are counted in buckets, which the
 * exponent and the top seven bits of the mantissa number. A bucket is at most 1/128 of its values
 * wide, and the latest of them stands for all, so a time that repeats is given exactly. */
#pragma once

#include "base/hot.h"

#include <string.h>

enum
{
  TRZ_BUCKET_SHIFT = 45
};

typedef struct
{
  guint64 count;
  double latest;
} TrzBucket;

/* All zero is its empty state. As with a TrzTally, zeros are counted by the caller. */
typedef struct
{
  guint64 first;  /* the number of the first bucket */
  guint64 length; /* 0 while the times are listed */
  TrzBucket *buckets;

  /* The last time is counted when the next comes. Its bucket is then in the processor's cache. */
  TrzBucket *pending_bucket;
  double pending;

  double *listed;
  guint16 n_listed, list_room;
  gboolean is_off; /* it keeps nothing, and reports NAN */
} TrzPercentiles;

static inline guint64
trz_bucket_number (double time)
{
  guint64 bits;

  memcpy (&bits, &time, sizeof bits);
  return bits >> TRZ_BUCKET_SHIFT;
}

/* For a time that has no bucket yet. */
void trz_percentiles_add_rare (TrzPercentiles *percentiles, double time);

G_ALWAYS_INLINE static inline void
trz_percentiles_add (TrzPercentiles *percentiles, double time)
{
  const guint64 index = trz_bucket_number (time) - percentiles->first;

  if (TRZ_LIKELY (index < percentiles->length))
    {
      *percentiles->pending_bucket =
          (TrzBucket){ percentiles->pending_bucket->count + 1, percentiles->pending };
      percentiles->pending_bucket = &percentiles->buckets[index];
      percentiles->pending = time;
      __builtin_prefetch (percentiles->pending_bucket);
    }
  else if (!percentiles->is_off)
    trz_percentiles_add_rare (percentiles, time);
}

/* Fills in the TRZ_N_PERCENTILES statistics of `total` times, of which those not added were zeros.
 */
void trz_percentiles_report (const TrzPercentiles *percentiles, guint64 total, double *statistics);

TrzPercentiles trz_percentiles_copy (const TrzPercentiles *percentiles);
gsize trz_percentiles_size (const TrzPercentiles *percentiles);
void trz_percentiles_clear (TrzPercentiles *percentiles);
