#include "study/study.h"

typedef struct
{
  TrzModel *model;
  TrzStudyOptions options;
  TrzProblems *problems;
} Job;

typedef struct
{
  GTask *task;
  guint finished_runs;
  double share;
} Report;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->model);
  g_ptr_array_unref (job->problems);
  g_free (job);
}

static void
report_free (gpointer data)
{
  Report *report = data;

  g_object_unref (report->task);
  g_free (report);
}

static gboolean
show_report (gpointer data)
{
  const Report *report = data;
  const Job *job = g_task_get_task_data (report->task);

  if (!g_task_get_completed (report->task)
      && !g_cancellable_is_cancelled (g_task_get_cancellable (report->task)))
    job->options.progress (report->finished_runs, report->share, job->options.progress_data);
  return G_SOURCE_REMOVE;
}

/* Not g_main_context_invoke(): it would call back on this thread while the context is unowned. */
static void
send_report (guint finished_runs, double share, gpointer task)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  Report *report = g_new (Report, 1);

  *report = (Report){ g_object_ref (task), finished_runs, share };
  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, show_report, report, report_free);
  g_source_attach (source, g_task_get_context (task));
}

static void
run_job (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  TrzStudyOptions options = job->options;

  options.progress = options.progress ? send_report : NULL;
  options.progress_data = task;

  TrzStudy *study = trz_study_run (job->model, options, cancellable, job->problems);
  g_task_return_pointer (task, study, study ? (GDestroyNotify) trz_study_unref : NULL);
}

void
trz_study_run_async (const TrzModel *model, TrzStudyOptions options, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Job *job = g_new (Job, 1);

  *job = (Job){ trz_model_copy (model), options, trz_problems_new () };
  g_task_set_source_tag (task, trz_study_run_async);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
}

TrzStudy *
trz_study_run_finish (GAsyncResult *result, TrzProblems *problems)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) cancelled = NULL;
  TrzStudy *study = g_task_propagate_pointer (G_TASK (result), &cancelled);

  if (!cancelled)
    trz_problems_extend (problems, job->problems);
  return study;
}
