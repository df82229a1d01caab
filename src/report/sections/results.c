#include "report/sections/section.h"

#include "model/block-language.h"
#include "report/tables/event-table.h"
#include "report/tables/result-tables.h"

#include <math.h>

enum
{
  EVENT_ROWS = 40
};

static gboolean
has_said (const TrzReport *report, const char *sentence)
{
  for (guint i = 0; i < report->blocks->len; i++)
    {
      const TrzBlock *block = report->blocks->pdata[i];

      if (block->kind == TRZ_BLOCK_PARAGRAPH && strstr (block->text, sentence))
        return TRUE;
    }
  return FALSE;
}

static void
describe_runs (const TrzComposer *composer, gboolean has_deviation)
{
  const TrzStudy *study = composer->runs->study;
  const TrzEstimate end = { study->summary->owners->parts[TRZ_PART_END_TIME], NAN };
  const gboolean varies = trz_owner_part (study->summary->owners, TRZ_PART_END_TIME).half_width > 0;
  g_autofree char *length = trz_section_amount (composer, end, TRZ_UNIT_MOMENT);
  g_autoptr (GString) runs = g_string_new (NULL);
  const char *key = _ ("SD stands for the standard deviation.");

  if (study->n_runs == 1)
    g_string_printf (runs, _ ("The results are those of one run, of length %s"), length);
  else
    g_string_printf (
        runs,
        varies ? ngettext ("%u independent run was made, of mean length %s",
                           "%u independent runs were made, of mean length %s", study->n_runs)
               : ngettext ("%u independent run was made, of length %s",
                           "%u independent runs were made, of length %s", study->n_runs),
        study->n_runs, length);
  trz_caption_add_ends (runs, trz_program_settings (study->first->program), study->ends);
  if (!g_str_has_suffix (runs->str, "."))
    g_string_append_c (runs, '.');
  if (study->n_runs > 1)
    g_string_append_printf (runs,
                            _ (" Each measure is a mean over the runs, and the number after ± is "
                               "the half-width of its 95%% confidence interval."));
  trz_report_say (composer->report,
                  has_deviation && !has_said (composer->report, key) ? "%s %s" : "%s", runs->str,
                  key);
}

/* The window shows these at any moment, and a report only at the last. GPSS's code may follow. */
static void
date_heading (TrzColumn *column)
{
  static const char *const headings[][2] = {
    { N_ ("Queue length"), N_ ("Queue length at the end of the run") },
    { N_ ("In service"), N_ ("In service at the end of the run") },
    { N_ ("Inside"), N_ ("Inside at the end of the run") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    if (g_str_has_prefix (column->title, _ (headings[i][0])))
      {
        const char *rest = column->title + strlen (_ (headings[i][0]));
        if (*rest && !g_str_has_prefix (rest, " ("))
          continue;

        g_autofree char *old = column->title;
        column->title = g_strconcat (_ (headings[i][1]), rest, NULL);
      }
}

/* What the totals count, where they could be taken for the figures of one node. */
static char *
define_totals (const TrzResults *results)
{
  const double *totals = results->owners->statistics;
  const gboolean has_losses = totals[TRZ_SYSTEM_STAT_LOST] > 0;
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (totals[TRZ_SYSTEM_STAT_MEAN_LIFETIME] > 0)
    g_ptr_array_add (
        sentences,
        (gpointer) (trz_model_has_statements (results->model)
                        ? _ ("The times here are averaged over all completed transactions, and "
                             "those in the later tables over all entries.")
                        : _ ("The times here are averaged over all completed transactions, and "
                             "those in the later tables over all that left the node.")));
  if (totals[TRZ_SYSTEM_STAT_MEAN_LIFETIME] > 0 && has_losses)
    g_ptr_array_add (sentences, (gpointer) _ ("The lost do not count as completed."));
  if (totals[TRZ_SYSTEM_STAT_MEAN_WAIT] > 0)
    g_ptr_array_add (
        sentences,
        (gpointer) (trz_section_has_holdups (results)
                        ? _ ("A transaction’s total wait adds up every visit to a queue and any "
                             "time spent blocked or interrupted.")
                        : _ ("A transaction’s total wait adds up all the waits on its route.")));
  if (trz_program_has_circuits (results->program))
    g_ptr_array_add (sentences, (gpointer) _ ("Transactions that circulate for ever are not "
                                              "customers, and are left out of the mean number."));
  if (has_losses)
    g_ptr_array_add (sentences,
                     (gpointer) _ ("The share lost is the number of customers lost divided by the "
                                   "number who left the system; those still inside do not count."));
  if (has_losses && results->n_runs > 1)
    g_ptr_array_add (sentences, (gpointer) _ ("Each share is the mean of the runs’ shares, so it "
                                              "may differ from the ratio of the mean counts."));
  return sentences->len > 0 ? g_strjoinv (" ", (char **) sentences->pdata) : NULL;
}

static void
rename_column (TrzTable *table, const char *from, const char *to)
{
  for (guint i = 0; i < trz_table_n_columns (table); i++)
    {
      char **title = &g_array_index (table->columns, TrzColumn, i).title;

      if (g_str_equal (*title, from))
        {
          g_free (*title);
          *title = g_strdup (to);
        }
    }
}

/* What enters an account is a payment from it, which may still be waiting at the end. */
static void
head_accounts (TrzTable *table, const TrzResults *results)
{
  gboolean are_all_made = TRUE;

  for (guint row = 0; row < trz_table_n_rows (table); row++)
    {
      const TrzOwner *node = trz_results_find_node (results, trz_table_row_node (table, row));

      if (!node || node->node->type->role != TRZ_ROLE_ACCOUNT)
        return;
      are_all_made &= node->statistics[TRZ_STAT_ENTERED] == node->statistics[TRZ_STAT_LEFT];
    }
  rename_column (table, _ ("Entered"), are_all_made ? _ ("Payments made") : _ ("Payments due"));
  rename_column (table, _ ("Balance"), _ ("Closing balance"));
}

void
trz_section_results (const TrzComposer *composer)
{
  GPtrArray *tables = trz_result_tables (composer->runs->study);
  gboolean has_deviation = FALSE;

  for (guint i = 0; i < tables->len; i++)
    {
      TrzTable *table = tables->pdata[i];

      head_accounts (table, composer->runs->study->summary);
      for (guint column = 0; column < trz_table_n_columns (table); column++)
        {
          date_heading (&g_array_index (table->columns, TrzColumn, column));
          if (g_str_has_prefix (trz_table_column (table, column)->title, _ ("SD of ")))
            for (guint row = 0; row < trz_table_n_rows (table); row++)
              has_deviation |= trz_table_cell (table, row, column)->value > 0;
        }
    }
  describe_runs (composer, has_deviation);

  g_autofree char *definitions = define_totals (composer->runs->study->summary);
  trz_section_add_noted_table (composer, g_ptr_array_steal_index (tables, 0), definitions);
  trz_section_add_tables (composer, tables);
}

void
trz_section_events (const TrzComposer *composer)
{
  TrzTable *table = trz_event_table_first (composer->source.results->program, EVENT_ROWS);

  if (table)
    table->lead = composer->runs->study->n_runs > 1
                      ? _ ("Table %s lists the events at the start of the first run.")
                      : _ ("Table %s lists the events at the start of the run.");
  trz_report_add_table (composer->report, table);
}
