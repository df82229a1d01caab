#include "random/stream.h"

#include "base/hot.h"

/* Philox needs none of the library's vector types. */
#define R123_USE_SSE 0
#include <Random123/philox.h>
#include <string.h>

void
trz_stream_init (TrzStream *stream, guint64 seed, guint64 replication, TrzStreamId id)
{
  /* The buffers are not cleared: a short run never fills most of them. */
  stream->key[0] = seed;
  stream->key[1] = id.key;
  stream->replication = replication;
  stream->counter = stream->n_uniforms = stream->n_exponentials = 0;
  stream->antithetic = id.antithetic;
}

/* A whole buffer at once, in the processor's vector registers. */
typedef double Reals __attribute__ ((vector_size (TRZ_STREAM_BUFFER * sizeof (double))));
typedef Reals UnalignedReals __attribute__ ((aligned (sizeof (double)), may_alias));
typedef guint64 Bits __attribute__ ((vector_size (sizeof (Reals))));

#define N_BLOCKS (TRZ_STREAM_EXPONENTIALS / TRZ_STREAM_BUFFER)
#define BITS_OF_ONE G_GUINT64_CONSTANT (0x3ff0000000000000)
#define BITS_OF_ROOT_HALF G_GUINT64_CONSTANT (0x3fe6a09e667f3bcd)
#define BITS_OF_2_TO_52 G_GUINT64_CONSTANT (0x4330000000000000)

/* Each is the middle of one of 2^52 equal cells, so that neither end occurs and 1 - u is exact. */
G_ALWAYS_INLINE static inline void
draw_uniforms (TrzStream *stream, gboolean mirrored, Reals *uniforms)
{
  const philox4x64_ctr_t counter = { { stream->counter++, stream->replication, 0, 0 } };
  const philox4x64_key_t key = { { stream->key[0], stream->key[1] } };
  const philox4x64_ctr_t block = philox4x64 (counter, key);
  const Bits bits = { block.v[3], block.v[2], block.v[1], block.v[0] };
  const guint64 flip = stream->antithetic != mirrored ? G_MAXUINT64 : 0;

  *uniforms = (Reals) ((bits ^ flip) >> 12 | BITS_OF_ONE) - (1 - 0x1p-53);
}

void
trz_stream_refill (TrzStream *stream)
{
  Reals uniforms;

  draw_uniforms (stream, FALSE, &uniforms);
  memcpy (stream->uniforms, &uniforms, sizeof uniforms);
  stream->n_uniforms = TRZ_STREAM_BUFFER;
}

/* Unlike log(), this works on vectors, and gives the same bits on every processor. With
 * x = m / 2^k and m within a factor of √2 from 1, -log x = k log 2 + 2 atanh((1 - m) / (1 + m)). */
G_ALWAYS_INLINE static inline void
negate_logarithms (const Reals *x, UnalignedReals *results)
{
  static const double terms[] = { 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9,
                                  2. / 7,  2. / 5,  2. / 3,  2 };
  Reals k[N_BLOCKS], s[N_BLOCKS], z[N_BLOCKS], series[N_BLOCKS];

#pragma GCC unroll 4
  for (int i = 0; i < N_BLOCKS; i++)
    {
      const Bits halvings =
          (BITS_OF_ROOT_HALF + (G_GUINT64_CONSTANT (1) << 52) - 1 - (Bits) x[i]) >> 52;
      const Reals m = (Reals) ((Bits) x[i] + (halvings << 52));

      k[i] = (Reals) (halvings | BITS_OF_2_TO_52) - 0x1p52;
      s[i] = (1 - m) / (1 + m);
      z[i] = s[i] * s[i];
      series[i] = (Reals){ 0 } + 2. / 19;
    }

    /* Each step waits for the last, so the blocks take turns. */
#pragma GCC unroll 3
  for (guint term = 0; term < G_N_ELEMENTS (terms); term++)
#pragma GCC unroll 4
    for (int i = 0; i < N_BLOCKS; i++)
      series[i] = terms[term] + z[i] * series[i];

#pragma GCC unroll 4
  for (int i = 0; i < N_BLOCKS; i++)
    results[i] = k[i] * G_LN2 + s[i] * series[i];
}

TRZ_HOT void
trz_stream_refill_exponentials (TrzStream *stream)
{
  Reals blocks[N_BLOCKS];

#pragma GCC unroll 1
  for (guint i = N_BLOCKS; i-- > 0;)
    draw_uniforms (stream, TRUE, &blocks[i]);
  negate_logarithms (blocks, (UnalignedReals *) (stream->exponentials + 1));
  stream->exponentials[0] = 0;
  stream->n_exponentials = TRZ_STREAM_EXPONENTIALS;
  stream->next_exponential = stream->exponentials[TRZ_STREAM_EXPONENTIALS];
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
