#include "playback/follower.h"

#include "playback/errand.h"

struct _TrzFollower
{
  GObject parent_instance;

  TrzErrand *errand;
  TrzFrame *frame;
  guint64 transaction;
  TrzLife *life;
};

G_DEFINE_FINAL_TYPE (TrzFollower, trz_follower, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
find_life (const TrzFrame *frame, gconstpointer transaction, GCancellable *cancellable)
{
  return trz_life_new (trz_frame_moment (frame), *(const guint64 *) transaction, cancellable);
}

static void
set_life (gpointer data, gpointer life)
{
  TrzFollower *self = data;

  if (life == self->life)
    return;
  g_clear_pointer (&self->life, trz_life_free);
  self->life = life;
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (TrzFollower *self)
{
  if (self->transaction && self->frame && self->frame->state != TRZ_PLAY_FULL_SPEED)
    {
      trz_errand_ask (self->errand, self->frame, &self->transaction);
      return;
    }
  trz_errand_cancel (self->errand);
  set_life (self, NULL);
}

static void
trz_follower_finalize (GObject *object)
{
  TrzFollower *self = TRZ_FOLLOWER (object);

  trz_errand_free (self->errand);
  g_clear_pointer (&self->frame, trz_frame_unref);
  g_clear_pointer (&self->life, trz_life_free);
  G_OBJECT_CLASS (trz_follower_parent_class)->finalize (object);
}

static void
trz_follower_class_init (TrzFollowerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = trz_follower_finalize;
  changed_signal = g_signal_new ("changed", TRZ_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
trz_follower_init (TrzFollower *self)
{
  static const TrzErrandKind kind = { sizeof (guint64), find_life, set_life,
                                      (GDestroyNotify) trz_life_free };

  self->errand = trz_errand_new (&kind, self);
}

TrzFollower *
trz_follower_new (void)
{
  return g_object_new (TRZ_TYPE_FOLLOWER, NULL);
}

void
trz_follower_show (TrzFollower *follower, TrzFrame *frame)
{
  g_clear_pointer (&follower->frame, trz_frame_unref);
  follower->frame = frame ? trz_frame_ref (frame) : NULL;
  refresh (follower);
}

void
trz_follower_follow (TrzFollower *follower, guint64 transaction)
{
  follower->transaction = transaction;
  trz_errand_cancel (follower->errand);
  refresh (follower);
}

const TrzLife *
trz_follower_life (TrzFollower *follower)
{
  return follower->life;
}
