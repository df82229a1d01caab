#include "cli/request.h"

#include "base/i18n.h"
#include "cli/console.h"

TrzExit
trz_request_misuse (const TrzRequest *request, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  trz_console_error (message);
  trz_console_point_to_help (request->command->name);
  return TRZ_EXIT_USAGE;
}

TrzExit
trz_request_fail (TrzRequest *request, const GError *error)
{
  trz_problems_add (request->problems, TRZ_SEVERITY_ERROR, "failed", (TrzPlace){ 0 }, "%s",
                    error->message);
  return TRZ_EXIT_FAILED;
}

TrzExit
trz_request_open (TrzRequest *request)
{
  g_autoptr (TrzProblems) faults = trz_problems_new ();

  request->model =
      trz_open_path (request->path, request->language, request->encoding, request->problems);
  if (!request->model)
    return TRZ_EXIT_FAILED;
  if (trz_overrides_apply (&request->overrides, request->model, faults))
    return TRZ_EXIT_DONE;

  /* They are faults of the command line, so they get no place in the file. */
  for (guint i = 0; i < faults->len; i++)
    trz_console_error (trz_problems_get (faults, i)->message);
  trz_console_point_to_help (request->command->name);
  return TRZ_EXIT_USAGE;
}

TrzStudy *
trz_request_study (TrzRequest *request, TrzStudyOptions options)
{
  TrzProgressLine progress = { 0 };

  options.jobs = request->jobs;
  options.progress = trz_progress_line_show;
  options.progress_data = &progress;

  TrzStudy *study = trz_study_run (request->model, options, NULL, request->problems);
  trz_progress_line_erase (&progress);
  return study;
}

void
trz_request_finish (TrzRequest *request)
{
  trz_console_report (request->path, request->problems);
  g_ptr_array_unref (request->problems);
  g_clear_object (&request->model);
  trz_overrides_clear (&request->overrides);
  g_free (request->path);
  g_free (request->encoding);
  g_free (request->output);
}
