#include "random/stream.h"

#include <math.h>

enum
{
  N_DRAWS = 20000
};

static TrzStream
open_stream (guint64 seed, guint64 replication, guint64 key)
{
  TrzStream stream;

  trz_stream_init (&stream, seed, replication, (TrzStreamId){ key });
  return stream;
}

/* Random123's published answer for Philox4x64-10 with a zero key and counter. */
static void
test_known_answer (void)
{
  static const guint64 bits[] = { 0x16554d9eca36314c, 0xdb20fe9d672d0fdc, 0xd7e772cee186176b,
                                  0x7e68b68aec7ba23b };
  TrzStream stream = open_stream (0, 0, 0);

  for (guint i = 0; i < G_N_ELEMENTS (bits); i++)
    g_assert_cmpfloat (trz_stream_next (&stream), ==, ldexp ((double) (bits[i] >> 12) + 0.5, -52));
}

/* Saved seeds give other results if these change. */
static void
test_pinned_keys (void)
{
  g_assert_cmphex (trz_stream_key_add (0, 0), ==, 0xca00a0459843d731);
  g_assert_cmphex (trz_stream_key_add_text (7, "time"), ==, 0xc6696cefb4e53bac);
}

static void
test_key_parts_do_not_run_together (void)
{
  g_assert_cmphex (trz_stream_key_add (trz_stream_key_add (0, 1), 2), !=,
                   trz_stream_key_add (trz_stream_key_add (0, 2), 1));
  g_assert_cmphex (trz_stream_key_add_text (trz_stream_key_add_text (0, "ab"), "c"), !=,
                   trz_stream_key_add_text (trz_stream_key_add_text (0, "a"), "bc"));
}

static void
test_antithetic_twin (void)
{
  TrzStream stream = open_stream (1, 2, 3);
  TrzStream twin;

  trz_stream_init (&twin, 1, 2, (TrzStreamId){ 3, TRUE });
  for (guint i = 0; i < N_DRAWS; i++)
    {
      const double u = trz_stream_next (&stream);
      g_assert_true (u > 0 && u < 1);
      g_assert_cmpfloat (trz_stream_next (&twin), ==, 1 - u);
    }
}

static void
test_exponentials_invert_uniforms (void)
{
  TrzStream uniforms = open_stream (1, 0, 3), exponentials = uniforms;

  for (guint i = 0; i < N_DRAWS; i++)
    {
      const double expected = -log (1 - trz_stream_next (&uniforms));
      g_assert_cmpfloat_with_epsilon (trz_stream_next_exponential (&exponentials) / expected, 1,
                                      1e-15);
    }
}

static double
correlation (TrzStream a, TrzStream b)
{
  double sum = 0;

  for (guint i = 0; i < N_DRAWS; i++)
    sum += (trz_stream_next (&a) - 0.5) * (trz_stream_next (&b) - 0.5);
  return 12 * sum / N_DRAWS;
}

static void
test_neighbours_are_unrelated (void)
{
  const TrzStream stream = open_stream (1, 1, 1);
  const double noise = 4 / sqrt (N_DRAWS);

  g_assert_cmpfloat_with_epsilon (correlation (stream, stream), 1, noise);
  g_assert_cmpfloat_with_epsilon (correlation (stream, open_stream (2, 1, 1)), 0, noise);
  g_assert_cmpfloat_with_epsilon (correlation (stream, open_stream (1, 2, 1)), 0, noise);
  g_assert_cmpfloat_with_epsilon (correlation (stream, open_stream (1, 1, 2)), 0, noise);
}

static void
test_copy_keeps_position (void)
{
  TrzStream stream = open_stream (1, 0, 5);

  trz_stream_next (&stream);
  TrzStream copy = stream;
  for (guint i = 0; i < 3 * TRZ_STREAM_BUFFER; i++)
    g_assert_cmpfloat (trz_stream_next (&copy), ==, trz_stream_next (&stream));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stream/known-answer", test_known_answer);
  g_test_add_func ("/stream/pinned-keys", test_pinned_keys);
  g_test_add_func ("/stream/key-parts", test_key_parts_do_not_run_together);
  g_test_add_func ("/stream/antithetic-twin", test_antithetic_twin);
  g_test_add_func ("/stream/exponentials", test_exponentials_invert_uniforms);
  g_test_add_func ("/stream/neighbours", test_neighbours_are_unrelated);
  g_test_add_func ("/stream/copy", test_copy_keeps_position);
  return g_test_run ();
}
