#include "cli/request.h"

#include "base/i18n.h"
#include "base/spelling.h"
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

static void
refuse_node (const TrzRequest *request, const char *name, const char *nearest)
{
  g_autofree char *advice = nearest ? g_strdup_printf (_ ("Did you mean “%s”?"), nearest)
                                    : g_strdup (_ ("Give a node’s name or number."));

  trz_request_misuse (request, _ ("The model has no node “%s”. %s"), name, advice);
}

const TrzElement *
trz_request_find_node (const TrzRequest *request, const char *name)
{
  const TrzElement *found = NULL;
  TrzSpelling spelling = { name };
  guint64 id;

  for (guint i = 0; i < trz_model_count (request->model, TRZ_KIND_NODE); i++)
    {
      const TrzElement *node = trz_model_get (request->model, TRZ_KIND_NODE, i);
      const char *own = trz_element_get (node, "name");

      if (own && !g_str_equal (own, name))
        trz_spelling_offer (&spelling, own);
      else if (own && !found)
        found = node;
      else if (own)
        {
          trz_request_misuse (request, _ ("Nodes %u and %u are both named “%s”. Give a number."),
                              found->id, node->id, name);
          return NULL;
        }
    }

  if (!found && g_ascii_string_to_unsigned (name, 10, 1, G_MAXUINT, &id, NULL))
    found = trz_model_find_node (request->model, (guint) id);
  if (!found)
    refuse_node (request, name, spelling.nearest);
  return found;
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
