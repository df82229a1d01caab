#include "base/i18n.h"
#include "base/terminal.h"
#include "cli/console.h"
#include "cli/request.h"
#include "report/json.h"
#include "report/result-tables.h"
#include "report/table-writers.h"

typedef struct
{
  const char *name;
  void (*print) (const TrzStudy *study);
  gboolean needs_runs;
} Format;

static void
print_line (const char *text)
{
  g_autofree char *line = trz_terminal_line (text);

  trz_console_print ("%s\n", line);
}

static void
print_text (const TrzStudy *study)
{
  const char *name = trz_element_get (trz_model_root (study->model), "name");
  g_autofree char *caption = trz_result_caption (study);
  g_autoptr (GPtrArray) tables = trz_result_tables (study);

  if (name)
    print_line (name);
  print_line (caption);

  for (guint i = 0; i < tables->len; i++)
    {
      g_autofree char *text = trz_table_to_text (tables->pdata[i], trz_console_width ());
      trz_console_print ("\n%s", text);
    }
}

static void
print_json (const TrzStudy *study)
{
  g_autofree char *json = trz_study_to_json (study);

  trz_console_print ("%s", json);
}

static void
print_csv (const TrzStudy *study)
{
  g_autoptr (TrzTable) table = trz_result_table_complete (study);
  g_autofree char *csv = trz_table_to_csv (table);

  trz_console_print ("%s", csv);
}

static const Format formats[] = {
  { "text", print_text },
  { "json", print_json, .needs_runs = TRUE },
  { "csv", print_csv },
};

static const Format *
find_format (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (!name || g_ascii_strcasecmp (formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

static TrzExit
run_model (TrzRequest *request, const Format *format)
{
  g_autoptr (TrzStudy) study =
      trz_request_study (request, (TrzStudyOptions){ .keep_runs = format->needs_runs });

  if (!study)
    return TRZ_EXIT_FAILED;

  format->print (study);
  return TRZ_EXIT_DONE;
}

static TrzExit
perform (TrzRequest *request, char **arguments)
{
  g_autofree char *format_name = NULL;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("text (the default), json or csv"),
      N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };

  if (!trz_request_parse (request, arguments, options))
    return TRZ_EXIT_USAGE;

  const Format *format = find_format (format_name);
  if (!format)
    return trz_request_misuse (request, _ ("There is no format “%s”. Use text, json or csv."),
                               format_name);

  TrzExit opened = trz_request_open (request);
  return opened == TRZ_EXIT_DONE ? run_model (request, format) : opened;
}

const TrzCommand trz_run_command = {
  .name = "run",
  .summary = N_ ("Run the model and print its results"),
  .example = "bank.trz --replications 20 --set tellers=3",
  .takes = TRZ_TAKES_RUN_OPTIONS,
  .perform = perform,
};
