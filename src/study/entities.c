#include "study/entities.h"

#include "study/tally.h"

#include <math.h>

typedef struct
{
  TrzResults *results; /* of the first replication that has the entity */
  const TrzEntityResult *entity;
  guint n_runs;
  TrzTally figures[];
} Tallies;

/* The statistics, then the counts of the classes or the cells. */
static guint
count_figures (const TrzEntityResult *entity)
{
  return entity->type->n_statistics + entity->n_classes + entity->n_rows * entity->n_columns;
}

static double
figure_of (const TrzEntityResult *entity, guint index)
{
  guint n_statistics = entity->type->n_statistics;

  if (index < n_statistics)
    return entity->statistics[index];
  return entity->n_classes ? entity->classes[index - n_statistics].count
                           : entity->cells[index - n_statistics];
}

/* In a run that never used the entity. */
static double
untouched_figure (const TrzEntityResult *entity, guint index)
{
  if (index >= entity->type->n_statistics)
    return 0;

  const TrzStatistic *statistic = &entity->type->statistics[index];
  if (statistic->unit == TRZ_UNIT_TIME)
    return NAN;
  return g_str_equal (statistic->key, "available");
}

static void
summary_free (gpointer data)
{
  TrzEntitySummary *summary = data;

  trz_results_unref (summary->results);
  g_free (summary->statistics);
  g_free (summary);
}

static TrzEstimate *
add_summary (GPtrArray *summaries, TrzResults *results, const TrzEntityResult *entity)
{
  TrzEstimate *figures = g_new (TrzEstimate, count_figures (entity) + 1);
  TrzEntitySummary summary = { entity, figures, figures + entity->type->n_statistics,
                               trz_results_ref (results) };

  g_ptr_array_add (summaries, g_memdup2 (&summary, sizeof summary));
  return figures;
}

GPtrArray *
trz_entity_summaries_new (TrzResults *results)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func (summary_free);

  for (guint i = 0; i < results->n_entities; i++)
    {
      const TrzEntityResult *entity = &results->entities[i];
      TrzEstimate *figures = add_summary (summaries, results, entity);

      for (guint f = 0; f < count_figures (entity); f++)
        figures[f] = (TrzEstimate){ figure_of (entity, f), NAN };
    }
  return summaries;
}

/* The types stand in one array, in the order of the results. */
static int
compare_entities (gconstpointer a, gconstpointer b, gpointer unused)
{
  const TrzEntityResult *first = a, *second = b;

  if (first->type != second->type)
    return first->type < second->type ? -1 : 1;
  return (first->number > second->number) - (first->number < second->number);
}

static void
tallies_free (gpointer data)
{
  trz_results_unref (((Tallies *) data)->results);
  g_free (data);
}

TrzEntityTallies *
trz_entity_tallies_new (void)
{
  return g_tree_new_full (compare_entities, NULL, NULL, tallies_free);
}

void
trz_entity_tallies_add (TrzEntityTallies *tallies, TrzResults *results)
{
  for (guint i = 0; i < results->n_entities; i++)
    {
      const TrzEntityResult *entity = &results->entities[i];
      Tallies *own = g_tree_lookup (tallies, entity);

      if (!own)
        {
          own = g_malloc0 (sizeof (Tallies) + count_figures (entity) * sizeof (TrzTally));
          own->results = trz_results_ref (results);
          own->entity = entity;
          g_tree_insert (tallies, (gpointer) entity, own);
        }

      own->n_runs++;
      for (guint f = 0; f < MIN (count_figures (entity), count_figures (own->entity)); f++)
        trz_tally_add (&own->figures[f], figure_of (entity, f));
    }
}

GPtrArray *
trz_entity_tallies_estimate (TrzEntityTallies *tallies, guint n_runs)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func (summary_free);

  for (GTreeNode *node = g_tree_node_first (tallies); node; node = g_tree_node_next (node))
    {
      const Tallies *own = g_tree_node_value (node);
      TrzEstimate *figures = add_summary (summaries, own->results, own->entity);

      for (guint f = 0; f < count_figures (own->entity); f++)
        {
          TrzTally tally = own->figures[f];

          for (guint run = own->n_runs; run < n_runs; run++)
            trz_tally_add (&tally, untouched_figure (own->entity, f));
          figures[f] = trz_tally_estimate (&tally);
        }
    }
  return summaries;
}
