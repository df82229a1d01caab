#include "playback/projector.h"

#include "playback/player.h"

#include <math.h>

enum
{
  EVENTS_PER_SLICE = 2000,
  PILOT_EVENTS = 300,
  FRAME_INTERVAL = G_USEC_PER_SEC / 30,

  /* Gathering results may take one part in this many of the thread's time. */
  SNAPSHOT_SHARE = 20,

  /* A quiet spell is hurried so that it lasts no longer than this many ordinary events. */
  LONGEST_LULL = 8,
};

struct TrzProjector
{
  TrzRun *run;
  TrzPlayState state;
  guint steps_owed;
  gboolean has_news;

  double time; /* shown on the clock; between the run's own and its next event */
  double pace; /* model time per event; 0 until it is measured */
  double events_per_second;
  gint64 last_tick, next_frame, next_snapshot;

  TrzMove moves[TRZ_MAX_FRAME_MOVES];
  guint n_moves;
  gboolean flooded;
  guint64 n_seen;
};

static void
keep_move (TrzProjector *projector, const TrzMove *move)
{
  if (projector->n_moves < TRZ_MAX_FRAME_MOVES)
    projector->moves[projector->n_moves++] = *move;
  else
    projector->flooded = TRUE;
}

static void
observe (const TrzMove *move, gpointer data)
{
  TrzProjector *projector = data;

  projector->n_seen++;
  keep_move (projector, move);
}

TrzProjector *
trz_projector_new (TrzProgram *program)
{
  TrzProjector *projector = g_new0 (TrzProjector, 1);

  projector->run = trz_run_new (program, (TrzRunOptions){ .record = TRUE });
  projector->state = TRZ_PLAY_PAUSED;
  trz_projector_set_speed (projector, TRZ_DEFAULT_SPEED);
  return projector;
}

void
trz_projector_free (TrzProjector *projector)
{
  trz_run_free (projector->run);
  g_free (projector);
}

void
trz_projector_set_speed (TrzProjector *projector, double speed)
{
  projector->events_per_second = 0.5 * pow (10, 4 * speed);
}

/* Looks ahead in a copy of the run, so that one speed suits seconds and years alike. */
static double
measure_pace (const TrzRun *run)
{
  g_autoptr (TrzRun) pilot = trz_run_copy (run);
  double last_event = trz_run_clock (run);

  for (guint i = 0; i < PILOT_EVENTS && trz_run_advance (pilot, INFINITY, 1) == TRZ_RUN_GOING; i++)
    last_event = trz_run_clock (pilot);

  double span = last_event - trz_run_clock (run);
  return span > 0 ? span / (double) (trz_run_events (pilot) - trz_run_events (run)) : 0;
}

void
trz_projector_obey (TrzProjector *projector, TrzCommand command, gint64 now)
{
  if (projector->state == TRZ_PLAY_ENDED)
    return;

  if (projector->state != TRZ_PLAY_ANIMATED)
    projector->last_tick = now;
  projector->state = command == TRZ_COMMAND_PLAY     ? TRZ_PLAY_ANIMATED
                     : command == TRZ_COMMAND_FINISH ? TRZ_PLAY_FULL_SPEED
                                                     : TRZ_PLAY_PAUSED;
  projector->steps_owed = command == TRZ_COMMAND_STEP ? projector->steps_owed + 1 : 0;
  projector->has_news = command != TRZ_COMMAND_STEP;
  trz_run_observe (projector->run, command == TRZ_COMMAND_FINISH ? NULL : observe, projector);
  if (command == TRZ_COMMAND_PLAY && projector->pace == 0)
    projector->pace = measure_pace (projector->run);
}

static gint64
animate (TrzProjector *projector, gint64 now)
{
  TrzRun *run = projector->run;
  double lull = trz_run_next_time (run) - trz_run_clock (run);
  double pace = MAX (projector->pace, lull / LONGEST_LULL);
  double seconds = (double) (now - projector->last_tick) / G_USEC_PER_SEC;
  double target = projector->time + pace * projector->events_per_second * seconds;

  /* The hurry of a lull ends with it. */
  if (pace > projector->pace)
    target = MIN (target, trz_run_next_time (run));

  projector->last_tick = now;
  trz_run_advance (run, target, EVENTS_PER_SLICE);
  projector->time = MIN (target, trz_run_next_time (run));
  return FRAME_INTERVAL;
}

static gint64
step (TrzProjector *projector)
{
  guint64 seen = projector->n_seen;

  for (guint i = 0; i < EVENTS_PER_SLICE && projector->n_seen == seen; i++)
    trz_run_advance (projector->run, INFINITY, 1);
  if (projector->n_seen > seen)
    {
      projector->steps_owed--;
      projector->has_news = TRUE;
    }
  return projector->steps_owed > 0 ? 0 : -1;
}

gint64
trz_projector_work (TrzProjector *projector, gint64 now)
{
  gint64 wait = 0;

  if (projector->state == TRZ_PLAY_ANIMATED)
    wait = animate (projector, now);
  else if (projector->state == TRZ_PLAY_FULL_SPEED)
    {
      trz_run_advance (projector->run, INFINITY, EVENTS_PER_SLICE);
      projector->flooded = TRUE;
    }
  else if (projector->steps_owed > 0)
    wait = step (projector);
  else
    return -1;

  projector->time = MAX (projector->time, trz_run_clock (projector->run));
  if (trz_run_state (projector->run) == TRZ_RUN_GOING)
    return wait;

  projector->state = TRZ_PLAY_ENDED;
  projector->time = trz_run_clock (projector->run);
  projector->steps_owed = 0;
  projector->has_news = TRUE;
  return -1;
}

gboolean
trz_projector_has_news (const TrzProjector *projector)
{
  return projector->has_news;
}

gboolean
trz_projector_is_frame_due (const TrzProjector *projector, gint64 now)
{
  return projector->state == TRZ_PLAY_ANIMATED
         || (projector->state == TRZ_PLAY_FULL_SPEED && now >= projector->next_frame);
}

static void
move_moves (TrzProjector *projector, TrzFrame *frame, const TrzFrame *unseen)
{
  guint n_earlier = unseen ? unseen->n_moves : 0;
  guint n_moves = n_earlier + projector->n_moves;

  frame->flooded =
      projector->flooded || (unseen && unseen->flooded) || n_moves > TRZ_MAX_FRAME_MOVES;
  if (!frame->flooded)
    {
      frame->moves = g_new (TrzMove, n_moves);
      frame->n_moves = n_moves;
      for (guint i = 0; i < n_moves; i++)
        frame->moves[i] = i < n_earlier ? unseen->moves[i] : projector->moves[i - n_earlier];
    }
  projector->n_moves = 0;
  projector->flooded = FALSE;
}

TrzFrame *
trz_projector_make_frame (TrzProjector *projector, TrzFrame *unseen, gint64 now)
{
  TrzFrame *frame = trz_frame_new ();

  frame->state = projector->state;
  frame->time = projector->time;
  frame->progress = trz_run_progress (projector->run);
  move_moves (projector, frame, unseen);
  g_clear_pointer (&unseen, trz_frame_unref);

  if (projector->has_news || now >= projector->next_snapshot)
    {
      gint64 start = g_get_monotonic_time ();
      frame->results = trz_results_new (projector->run, projector->time);
      frame->recording = trz_recording_new (projector->run, projector->time);
      projector->next_snapshot = now + SNAPSHOT_SHARE * (g_get_monotonic_time () - start);
    }
  projector->has_news = FALSE;
  projector->next_frame = now + FRAME_INTERVAL;
  return frame;
}
