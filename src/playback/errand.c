#include "playback/errand.h"

enum
{
  REST_MS = 120
};

typedef struct
{
  const TrzErrandKind *kind;
  TrzFrame *frame;
  gpointer question;
} Request;

struct TrzErrand
{
  const TrzErrandKind *kind;
  gpointer owner;
  Request *next;
  GCancellable *running; /* NULL unless a request is being worked on */
  guint resting;
};

static void
request_free (Request *request)
{
  trz_frame_unref (request->frame);
  g_free (request->question);
  g_free (request);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer (task, request->kind->work (request->frame, request->question, cancellable),
                         request->kind->free_answer);
}

static void start_next (TrzErrand *errand);

static void
end_rest (gpointer data)
{
  TrzErrand *errand = data;

  errand->resting = 0;
  start_next (errand);
}

/* A cancelled task has no answer, and its errand may be gone. */
static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  TrzErrand *errand = data;
  gpointer answer = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!answer)
    return;

  g_clear_object (&errand->running);
  errand->resting = g_timeout_add_once (REST_MS, end_rest, errand);
  errand->kind->deliver (errand->owner, answer);
}

static void
start_next (TrzErrand *errand)
{
  if (!errand->next || errand->running || errand->resting)
    return;

  errand->running = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, errand->running, on_done, errand);
  g_task_set_task_data (task, g_steal_pointer (&errand->next), (GDestroyNotify) request_free);
  g_task_run_in_thread (task, work);
}

TrzErrand *
trz_errand_new (const TrzErrandKind *kind, gpointer owner)
{
  return g_memdup2 (&(TrzErrand){ kind, owner }, sizeof (TrzErrand));
}

void
trz_errand_cancel (TrzErrand *errand)
{
  g_cancellable_cancel (errand->running);
  g_clear_object (&errand->running);
  g_clear_handle_id (&errand->resting, g_source_remove);
  g_clear_pointer (&errand->next, request_free);
}

void
trz_errand_free (TrzErrand *errand)
{
  trz_errand_cancel (errand);
  g_free (errand);
}

void
trz_errand_ask (TrzErrand *errand, TrzFrame *frame, gconstpointer question)
{
  Request request = { errand->kind, trz_frame_ref (frame),
                      g_memdup2 (question, errand->kind->question_size) };

  if (frame->state != TRZ_PLAY_ANIMATED)
    trz_errand_cancel (errand);
  g_clear_pointer (&errand->next, request_free);
  errand->next = g_memdup2 (&request, sizeof request);
  start_next (errand);
}
