#include "cli/request.h"

#include "base/i18n.h"

/* Options as they were typed, before they are checked. */
typedef struct
{
  char *from;
  char *jobs;
} Typed;

static void
typed_clear (Typed *typed)
{
  g_free (typed->from);
  g_free (typed->jobs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

static void
add_input_options (GOptionContext *context, TrzRequest *request, Typed *typed)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &typed->from,
      N_ ("The file’s language: trz, gpss, simnet or pilgrim"), N_ ("LANGUAGE") },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &request->encoding,
      N_ ("The file’s encoding, if it is not UTF-8"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
add_output_option (GOptionContext *context, TrzRequest *request)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
      N_ ("The file to write; its extension sets the format"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
add_run_options (GOptionContext *context, TrzOverrides *overrides, Typed *typed)
{
  const GOptionEntry entries[] = {
    { "until", 0, 0, G_OPTION_ARG_STRING, &overrides->until, N_ ("End at this model time"), "T" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &overrides->count,
      N_ ("End when the terminators have counted N"), "N" },
    { "warmup", 0, 0, G_OPTION_ARG_STRING, &overrides->warmup,
      N_ ("Clear the statistics at this time"), "T" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &overrides->seed, N_ ("Choose the random numbers"), "N" },
    { "replications", 0, 0, G_OPTION_ARG_STRING, &overrides->replications,
      N_ ("Make N independent runs"), "N" },
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &overrides->assignments,
      N_ ("Set a parameter or variable; may be repeated"), N_ ("NAME=VALUE") },
    { "max-transactions", 0, 0, G_OPTION_ARG_STRING, &overrides->max_transactions,
      N_ ("Allow N transactions at once"), "N" },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &typed->jobs,
      N_ ("Use N threads; one per processor by default"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static GOptionContext *
make_context (TrzRequest *request, Typed *typed, const GOptionEntry *own_options)
{
  const TrzCommand *command = request->command;
  g_autofree char *program = g_strjoin (" ", TRZ_CLI_NAME, command->name, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  %s %s\n", _ ("Example:"), program, command->example);
  GOptionContext *context = g_option_context_new (_ ("FILE"));

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  if (command->takes & TRZ_TAKES_OUTPUT)
    add_output_option (context, request);
  if (own_options)
    g_option_context_add_main_entries (context, own_options, GETTEXT_PACKAGE);
  if (command->takes & TRZ_TAKES_RUN_OPTIONS)
    add_run_options (context, &request->overrides, typed);
  add_input_options (context, request, typed);
  return context;
}

static gboolean
take_path (TrzRequest *request, char **rest)
{
  /* GOption leaves "--" in place when a name that starts with a dash follows it. */
  if (g_strcmp0 (*rest, "--") == 0)
    rest++;

  if (!rest[0] || rest[0][0] == '\0')
    trz_request_misuse (request, _ ("Name the model file."));
  else if (rest[1])
    trz_request_misuse (request, _ ("“%s” is one argument too many. Name one file."), rest[1]);
  else
    request->path = g_strdup (rest[0]);
  return request->path != NULL;
}

static gboolean
is_known_encoding (const char *name)
{
  g_autofree char *nothing = g_convert ("", 0, "UTF-8", name, NULL, NULL, NULL);

  return *name && nothing;
}

static char *
file_identity (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

/* Only a model file may be rewritten in place, and only as a model file. */
static gboolean
would_overwrite_input (const TrzRequest *request)
{
  g_autofree char *input = file_identity (request->path);
  g_autofree char *output = file_identity (request->output);

  return input && g_strcmp0 (input, output) == 0
         && (request->language != TRZ_LANGUAGE_TRZ
             || trz_language_from_path (request->output) != TRZ_LANGUAGE_TRZ);
}

static gboolean
take_options (TrzRequest *request, const Typed *typed)
{
  guint64 jobs = 0;

  request->language =
      typed->from ? trz_language_from_name (typed->from) : trz_language_from_path (request->path);

  if (typed->from && request->language == TRZ_LANGUAGE_UNKNOWN)
    trz_request_misuse (request, _ ("There is no language “%s”. Use trz, gpss, simnet or pilgrim."),
                        typed->from);
  else if (request->encoding && !is_known_encoding (request->encoding))
    trz_request_misuse (request, _ ("There is no encoding “%s”. Use a name such as UTF-8 or %s."),
                        request->encoding, TRZ_SUGGESTED_ENCODING);
  else if (typed->jobs && !g_ascii_string_to_unsigned (typed->jobs, 10, 1, G_MAXUINT, &jobs, NULL))
    trz_request_misuse (request, _ ("--jobs needs a whole number from 1, not “%s”."), typed->jobs);
  else if ((request->command->takes & TRZ_TAKES_OUTPUT) && !request->output)
    trz_request_misuse (request, _ ("Name the file to write with -o."));
  else if (request->output && would_overwrite_input (request))
    trz_request_misuse (request, _ ("“%s” is the input itself. Choose another name."),
                        request->output);
  else
    {
      request->jobs = (guint) jobs;
      return TRUE;
    }
  return FALSE;
}

gboolean
trz_request_parse (TrzRequest *request, char **arguments, const GOptionEntry *own_options)
{
  g_auto (Typed) typed = { 0 };
  g_autoptr (GOptionContext) context = make_context (request, &typed, own_options);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;

  if (!g_option_context_parse_strv (context, &rest, &error))
    {
      trz_request_misuse (request, "%s", error->message);
      return FALSE;
    }
  return take_path (request, rest + 1) && take_options (request, &typed);
}
