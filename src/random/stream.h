#pragma once

#include "base/hot.h"

enum
{
  TRZ_STREAM_BUFFER = 4, /* what one call of Philox gives */
  TRZ_STREAM_EXPONENTIALS = 4 * TRZ_STREAM_BUFFER,
};

/* A Philox stream. It is plain data, so copying a run copies its position. */
typedef struct
{
  guint64 key[2];
  guint64 replication;
  guint64 counter;
  double uniforms[TRZ_STREAM_BUFFER];
  double exponentials[1 + TRZ_STREAM_EXPONENTIALS]; /* the first is read, but never used */
  double next_exponential; /* a copy, to be had without waiting for its index */
  guint32 n_uniforms, n_exponentials;
  gboolean antithetic;
} TrzStream;

/* What tells a stream from the others of its run. An antithetic stream gives 1 - u wherever its
 * twin, of the same `key`, gives u. */
typedef struct
{
  guint64 key;
  gboolean antithetic;
} TrzStreamId;

void trz_stream_init (TrzStream *stream, guint64 seed, guint64 replication, TrzStreamId id);
void trz_stream_refill (TrzStream *stream);
void trz_stream_refill_exponentials (TrzStream *stream);

/* Folds one more part into a stream key. These never change: saved seeds depend on them. */
guint64 trz_stream_key_add (guint64 key, guint64 part);
guint64 trz_stream_key_add_text (guint64 key, const char *part);

/* Uniform, strictly between 0 and 1. */
static inline double
trz_stream_next (TrzStream *stream)
{
  if (stream->n_uniforms == 0)
    trz_stream_refill (stream);
  return stream->uniforms[--stream->n_uniforms];
}

/* Exponential with mean 1: -log(1 - u), which is above 0 and below 37. */
static inline double
trz_stream_next_exponential (TrzStream *stream)
{
  if (TRZ_UNLIKELY (stream->n_exponentials == 0))
    trz_stream_refill_exponentials (stream);

  const double value = stream->next_exponential;
  stream->next_exponential = stream->exponentials[--stream->n_exponentials];
  return value;
}
