#include "playback/frame.h"

TrzFrame *
trz_frame_new (void)
{
  return g_atomic_rc_box_new0 (TrzFrame);
}

TrzFrame *
trz_frame_ref (TrzFrame *frame)
{
  return g_atomic_rc_box_acquire (frame);
}

static void
frame_clear (gpointer data)
{
  TrzFrame *frame = data;

  g_clear_pointer (&frame->results, trz_results_unref);
  g_clear_pointer (&frame->recording, trz_recording_unref);
  g_clear_pointer (&frame->past, trz_past_unref);
  g_free (frame->moves);
}

void
trz_frame_unref (TrzFrame *frame)
{
  g_atomic_rc_box_release_full (frame, frame_clear);
}
