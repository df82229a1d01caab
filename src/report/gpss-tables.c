#include "report/gpss-tables.h"

#include "base/i18n.h"
#include "base/number.h"
#include "nodes/gpss/gpss.h"
#include "report/table.h"

#include <math.h>

enum
{
  LIMIT_DIGITS = 6,
  WIDEST_MATRIX = 12, /* a wider one is listed cell by cell */
};

/* The tables of one START. */
typedef struct
{
  GPtrArray *tables;
  const TrzStudy *study;
  guint earlier; /* its number if it is not the last */
} Report;

static char *
with_code (const char *title, const char *code)
{
  return code ? g_strdup_printf ("%s (%s)", title, code) : g_strdup (title);
}

static TrzTable *
add_table (const Report *report, const char *title, const char *code)
{
  g_autofree char *coded = with_code (title, code);
  g_autofree char *staged = g_strdup_printf (_ ("Earlier report %u: %s"), report->earlier, coded);
  TrzTable *table = trz_table_new (report->earlier ? staged : coded);

  g_ptr_array_add (report->tables, table);
  return table;
}

static void
add_text_column (TrzTable *table, const char *title, const char *code)
{
  g_autofree char *heading = with_code (title, code);

  trz_table_add_text_column (table, heading);
}

static void
add_column (const Report *report, TrzTable *table, const char *title, const char *code,
            TrzUnit unit)
{
  g_autofree char *heading = with_code (title, code);
  const char *time_unit = trz_element_get (trz_model_root (report->study->model), "time-unit");

  trz_table_add_number_column (table, heading, unit == TRZ_UNIT_TIME ? time_unit : NULL);
}

static void
add_estimate (TrzTable *table, TrzEstimate estimate, TrzUnit unit)
{
  trz_table_add_number (table, estimate.mean, estimate.half_width, unit);
}

static guint
count_entities (const TrzStudy *study, TrzGpssClass class)
{
  guint count = 0;

  for (guint i = 0; i < study->entities->len; i++)
    count += trz_study_entity (study, i)->entity->type == trz_gpss_entity_type (class);
  return count;
}

static void
add_overview (const Report *report, guint n_blocks)
{
  const TrzStudy *study = report->study;
  TrzTable *table = add_table (report, _ ("Overview"), NULL);

  add_text_column (table, _ ("Model"), NULL);
  add_column (report, table, _ ("Statistics from"), "START TIME", TRZ_UNIT_TIME);
  add_column (report, table, _ ("Statistics to"), "END TIME", TRZ_UNIT_TIME);
  add_column (report, table, _ ("Blocks"), "BLOCKS", TRZ_UNIT_COUNT);
  add_column (report, table, _ ("Facilities"), "FACILITIES", TRZ_UNIT_COUNT);
  add_column (report, table, _ ("Storages"), "STORAGES", TRZ_UNIT_COUNT);

  trz_table_add_row (table, 0);
  trz_table_add_text (table, trz_element_get (trz_model_root (study->model), "name"));
  add_estimate (table, study->since, TRZ_UNIT_TIME);
  add_estimate (table, study->time, TRZ_UNIT_TIME);
  trz_table_add_number (table, n_blocks, NAN, TRZ_UNIT_COUNT);
  trz_table_add_number (table, count_entities (study, TRZ_GPSS_FACILITY), NAN, TRZ_UNIT_COUNT);
  trz_table_add_number (table, count_entities (study, TRZ_GPSS_STORAGE), NAN, TRZ_UNIT_COUNT);
}

static void
add_blocks (const Report *report, const GPtrArray *blocks)
{
  const TrzStudy *study = report->study;
  g_autoptr (GHashTable) summaries = g_hash_table_new (NULL, NULL);
  TrzTable *table = add_table (report, _ ("Blocks"), NULL);

  add_column (report, table, _ ("No."), "LOC", TRZ_UNIT_COUNT);
  add_text_column (table, _ ("Label"), "LABEL");
  add_text_column (table, _ ("Block"), "BLOCK TYPE");
  add_column (report, table, _ ("Entered"), "ENTRY COUNT", TRZ_UNIT_COUNT);
  add_column (report, table, _ ("Inside"), "CURRENT COUNT", TRZ_UNIT_COUNT);

  for (guint i = 0; i < study->n_nodes; i++)
    g_hash_table_insert (summaries, (gpointer) study->nodes[i].node, study->nodes[i].statistics);
  for (guint i = 0; i < blocks->len; i++)
    {
      const TrzElement *block = blocks->pdata[i];
      const TrzEstimate *statistics = g_hash_table_lookup (summaries, block);

      trz_table_add_row (table, block->id);
      trz_table_add_number (table, i + 1, NAN, TRZ_UNIT_COUNT);
      trz_table_add_text (table, trz_element_get (block, "name"));
      trz_table_add_text (table, block->type->code);
      add_estimate (table, statistics[TRZ_STAT_ENTERED], TRZ_UNIT_COUNT);
      add_estimate (table, statistics[TRZ_STAT_INSIDE], TRZ_UNIT_COUNT);
    }
}

/* The first block that works on the entity, to be shown when its row is chosen. */
static GHashTable *
map_users (const TrzResults *results)
{
  GHashTable *users = g_hash_table_new (NULL, NULL);

  for (guint i = results->n_nodes; i-- > 0;)
    if (results->nodes[i].entity)
      g_hash_table_insert (users, (gpointer) results->nodes[i].entity,
                           GUINT_TO_POINTER (results->nodes[i].node->id));
  return users;
}

static void
add_section (const Report *report, const TrzEntityType *type, GHashTable *users)
{
  TrzTable *table = add_table (report, _ (type->title), type->code);

  trz_table_add_text_column (table, _ ("Name"));
  for (guint s = 0; s < type->n_statistics; s++)
    add_column (report, table, _ (type->statistics[s].label), type->statistics[s].code,
                type->statistics[s].unit);

  for (guint i = 0; i < report->study->entities->len; i++)
    {
      const TrzEntitySummary *summary = trz_study_entity (report->study, i);

      if (summary->entity->type != type)
        continue;
      trz_table_add_row (table, GPOINTER_TO_UINT (g_hash_table_lookup (users, summary->entity)));
      trz_table_add_text (table, summary->entity->name);
      for (guint s = 0; s < type->n_statistics; s++)
        add_estimate (table, summary->statistics[s], type->statistics[s].unit);
    }
}

static char *
describe_class (const TrzEntityResult *table, guint index)
{
  TrzNumberText to = trz_number_shown (table->classes[index].limit, LIMIT_DIGITS);

  if (index == 0)
    return g_strdup_printf (_ ("up to %s"), isinf (table->classes[0].limit) ? "∞" : to.text);

  TrzNumberText from = trz_number_shown (table->classes[index - 1].limit, LIMIT_DIGITS);
  if (index + 1 == table->n_classes)
    return g_strdup_printf (_ ("over %s"), from.text);
  return g_strdup_printf ("%s … %s", from.text, to.text);
}

/* The empty classes at either end are left out. */
static void
add_classes (const Report *report, const TrzEntitySummary *summary)
{
  const TrzEstimate *counts = summary->parts;
  guint first = 0, end = summary->entity->n_classes;
  double total = 0, so_far = 0;

  for (guint i = 0; i < end; i++)
    total += counts[i].mean;
  if (!(total > 0))
    return;
  while (counts[first].mean == 0)
    first++;
  while (counts[end - 1].mean == 0)
    end--;

  g_autofree char *title = g_strdup_printf (_ ("Classes of the table %s"), summary->entity->name);
  TrzTable *table = add_table (report, title, NULL);
  add_text_column (table, _ ("Values"), "RANGE");
  add_column (report, table, _ ("Observations"), "FREQUENCY", TRZ_UNIT_COUNT);
  add_column (report, table, _ ("Cumulative share"), "CUM.%", TRZ_UNIT_SHARE);
  for (guint i = first; i < end; i++)
    {
      g_autofree char *range = describe_class (summary->entity, i);

      so_far += counts[i].mean;
      trz_table_add_row (table, 0);
      trz_table_add_text (table, range);
      add_estimate (table, counts[i], TRZ_UNIT_COUNT);
      trz_table_add_number (table, so_far / total, NAN, TRZ_UNIT_SHARE);
    }
}

static void
add_matrix (const Report *report, const TrzEntitySummary *summary)
{
  const TrzEntityResult *matrix = summary->entity;
  g_autofree char *title = g_strdup_printf (_ ("Matrix %s"), matrix->name);
  TrzTable *table = add_table (report, title, matrix->type->code);
  gboolean is_grid = matrix->n_columns <= WIDEST_MATRIX;

  add_text_column (table, is_grid ? _ ("Row") : _ ("Row and column"), "INDICES");
  for (guint i = 0; is_grid && i < matrix->n_columns; i++)
    trz_table_add_number_column (table, trz_number_plain (i + 1).text, NULL);
  if (!is_grid)
    add_column (report, table, _ ("Value"), "VALUE", TRZ_UNIT_NUMBER);

  for (guint i = 0; i < matrix->n_rows * matrix->n_columns; i++)
    {
      guint row = i / matrix->n_columns + 1, column = i % matrix->n_columns + 1;

      if (!is_grid || column == 1)
        {
          g_autofree char *place = g_strdup_printf (is_grid ? "%u" : "%u, %u", row, column);
          trz_table_add_row (table, 0);
          trz_table_add_text (table, place);
        }
      add_estimate (table, summary->parts[i], TRZ_UNIT_NUMBER);
    }
}

static void
add_entities (const Report *report)
{
  const TrzStudy *study = report->study;
  g_autoptr (GHashTable) users = map_users (study->first);

  for (guint i = 0; i < study->entities->len; i++)
    {
      const TrzEntitySummary *summary = trz_study_entity (study, i);
      const TrzEntityType *type = summary->entity->type;

      if (type->n_statistics > 0
          && (i == 0 || trz_study_entity (study, i - 1)->entity->type != type))
        add_section (report, type, users);

      if (summary->entity->n_classes > 0)
        add_classes (report, summary);
      else if (summary->entity->n_rows > 0)
        add_matrix (report, summary);
    }
}

static void
add_report (Report report, const GPtrArray *blocks)
{
  add_overview (&report, blocks->len);
  add_entities (&report);
  add_blocks (&report, blocks);
}

void
trz_gpss_tables_add (GPtrArray *tables, const TrzStudy *study)
{
  g_autoptr (GPtrArray) blocks = trz_gpss_program_order (study->model);

  if (blocks->len == 0)
    return;

  add_report ((Report){ tables, study }, blocks);
  for (guint i = 0; i < study->earlier->len; i++)
    add_report ((Report){ tables, study->earlier->pdata[i], i + 1 }, blocks);
}
