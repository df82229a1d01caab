/* Runs a model and prints the results, the same for `run`, `merge` and the commands of studies. */
#include "base/i18n.h"
#include "charts/kinds/sweep-chart.h"
#include "cli/request.h"
#include "report/tables/replication-table.h"
#include "report/tables/result-tables.h"
#include "report/tables/sweep-table.h"
#include "report/tables/sweep-text.h"
#include "report/tables/theory-table.h"
#include "report/writers/json.h"
#include "study/shard.h"

static void
print_taken (char *text)
{
  trz_console_print ("%s", text);
  g_free (text);
}

static void
print_table (const TrzTable *table)
{
  trz_console_print ("\n");
  print_taken (trz_table_to_text (table, trz_console_width ()));
}

static void
print_tables (const TrzModel *model, const char *caption, const GPtrArray *tables)
{
  trz_console_print_line (trz_element_get (trz_model_root (model), "name"));
  trz_console_print_line (caption);
  for (guint i = 0; i < tables->len; i++)
    print_table (tables->pdata[i]);
}

/* So that the table of a small model fits 80 columns. */
static void
shorten_labels (TrzTable *table)
{
  for (guint i = 0; i < table->cells->len; i++)
    {
      TrzCell *cell = &g_array_index (table->cells, TrzCell, i);
      const char *label = _ ("Mean time in the system");
      if (!cell->text || !g_str_has_prefix (cell->text, label))
        continue;

      g_autofree char *old = cell->text;
      cell->text = g_strconcat (_ ("Mean system time"), old + strlen (label), NULL);
    }
}

static void
print_theory (const TrzStudy *study)
{
  g_autoptr (TrzTheory) theory = trz_theory_new (study->first->program);
  g_autoptr (TrzTable) table = trz_theory_table (study, theory);
  g_auto (GStrv) notes = trz_theory_notes (study, theory);

  if (table)
    {
      shorten_labels (table);
      print_table (table);
    }
  if (*notes)
    trz_console_print ("\n");
  for (char **note = notes; *note; note++)
    trz_console_print_line (*note);
}

static void
print_study (const TrzRequest *request, const TrzStudy *study)
{
  if (request->format == TRZ_FORMAT_JSON)
    print_taken (trz_study_to_json (study));
  else if (request->format == TRZ_FORMAT_CSV)
    {
      g_autoptr (TrzTable) table = trz_result_table_complete (study);
      print_taken (trz_table_to_csv (table, request->csv_style));
    }
  else
    {
      g_autofree char *caption = trz_result_caption (study);
      g_autoptr (GPtrArray) tables = trz_result_tables (study);

      print_tables (study->model, caption, tables);
      print_theory (study);
    }
}

static void
print_sweep (const TrzRequest *request, const TrzSweep *sweep)
{
  g_autoptr (GPtrArray) tables = trz_sweep_tables (
      sweep, request->format == TRZ_FORMAT_CSV ? TRZ_LAYOUT_DATA : TRZ_LAYOUT_PAGE);
  g_autofree char *caption = trz_sweep_caption (sweep);
  g_autofree char *conclusion = trz_sweep_conclusion (sweep);

  if (request->format == TRZ_FORMAT_JSON)
    print_taken (trz_sweep_to_json (sweep));
  else if (request->format == TRZ_FORMAT_CSV)
    print_taken (trz_table_to_csv (tables->pdata[0], request->csv_style));
  else
    {
      print_tables (sweep->model, caption, tables);
      if (conclusion)
        trz_console_print ("\n");
      trz_console_print_line (conclusion);
    }
}

/* Takes the table. Returns `status` unless it fails. */
static TrzStatus
save_each (TrzRequest *request, TrzTable *table, TrzStatus status)
{
  g_autoptr (TrzTable) taken = table;
  g_autoptr (GError) error = NULL;

  return trz_table_save (taken, request->each, request->csv_style, &error)
             ? status
             : trz_request_fail (request, error);
}

static TrzStatus
run_study (TrzRequest *request)
{
  const TrzStudyOptions options = trz_request_begin_work (request, TRUE);
  g_autoptr (TrzStudy) study =
      trz_study_run (request->model, options, request->interruption, request->problems);
  const TrzStatus status = trz_request_end_work (request, study != NULL);

  if (study)
    print_study (request, study);
  return study && request->each ? save_each (request, trz_replication_table (study), status)
                                : status;
}

static TrzStatus
run_sweep (TrzRequest *request, const TrzElement *element)
{
  /* It is left for the end of the process, as freeing every point's program takes time. */
  static TrzSweep *sweep;
  const TrzStudyOptions options = trz_request_begin_work (request, TRUE);

  sweep =
      trz_sweep_run (request->model, element, options, request->interruption, request->problems);
  TrzStatus status = trz_request_end_work (request, sweep != NULL);

  if (sweep)
    print_sweep (request, sweep);
  if (sweep && request->each)
    status = save_each (request, trz_sweep_replication_table (sweep), status);
  if (!sweep || !request->output)
    return status;

  const TrzStatus saved =
      trz_request_save_chart (request, trz_sweep_chart (sweep, trz_sweep_main_response (sweep),
                                                        trz_sweep_wants_heat_map (sweep)));
  return saved == TRZ_EXIT_DONE ? status : saved;
}

static TrzStatus
run_shard (TrzRequest *request, const TrzElement *study)
{
  char *shard = trz_shard_run (request->model, study, request->shard,
                               trz_request_begin_work (request, FALSE), NULL, request->problems);
  const TrzStatus status = trz_request_end_work (request, shard != NULL);

  if (shard)
    print_taken (shard);
  return status;
}

TrzStatus
trz_request_run (TrzRequest *request, const TrzElement *study)
{
  if (request->shard.count > 0)
    return run_shard (request, study);
  return study ? run_sweep (request, study) : run_study (request);
}

static TrzStatus
perform (TrzRequest *request)
{
  return trz_request_run (request, NULL);
}

const TrzSubcommand trz_run_command = {
  .name = "run",
  .summary = N_ ("Run the model and print its results"),
  .example = "bank.trz --replications 20 --set tellers=3",
  .takes = TRZ_TAKES_RUN_OPTIONS | TRZ_TAKES_FORMAT | TRZ_TAKES_CSV_STYLE | TRZ_TAKES_SHARD
           | TRZ_TAKES_EACH,
  .perform = perform,
};
