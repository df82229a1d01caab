#include "study/replicate.h"

#include <math.h>

enum
{
  EVENTS_PER_SLICE = 2048,
  MAX_JOBS = 256,
  SLOTS_PER_JOB = 4,
  PROGRESS_PERIOD = 100 * G_TIME_SPAN_MILLISECOND,
};

typedef struct
{
  TrzResults *results;
  TrzRecording *recording;
} Outcome;

/* Workers hand results to the sink themselves, so a short replication costs no thread switch. */
typedef struct
{
  TrzProgram *program;
  gboolean record;
  GCancellable *cancellable;
  TrzReplicationSink sink;
  gpointer sink_data;
  guint total;
  guint max_transactions;

  GMutex lock; /* guards all that follows */
  GCond slot_freed, worker_left;
  guint started, delivered;
  double work; /* replications done, with the done parts of those that are running */
  guint n_workers;
  gboolean stopped;
  Outcome *slots; /* a ring of the replications that finished before an earlier one */
  guint n_slots;
} Crew;

static void
outcome_clear (Outcome *outcome)
{
  g_clear_pointer (&outcome->results, trz_results_unref);
  g_clear_pointer (&outcome->recording, trz_recording_unref);
}

/* Returns whether to go on. */
static gboolean
add_work (Crew *crew, double work)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&crew->lock);

  crew->work += work;
  if (g_cancellable_is_cancelled (crew->cancellable))
    {
      crew->stopped = TRUE;
      g_cond_broadcast (&crew->slot_freed);
    }
  return !crew->stopped;
}

/* Empty if the crew was stopped. */
static Outcome
run_replication (Crew *crew, guint replication)
{
  TrzRunOptions options = { replication, .record = crew->record && replication == 0,
                            .max_transactions = crew->max_transactions };
  g_autoptr (TrzRun) run = trz_run_new (crew->program, options);
  gboolean going = TRUE;

  for (double done = 0; going;)
    {
      going = trz_run_advance (run, INFINITY, EVENTS_PER_SLICE) == TRZ_RUN_GOING;

      double before = done;
      done = going ? trz_run_progress (run) : 1;
      if (!add_work (crew, done - before))
        return (Outcome){ 0 };
    }
  return (Outcome){ trz_results_new (run, 0), options.record ? trz_recording_new (run, 0) : NULL };
}

static gboolean
claim (Crew *crew, guint *replication)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&crew->lock);

  while (!crew->stopped && crew->started - crew->delivered == crew->n_slots)
    g_cond_wait (&crew->slot_freed, &crew->lock);

  if (crew->stopped || crew->started == crew->total)
    return FALSE;

  *replication = crew->started++;
  return TRUE;
}

static void
deliver (Crew *crew, guint replication, Outcome outcome)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&crew->lock);

  crew->slots[replication % crew->n_slots] = outcome;
  while (!crew->stopped)
    {
      Outcome *next = &crew->slots[crew->delivered % crew->n_slots];
      if (!next->results)
        break;

      crew->stopped = !crew->sink (next->results, next->recording, crew->sink_data);
      crew->delivered++;
      outcome_clear (next);
    }
  g_cond_broadcast (&crew->slot_freed);
}

static void
work (gpointer data, gpointer unused)
{
  Crew *crew = data;
  guint replication;

  while (claim (crew, &replication))
    deliver (crew, replication, run_replication (crew, replication));

  g_mutex_lock (&crew->lock);
  crew->n_workers--;
  g_cond_signal (&crew->worker_left);
  g_mutex_unlock (&crew->lock);
}

static void
watch (Crew *crew, TrzStudyProgress progress, gpointer data)
{
  g_mutex_lock (&crew->lock);
  while (crew->n_workers > 0)
    {
      gint64 due = g_get_monotonic_time () + PROGRESS_PERIOD;
      if (g_cond_wait_until (&crew->worker_left, &crew->lock, due) || !progress)
        continue;

      guint finished = crew->delivered;
      double share = CLAMP (crew->work / crew->total, 0, 1);
      g_mutex_unlock (&crew->lock);
      progress (finished, share, data);
      g_mutex_lock (&crew->lock);
    }
  g_mutex_unlock (&crew->lock);
}

static void
crew_clear (Crew *crew)
{
  for (guint i = 0; i < crew->n_slots; i++)
    outcome_clear (&crew->slots[i]);
  g_free (crew->slots);
  g_cond_clear (&crew->slot_freed);
  g_cond_clear (&crew->worker_left);
  g_mutex_clear (&crew->lock);
}

gboolean
trz_replicate (TrzProgram *program, TrzStudyOptions options, GCancellable *cancellable,
               TrzReplicationSink sink, gpointer data)
{
  guint total = trz_program_settings (program)->replications;
  guint wanted = options.jobs ? options.jobs : g_get_num_processors ();
  guint jobs = MIN (wanted, MIN (total, MAX_JOBS));
  Crew crew = { program, options.record, cancellable, sink, data, total, options.max_transactions };

  g_mutex_init (&crew.lock);
  g_cond_init (&crew.slot_freed);
  g_cond_init (&crew.worker_left);
  crew.n_workers = jobs;
  crew.n_slots = jobs * SLOTS_PER_JOB;
  crew.slots = g_new0 (Outcome, crew.n_slots);

  GThreadPool *pool = g_thread_pool_new (work, NULL, (int) jobs, FALSE, NULL);
  for (guint i = 0; i < jobs; i++)
    g_thread_pool_push (pool, &crew, NULL);
  watch (&crew, options.progress, options.progress_data);
  g_thread_pool_free (pool, FALSE, TRUE);

  gboolean complete = !crew.stopped;
  crew_clear (&crew);
  return complete;
}
