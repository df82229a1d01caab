#include "engine/statistics/recording.h"
#include "support/outcome.h"

#include <math.h>

static TrzRun *
start (const char *settings, const char *interval, const char *time)
{
  g_autofree char *body =
      g_strdup_printf ("<run %s/><node id='1' type='ag' interval='%s'/><node id='2' type='queue'/>"
                       "<node id='3' type='serv' time='%s'/><node id='4' type='term'/>"
                       "<link from='1' to='2'/><link from='2' to='3'/><link from='3' to='4'/>",
                       settings, interval, time);
  g_autoptr (TrzModel) model = outcome_read (body);
  g_autoptr (TrzProgram) program = outcome_compile (model);

  return trz_run_new (program, (TrzRunOptions){ .record = TRUE });
}

static TrzRun *
record (const char *settings, const char *interval, const char *time)
{
  TrzRun *run = start (settings, interval, time);

  trz_run_advance (run, INFINITY, G_MAXUINT64);
  return run;
}

static void
test_short_run_is_exact (void)
{
  g_autoptr (TrzRun) run = record ("until='3.5'", "1", "0.3");
  g_autoptr (TrzRecording) recording = trz_recording_new (run, 0);
  const TrzTrack *server = &recording->nodes[2].tracks[TRZ_TRACK_INSIDE];
  const double starts[] = { 0, 1, 1.3, 2, 2.3, 3, 3.3 };

  g_assert_cmpuint (server->n_spans, ==, G_N_ELEMENTS (starts));
  for (guint i = 0; i < server->n_spans; i++)
    {
      g_assert_cmpfloat (server->spans[i].start, ==, starts[i]);
      g_assert_cmpfloat (server->spans[i].mean, ==, i % 2);
    }
  g_assert_cmpuint (recording->nodes[1].times->zeros, ==, 3);
  g_assert_cmpfloat (recording->nodes[2].times->width, ==, 0.001);
  g_assert_cmpuint (recording->nodes[2].times->bins[300], ==, 3);
  g_assert_cmpuint (recording->nodes[3].times->bins[300], ==, 3);
}

static void
test_long_run_keeps_mean_and_peak (void)
{
  g_autoptr (TrzRun) run =
      record ("until='100000' warmup='50'", "exponential(1.1)", "exponential(1)");
  g_autoptr (TrzRecording) recording = trz_recording_new (run, 0);
  g_autoptr (TrzResults) results = trz_results_new (run, 0);
  const TrzTrack *line = &recording->nodes[1].tracks[TRZ_TRACK_INSIDE];
  const double *statistics = results->nodes[1].statistics;
  double area = 0, peak = 0, binned = 0;

  g_assert_cmpuint (line->n_spans, <=, 2048);
  g_assert_cmpfloat (line->spans[0].start, ==, 50);
  for (guint i = 0; i < line->n_spans; i++)
    {
      double end = i + 1 < line->n_spans ? line->spans[i + 1].start : recording->time;
      area += line->spans[i].mean * (end - line->spans[i].start);
      peak = fmax (peak, line->spans[i].max);
    }
  for (guint i = 0; i < TRZ_HISTOGRAM_BINS; i++)
    binned += (double) recording->nodes[1].times->bins[i];

  g_assert_cmpfloat_with_epsilon (area / 99950, statistics[TRZ_STAT_MEAN_INSIDE], 1e-9);
  g_assert_cmpfloat (peak, ==, statistics[TRZ_STAT_MAX_INSIDE]);
  g_assert_cmpfloat (binned, ==, statistics[TRZ_STAT_LEFT]);
}

/* A time, and the change in the queue's length. */
static void
add_step (const TrzMove *move, gpointer steps)
{
  if (move->from == 1 || move->to == 1)
    g_array_append_vals (steps, (double[]){ move->time, move->to == 1 ? 1 : -1 }, 2);
}

static void
test_each_span_is_true (void)
{
  const char *settings = "until='60000'", *interval = "exponential(1.1)", *time = "exponential(1)";
  g_autoptr (TrzRun) run = record (settings, interval, time);
  g_autoptr (TrzRun) watched = start (settings, interval, time);
  g_autoptr (TrzRecording) recording = trz_recording_new (run, 0);
  g_autoptr (GArray) steps = g_array_new (TRUE, FALSE, sizeof (double));
  const TrzTrack *line = &recording->nodes[1].tracks[TRZ_TRACK_INSIDE];
  double level = 0, empty = 0;

  trz_run_observe (watched, add_step, steps);
  trz_run_advance (watched, INFINITY, G_MAXUINT64);
  g_array_append_vals (steps, (double[]){ INFINITY, 0 }, 2);

  const double *step = &g_array_index (steps, double, 0);
  for (guint i = 0; i < line->n_spans; i++)
    {
      const double end = trz_track_span_end (line, i);
      double area = 0, least = INFINITY, most = 0;

      for (double now = line->spans[i].start; now < end; now = MIN (step[0], end))
        {
          for (; step[0] <= now; step += 2)
            level += step[1];
          area += level * (MIN (step[0], end) - now);
          empty += level == 0 ? MIN (step[0], end) - now : 0;
          least = MIN (least, level);
          most = MAX (most, level);
        }
      g_assert_cmpfloat_with_epsilon (line->spans[i].mean, area / (end - line->spans[i].start),
                                      1e-8);
      g_assert_cmpfloat (line->spans[i].min, ==, least);
      g_assert_cmpfloat (line->spans[i].max, ==, most);
    }
  g_assert_cmpfloat_with_epsilon (recording->nodes[1].inside.times[0], empty, 1e-7);
}

static void
assert_same_tracks (const TrzRun *run, const TrzRun *other)
{
  g_autoptr (TrzRecording) a = trz_recording_new (run, 0);
  g_autoptr (TrzRecording) b = trz_recording_new (other, 0);

  for (guint i = 0; i < a->n_nodes; i++)
    for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
      {
        const TrzTrack *first = &a->nodes[i].tracks[kind], *second = &b->nodes[i].tracks[kind];

        g_assert_cmpmem (first->spans, first->n_spans * sizeof (TrzSpan), second->spans,
                         second->n_spans * sizeof (TrzSpan));
      }
}

/* The original goes on past the warm-up, thins its tracks out and is freed. */
static void
test_copies_keep_their_past (void)
{
  enum
  {
    N_COPIES = 40,
    GAP = 700
  };
  TrzRun *run = start ("until='1e9' warmup='500'", "exponential(1.1)", "exponential(1)");
  g_autoptr (TrzRun) twin =
      start ("until='1e9' warmup='500'", "exponential(1.1)", "exponential(1)");
  TrzRun *copies[N_COPIES];

  for (guint i = 0; i < N_COPIES; i++)
    {
      g_autoptr (TrzRun) copy = trz_run_copy (run);

      trz_run_advance (run, INFINITY, GAP);
      copies[i] = trz_run_copy (copy);
    }
  trz_run_free (run);

  for (guint i = 0; i < N_COPIES; i++)
    {
      g_autoptr (TrzRun) copy = copies[i];

      assert_same_tracks (copy, twin);
      trz_run_advance (copy, INFINITY, GAP);
      trz_run_advance (twin, INFINITY, GAP);
      assert_same_tracks (copy, twin);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/recording/short", test_short_run_is_exact);
  g_test_add_func ("/engine/recording/long", test_long_run_keeps_mean_and_peak);
  g_test_add_func ("/engine/recording/spans", test_each_span_is_true);
  g_test_add_func ("/engine/recording/copies", test_copies_keep_their_past);
  return g_test_run ();
}
