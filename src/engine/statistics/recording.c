#include "engine/kernel/kernel.h"
#include "engine/statistics/subtotals.h"

static void
close_node (TrzNodeRecording *node, TrzLevel inside, double time)
{
  const TrzTrack *down = &node->tracks[TRZ_TRACK_DOWN];

  trz_recorder_complete_level (node, &inside, time);
  node->tracks[TRZ_TRACK_INSIDE].level = inside.value;
  if (time > down->end)
    trz_level_times_add (&node->down, (guint32) down->level, time - down->end);
  if (node->times)
    {
      trz_recorder_complete_times (node);
      node->tracks[TRZ_TRACK_MEAN_TIME].level = node->times->sum / (double) node->times->total;
    }
  for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
    trz_track_close (&node->tracks[kind], node->tracks[kind].level, time);
}

TrzRecording *
trz_recording_new (const TrzRun *run, double time)
{
  g_return_val_if_fail (run->recorder, NULL);

  TrzRecording *recording = trz_recorder_copy (run->recorder);
  const guint n_nodes = run->program->n_nodes;

  recording->time = trz_run_clamp_time (run, time);
  for (guint i = 0; i < recording->n_nodes; i++)
    close_node (&recording->nodes[i],
                i < n_nodes ? trz_node_level (trz_node_state (run, &run->nodes[i]))
                            : trz_subtotals_inside (run, i - n_nodes),
                recording->time);
  for (guint i = 0; i < recording->n_variables; i++)
    trz_track_close (&recording->variables[i], run->variables[i], recording->time);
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
      for (TrzTrackKind kind = 0; kind < TRZ_N_TRACKS; kind++)
        trz_track_clear (&recording->nodes[i].tracks[kind]);
      g_free (recording->nodes[i].times);
      g_free (recording->nodes[i].inside.times);
      g_free (recording->nodes[i].down.times);
    }
  for (guint i = 0; i < recording->n_variables; i++)
    trz_track_clear (&recording->variables[i]);
  g_free (recording->nodes);
  g_free (recording->variables);
}

void
trz_recording_unref (TrzRecording *recording)
{
  g_atomic_rc_box_release_full (recording, recording_clear);
}
