#include "engine/kernel.h"

TrzRecording *
trz_recording_new (const TrzRun *run, double time)
{
  g_return_val_if_fail (run->recorder, NULL);

  TrzRecording *recording = g_atomic_rc_box_new (TrzRecording);
  guint n_nodes = run->program->n_nodes;

  time = trz_run_clamp_time (run, time);
  *recording = (TrzRecording){ run->since, time, n_nodes, g_new (TrzNodeRecording, n_nodes) };
  for (guint i = 0; i < n_nodes; i++)
    recording->nodes[i] =
        trz_recorder_read (run->recorder, i, trz_node_state (run, &run->nodes[i])->inside, time);
  return recording;
}

TrzRecording *
trz_recording_ref (TrzRecording *recording)
{
  return g_atomic_rc_box_acquire (recording);
}

static void
recording_clear (gpointer data)
{
  TrzRecording *recording = data;

  for (guint i = 0; i < recording->n_nodes; i++)
    {
      g_free (recording->nodes[i].spans);
      g_free (recording->nodes[i].times);
    }
  g_free (recording->nodes);
}

void
trz_recording_unref (TrzRecording *recording)
{
  g_atomic_rc_box_release_full (recording, recording_clear);
}
