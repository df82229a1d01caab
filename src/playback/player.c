#include "playback/player.h"

#include "playback/projector.h"

#include <math.h>
#include <stdatomic.h>

/* A message is a number, so the queue carries no memory from one thread to the other. */
enum
{
  MESSAGE_QUIT = 1,
  MESSAGE_COMMAND,     /* plus a TrzCommand */
  MESSAGE_SPEED = 100, /* plus the speed in steps */
  SPEED_STEPS = 1000,
};

struct TrzPlayer
{
  GSource source; /* wakes the owner's main context */
  GThread *thread;
  GAsyncQueue *messages;

  /* The one place where memory changes hands: whoever exchanges a frame out owns it. The atomics
   * are C11's because ThreadSanitizer cannot see GLib's. */
  _Atomic (TrzFrame *) outbox;

  TrzProgram *program;
  TrzFrame *latest;
  TrzFrameFunc on_frame;
  gpointer data;
};

static void
publish (TrzPlayer *player, TrzProjector *projector, gint64 now)
{
  /* While the window has not taken the last frame, only news replaces it. */
  if (!trz_projector_has_news (projector)
      && (atomic_load (&player->outbox) || !trz_projector_is_frame_due (projector, now)))
    return;

  TrzFrame *unseen = atomic_exchange (&player->outbox, NULL);
  atomic_store (&player->outbox, trz_projector_make_frame (projector, unseen, now));
  g_source_set_ready_time (&player->source, 0);
}

/* 0 if none came in time. */
static int
receive (TrzPlayer *player, gint64 wait)
{
  if (wait == 0)
    return GPOINTER_TO_INT (g_async_queue_try_pop (player->messages));
  return GPOINTER_TO_INT (wait < 0 ? g_async_queue_pop (player->messages)
                                   : g_async_queue_timeout_pop (player->messages, wait));
}

static gpointer
simulate (gpointer data)
{
  TrzPlayer *player = data;
  g_autoptr (TrzProjector) projector = trz_projector_new (player->program);
  gint64 wait = -1;

  for (int message; (message = receive (player, wait)) != MESSAGE_QUIT;)
    {
      gint64 now = g_get_monotonic_time ();

      if (message >= MESSAGE_SPEED)
        trz_projector_set_speed (projector, (double) (message - MESSAGE_SPEED) / SPEED_STEPS);
      else if (message >= MESSAGE_COMMAND)
        trz_projector_obey (projector, message - MESSAGE_COMMAND, now);
      wait = trz_projector_work (projector, now);
      publish (player, projector, now);
    }
  return NULL;
}

static gboolean
deliver (GSource *source, GSourceFunc unused, gpointer unused_data)
{
  TrzPlayer *player = (TrzPlayer *) source;

  g_source_set_ready_time (source, -1);
  g_autoptr (TrzFrame) frame = atomic_exchange (&player->outbox, NULL);
  if (!frame)
    return G_SOURCE_CONTINUE;

  if (!frame->results)
    {
      frame->results = trz_results_ref (player->latest->results);
      frame->recording = trz_recording_ref (player->latest->recording);
    }
  g_clear_pointer (&player->latest, trz_frame_unref);
  player->latest = trz_frame_ref (frame);
  player->on_frame (frame, player->data);
  return G_SOURCE_CONTINUE;
}

TrzPlayer *
trz_player_new (TrzProgram *program, TrzFrameFunc on_frame, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = deliver };
  TrzPlayer *player = (TrzPlayer *) g_source_new (&funcs, sizeof (TrzPlayer));

  player->messages = g_async_queue_new ();
  player->program = trz_program_ref (program);
  player->on_frame = on_frame;
  player->data = data;

  /* Below input and redrawing, so that frames can never crowd them out. */
  g_source_set_priority (&player->source, G_PRIORITY_DEFAULT_IDLE);
  g_source_attach (&player->source, g_main_context_get_thread_default ());
  player->thread = g_thread_new ("simulation", simulate, player);
  return player;
}

void
trz_player_free (TrzPlayer *player)
{
  if (!player)
    return;

  g_async_queue_push_front (player->messages, GINT_TO_POINTER (MESSAGE_QUIT));
  g_thread_join (player->thread);
  g_async_queue_unref (player->messages);

  TrzFrame *unseen = atomic_exchange (&player->outbox, NULL);
  g_clear_pointer (&unseen, trz_frame_unref);
  g_clear_pointer (&player->latest, trz_frame_unref);
  trz_program_unref (player->program);
  g_source_destroy (&player->source);
  g_source_unref (&player->source);
}

static void
post (TrzPlayer *player, int message)
{
  g_async_queue_push (player->messages, GINT_TO_POINTER (message));
}

void
trz_player_play (TrzPlayer *player)
{
  post (player, MESSAGE_COMMAND + TRZ_COMMAND_PLAY);
}

void
trz_player_pause (TrzPlayer *player)
{
  post (player, MESSAGE_COMMAND + TRZ_COMMAND_PAUSE);
}

void
trz_player_step (TrzPlayer *player)
{
  post (player, MESSAGE_COMMAND + TRZ_COMMAND_STEP);
}

void
trz_player_finish (TrzPlayer *player)
{
  post (player, MESSAGE_COMMAND + TRZ_COMMAND_FINISH);
}

void
trz_player_set_speed (TrzPlayer *player, double speed)
{
  post (player, MESSAGE_SPEED + (int) lround (CLAMP (speed, 0, 1) * SPEED_STEPS));
}
