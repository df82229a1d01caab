#include "study/packing.h"

#include "nodes/gpss/gpss.h"

#define ENTITY "(uusada(dd)uad)"
#define STAGE "(ada" ENTITY ")"

typedef void (*NumberFunc) (double *number, gpointer data);

typedef struct
{
  const double *numbers;
  gsize length, position;
} Reader;

static void
for_each_number (TrzResults *results, NumberFunc func, gpointer data)
{
  func (&results->time, data);
  func (&results->since, data);
  func (&results->origin, data);
  for (TrzNodeResult *node = results->nodes; node < results->nodes + results->n_nodes; node++)
    {
      for (guint i = 0; i < trz_type_n_statistics (node->node->type); i++)
        func ((double *) &node->statistics[i], data);
      func (&node->mean_spell, data);
      func (&node->sd_spell, data);
    }
  for (guint i = 0; i < results->n_variables; i++)
    {
      func (&results->variables[i].value, data);
      func (&results->variables[i].mean, data);
      func (&results->variables[i].min, data);
      func (&results->variables[i].max, data);
    }
}

static void
collect_number (double *number, gpointer numbers)
{
  g_array_append_vals (numbers, number, 1);
}

static GVariant *
pack_numbers (gconstpointer numbers, gsize length)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers, length, sizeof (double));
}

static GVariant *
pack_entity (const TrzEntityResult *entity)
{
  TrzGpssClass class = TRZ_GPSS_FACILITY;

  while (trz_gpss_entity_type (class) != entity->type)
    class ++;
  return g_variant_new ("(uus@ad@a(dd)u@ad)", class, entity->number, entity->name,
                        pack_numbers (entity->statistics, entity->type->n_statistics),
                        g_variant_new_fixed_array (G_VARIANT_TYPE ("(dd)"), entity->classes,
                                                   entity->n_classes, sizeof (TrzFrequency)),
                        entity->n_columns,
                        pack_numbers (entity->cells, (gsize) entity->n_rows * entity->n_columns));
}

static GVariant *
pack_stage (const TrzResults *results)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  GVariantBuilder entities = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" ENTITY));

  for_each_number ((TrzResults *) results, collect_number, numbers);
  for (guint i = 0; i < results->n_entities; i++)
    g_variant_builder_add_value (&entities, pack_entity (&results->entities[i]));
  return g_variant_new ("(@ada" ENTITY ")", pack_numbers (numbers->data, numbers->len), &entities);
}

GVariant *
trz_results_pack (const TrzResults *results)
{
  GVariantBuilder stages = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" STAGE));
  GVariantBuilder warnings = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sus)"));

  for (guint i = 0; results->earlier && i < results->earlier->len; i++)
    g_variant_builder_add_value (&stages, pack_stage (results->earlier->pdata[i]));
  g_variant_builder_add_value (&stages, pack_stage (results));

  for (guint i = 0; i < results->problems->len; i++)
    {
      const TrzProblem *warning = trz_problems_get (results->problems, i);
      g_variant_builder_add (&warnings, "(sus)", warning->code, warning->place.node,
                             warning->message);
    }
  return g_variant_new (TRZ_PACKED_RUN, &stages, &warnings);
}

static void
read_number (double *number, gpointer data)
{
  Reader *reader = data;

  if (reader->position < reader->length)
    *number = reader->numbers[reader->position];
  reader->position++;
}

static gpointer
copy_array (GVariant *array, gsize item_size, gsize *length)
{
  gconstpointer items = g_variant_get_fixed_array (array, length, item_size);

  return g_memdup2 (items, *length * item_size);
}

static gboolean
unpack_entity (GVariant *entities, gsize index, TrzEntityResult *entity)
{
  g_autoptr (GVariant) statistics = NULL, classes = NULL, cells = NULL;
  Reader reader = { 0 };
  gsize n_classes, n_cells;
  guint class;

  g_variant_get_child (entities, index, "(uus@ad@a(dd)u@ad)", &class, &entity->number,
                       &entity->name, &statistics, &classes, &entity->n_columns, &cells);
  entity->type = trz_gpss_entity_type (class);
  entity->classes = copy_array (classes, sizeof (TrzFrequency), &n_classes);
  entity->n_classes = (guint) n_classes;
  entity->cells = copy_array (cells, sizeof (double), &n_cells);
  entity->n_rows = entity->n_columns ? (guint) (n_cells / entity->n_columns) : 0;

  reader.numbers = g_variant_get_fixed_array (statistics, &reader.length, sizeof (double));
  for (guint i = 0; entity->type && i < entity->type->n_statistics; i++)
    read_number (&entity->statistics[i], &reader);
  return entity->type && reader.position == reader.length && (n_classes == 0 || n_cells == 0);
}

/* The results of the run's start have the right shape, and get the stored numbers. */
static TrzResults *
unpack_stage (GVariant *stages, gsize index, const TrzRun *start)
{
  g_autoptr (TrzResults) results = trz_results_new (start, 0);
  g_autoptr (GVariant) numbers = NULL, entities = NULL;
  Reader reader = { 0 };

  g_variant_get_child (stages, index, "(@ad@a" ENTITY ")", &numbers, &entities);
  reader.numbers = g_variant_get_fixed_array (numbers, &reader.length, sizeof (double));
  for_each_number (results, read_number, &reader);
  results->state = TRZ_RUN_FINISHED;

  trz_results_clear_entities (results);
  results->n_entities = (guint) g_variant_n_children (entities);
  results->entities = g_new0 (TrzEntityResult, results->n_entities);
  for (guint i = 0; i < results->n_entities; i++)
    if (!unpack_entity (entities, i, &results->entities[i]))
      return NULL;
  return reader.position == reader.length ? g_steal_pointer (&results) : NULL;
}

TrzResults *
trz_results_unpack (GVariant *packed, TrzProgram *program, guint replication)
{
  g_autoptr (TrzRun) start = trz_run_new (program, (TrzRunOptions){ .replication = replication });
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) trz_results_unref);
  g_autoptr (GVariant) stages = NULL;
  g_autoptr (GVariantIter) warnings = NULL;
  const char *code, *message;
  guint node;

  g_variant_get (packed, "(@a" STAGE "a(sus))", &stages, &warnings);
  for (gsize i = 0; i < g_variant_n_children (stages); i++)
    {
      TrzResults *stage = unpack_stage (stages, i, start);
      if (!stage)
        return NULL;
      g_ptr_array_add (all, stage);
    }
  if (all->len == 0)
    return NULL;

  TrzResults *results = g_ptr_array_steal_index (all, all->len - 1);
  results->earlier = all->len > 0 ? g_steal_pointer (&all) : NULL;
  while (g_variant_iter_next (warnings, "(&su&s)", &code, &node, &message))
    trz_problems_add (results->problems, TRZ_SEVERITY_WARNING, g_intern_string (code),
                      (TrzPlace){ .node = node }, "%s", message);
  return results;
}
