#include "random/stream.h"

#include <Random123/philox.h>

void
trz_stream_init (TrzStream *stream, guint64 seed, guint64 replication, TrzStreamId id)
{
  *stream = (TrzStream){
    .key = { seed, id.key },
    .replication = replication,
    .antithetic = id.antithetic,
  };
}

/* The middle of one of 2^52 equal cells, so that neither end occurs and 1 - u is exact. */
static inline double
uniform_from_bits (guint64 bits)
{
  return ((double) (gint64) (bits >> 12) + 0.5) * 0x1p-52;
}

void
trz_stream_refill (TrzStream *stream)
{
  const philox4x64_ctr_t counter = { { stream->counter++, stream->replication, 0, 0 } };
  const philox4x64_key_t key = { { stream->key[0], stream->key[1] } };
  const philox4x64_ctr_t bits = philox4x64 (counter, key);
  const guint64 flip = stream->antithetic ? G_MAXUINT64 : 0;

  for (guint i = 0; i < TRZ_STREAM_BUFFER; i++)
    stream->buffer[TRZ_STREAM_BUFFER - 1 - i] = uniform_from_bits (bits.v[i] ^ flip);
  stream->remaining = TRZ_STREAM_BUFFER;
}

guint64
trz_stream_key_add (guint64 key, guint64 part)
{
  const philox2x64_ctr_t both = { { key, part } };
  const philox2x64_key_t fixed = { { 0 } };

  return philox2x64 (both, fixed).v[0];
}

guint64
trz_stream_key_add_text (guint64 key, const char *part)
{
  for (; *part; part++)
    key = trz_stream_key_add (key, (guchar) *part);
  return trz_stream_key_add (key, 0);
}
