#include "engine/statistics/subtotals.h"

#include "base/i18n.h"
#include "engine/kernel/behaviour.h"

/* The visits of one family to one node. */
typedef struct
{
  TrzContents inside;
  guint64 stamp; /* the event in which `inside` last changed */
  guint64 left, lost, on_target;
  TrzTally stays, lifetimes;
  TrzPercentiles percentiles;
} Subtotal;

/* Where a transaction is. */
typedef struct
{
  gboolean is_open; /* not so of a free slot, nor of what stands for a batch in its queue */
  gboolean is_lost;
  guint family; /* that it entered with: an index, or the number of families if it has no name */
  double since;
} Visit;

struct TrzSubtotals
{
  GArray *visits;     /* of Visit, one for each slot */
  guint64 *on_target; /* by node */
  guint n_nodes, n_families;
  Subtotal *cells; /* node by node */
};

enum
{
  CREATED = TRZ_N_COMMON_STATS,
  REFUSED,
  REFUSED_SHARE,
  ABANDONED,
  ABANDONED_SHARE,
  DESTROYED,
  SHARE,
  MEAN_LIFETIME,
  SD_LIFETIME,
  MAX_LIFETIME,
  ON_TARGET,
  TIME_PERCENTILES,
  LIFETIME_PERCENTILES = TIME_PERCENTILES + TRZ_N_PERCENTILES,
  N_STATISTICS = LIFETIME_PERCENTILES + TRZ_N_PERCENTILES
};

/* The node's statistic with the same key has the label. */
static const TrzStatistic statistics[N_STATISTICS] = {
  [TRZ_STAT_ENTERED] = { "entered" },
  [TRZ_STAT_LEFT] = { "left" },
  [TRZ_STAT_INSIDE] = { "inside" },
  [TRZ_STAT_MEAN_INSIDE] = { "mean_inside" },
  [TRZ_STAT_MAX_INSIDE] = { "max_inside" },
  [TRZ_STAT_MEAN_TIME] = { "mean_time" },
  [TRZ_STAT_SD_TIME] = { "sd_time" },
  [TRZ_STAT_MAX_TIME] = { "max_time" },
  [CREATED] = { "created" },
  [REFUSED] = { "refused" },
  [REFUSED_SHARE] = { "refused_share" },
  [ABANDONED] = { "abandoned" },
  [ABANDONED_SHARE] = { "abandoned_share" },
  [DESTROYED] = { "destroyed" },
  [SHARE] = { "share" },
  [MEAN_LIFETIME] = { "mean_lifetime" },
  [SD_LIFETIME] = { "sd_lifetime" },
  [MAX_LIFETIME] = { "max_lifetime" },
  [ON_TARGET] = { "on_target" },
  [TIME_PERCENTILES] = { "p50_time" },
  { "p90_time" },
  { "p95_time" },
  { "p99_time" },
  [LIFETIME_PERCENTILES] = { "p50_lifetime" },
  { "p90_lifetime" },
  { "p95_lifetime" },
  { "p99_lifetime" },
};

const TrzOwnerType trz_subtotal_owner_type = {
  "families", NULL, N_ ("Families"), statistics, N_STATISTICS,
};

static gsize
count_cells (const TrzSubtotals *self)
{
  return (gsize) self->n_nodes * self->n_families;
}

TrzSubtotals *
trz_subtotals_new (const TrzProgram *program)
{
  if (program->n_families == 0 && !program->has_targets)
    return NULL;

  TrzSubtotals *self = g_new (TrzSubtotals, 1);
  *self =
      (TrzSubtotals){ g_array_new (FALSE, TRUE, sizeof (Visit)), g_new0 (guint64, program->n_nodes),
                      program->n_nodes, program->n_families };
  self->cells = g_new0 (Subtotal, count_cells (self));
  return self;
}

TrzSubtotals *
trz_subtotals_copy (const TrzSubtotals *subtotals)
{
  TrzSubtotals *copy = g_memdup2 (subtotals, sizeof *subtotals);

  if (!copy)
    return NULL;

  copy->visits = g_array_copy (copy->visits);
  copy->on_target = g_memdup2 (copy->on_target, copy->n_nodes * sizeof (guint64));
  copy->cells = g_memdup2 (copy->cells, count_cells (copy) * sizeof (Subtotal));
  for (gsize i = 0; i < count_cells (copy); i++)
    copy->cells[i].percentiles = trz_percentiles_copy (&copy->cells[i].percentiles);
  return copy;
}

gsize
trz_subtotals_size (const TrzSubtotals *subtotals)
{
  gsize size = subtotals ? subtotals->visits->len * sizeof (Visit) : 0;

  for (gsize i = 0; subtotals && i < count_cells (subtotals); i++)
    size += sizeof (Subtotal) + trz_percentiles_size (&subtotals->cells[i].percentiles);
  return size;
}

void
trz_subtotals_free (TrzSubtotals *subtotals)
{
  if (!subtotals)
    return;

  for (gsize i = 0; i < count_cells (subtotals); i++)
    trz_percentiles_clear (&subtotals->cells[i].percentiles);
  g_free (subtotals->cells);
  g_free (subtotals->on_target);
  g_array_unref (subtotals->visits);
  g_free (subtotals);
}

static Visit *
find_visit (const TrzRun *run, TrzSlot slot)
{
  GArray *visits = run->subtotals->visits;

  if (visits->len < run->n_slots)
    g_array_set_size (visits, run->n_slots);
  return &g_array_index (visits, Visit, slot / run->stride);
}

static guint
find_family (const TrzProgram *program, double number)
{
  guint index = 0;

  while (index < program->n_families && program->families[index] != number)
    index++;
  return index;
}

/* NULL for a family with no name. */
static Subtotal *
find_cell (const TrzSubtotals *self, guint node, guint family)
{
  return family < self->n_families ? &self->cells[(gsize) node * self->n_families + family] : NULL;
}

static guint
index_in_recording (const TrzSubtotals *self, const Subtotal *cell)
{
  return self->n_nodes + (guint) (cell - self->cells);
}

/* As in the node itself, a number that holds only within an event is no maximum. */
static void
add_inside (const TrzRun *run, Subtotal *cell, int change)
{
  TrzContents *inside = &cell->inside;

  if (cell->stamp != run->events)
    inside->max = MAX (inside->max, inside->level.value);
  cell->stamp = run->events;
  if (run->recorder)
    trz_recorder_add_level (&run->recorder->nodes[index_in_recording (run->subtotals, cell)],
                            (guint32) inside->level.value, inside->level, trz_now (run));
  trz_level_set (&inside->level, trz_now (run), inside->level.value + change);
}

/* A source gives a transaction its family while it is inside, so it counts it only as it leaves. */
static gboolean
is_source (const TrzNode *node)
{
  return (node->element->type->traits & TRZ_TRAIT_SOURCE) != 0;
}

static void
open_visit (TrzRun *run, const TrzNode *node, const TrzTransaction *transaction, Visit *visit)
{
  *visit = (Visit){ TRUE, FALSE, find_family (run->program, transaction->subject.family),
                    transaction->flags & TRZ_IS_COPY ? transaction->entered : trz_now (run) };

  Subtotal *cell = find_cell (run->subtotals, node->index, visit->family);
  if (cell && !is_source (node))
    add_inside (run, cell, 1);
}

static void
close_visit (TrzRun *run, const TrzNode *node, const TrzSubject *subject, const Visit *visit,
             gboolean vanishes)
{
  const TrzTraits traits = node->element->type->traits;
  const gboolean ends_life = vanishes && (traits & TRZ_TRAIT_LIFETIMES);
  const double stay = trz_now (run) - visit->since;
  const double time = ends_life ? trz_now (run) - subject->born : stay;
  const gboolean is_on_target = node->target && !visit->is_lost
                                && trz_grid_round (run->grid, time)
                                       <= trz_grid_round (run->grid, node->target->expr->constant);
  Subtotal *cell =
      find_cell (run->subtotals, node->index,
                 is_source (node) ? find_family (run->program, subject->family) : visit->family);

  run->subtotals->on_target[node->index] += is_on_target;
  if (!cell)
    return;

  cell->left++;
  cell->lost += visit->is_lost;
  cell->on_target += is_on_target;
  if (!is_source (node))
    add_inside (run, cell, -1);
  if (stay > 0)
    trz_tally_add (&cell->stays, stay);
  if (ends_life)
    trz_tally_add (&cell->lifetimes, time);
  if (traits & TRZ_TRAIT_PERCENTILES)
    trz_percentiles_add (&cell->percentiles, time);
  if (run->recorder && (ends_life || node->records_stays))
    trz_recorder_add_time (&run->recorder->nodes[index_in_recording (run->subtotals, cell)], time,
                           trz_now (run));
}

void
trz_subtotals_add_move (TrzRun *run, TrzSlot slot, const TrzMove *move)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);
  const TrzLink *link = move->link == TRZ_NONE ? NULL : &run->program->links[move->link];
  Visit *visit = find_visit (run, slot);

  visit->is_lost |= link && link->from->ways[link->port] == TRZ_WAY_LOSING;
  if (visit->is_open)
    close_visit (run, &run->nodes[move->from], &transaction->subject, visit, move->to == TRZ_NONE);
  visit->is_open = FALSE;
  if (move->to != TRZ_NONE)
    open_visit (run, &run->nodes[move->to], transaction, visit);
}

void
trz_subtotals_note_loss (TrzRun *run, TrzSlot slot)
{
  find_visit (run, slot)->is_lost = TRUE;
}

void
trz_subtotals_restart (TrzRun *run)
{
  TrzSubtotals *self = run->subtotals;

  for (guint i = 0; i < self->n_nodes; i++)
    self->on_target[i] = 0;
  for (gsize i = 0; i < count_cells (self); i++)
    {
      Subtotal *cell = &self->cells[i];

      trz_percentiles_clear (&cell->percentiles);
      trz_contents_clear (&cell->inside, trz_now (run));
      *cell = (Subtotal){ cell->inside, cell->stamp };
    }
}

TrzLevel
trz_subtotals_inside (const TrzRun *run, guint index)
{
  return run->subtotals->cells[index].inside.level;
}

double
trz_subtotals_on_target (const TrzRun *run, const TrzNode *node)
{
  return trz_ratio ((double) run->subtotals->on_target[node->index],
                    (double) trz_node_state (run, node)->left);
}

/* `removed` is how many of the family all the terminators have removed. */
static void
report_cell (const TrzRun *run, const TrzNode *node, const Subtotal *cell, double time,
             double removed, double *figures)
{
  const TrzMoments stays = trz_moments_round (trz_tally_moments (&cell->stays, cell->left), time);
  const TrzMoments lifetimes = trz_tally_of_times (&cell->lifetimes, time);
  const double left = (double) cell->left, inside = cell->inside.level.value;

  figures[TRZ_STAT_ENTERED] = figures[CREATED] = left + inside;
  figures[TRZ_STAT_LEFT] = left;
  figures[TRZ_STAT_INSIDE] = inside;
  figures[TRZ_STAT_MEAN_INSIDE] =
      trz_ratio (trz_level_area (&cell->inside.level, time), time - run->since);
  figures[TRZ_STAT_MAX_INSIDE] = MAX (cell->inside.max, inside);
  figures[TRZ_STAT_MEAN_TIME] = stays.mean;
  figures[TRZ_STAT_SD_TIME] = stays.sd;
  figures[TRZ_STAT_MAX_TIME] = stays.max;
  figures[REFUSED] = figures[ABANDONED] = (double) cell->lost;
  figures[REFUSED_SHARE] = figures[ABANDONED_SHARE] = trz_ratio ((double) cell->lost, left);
  figures[DESTROYED] = (double) cell->lifetimes.count;
  figures[SHARE] = trz_ratio (left, removed);
  figures[MEAN_LIFETIME] = lifetimes.mean;
  figures[SD_LIFETIME] = lifetimes.sd;
  figures[MAX_LIFETIME] = lifetimes.max;
  figures[ON_TARGET] = node->target ? trz_ratio ((double) cell->on_target, left) : NAN;
  trz_percentiles_report (&cell->percentiles, cell->left, figures + TIME_PERCENTILES);
  memcpy (figures + LIFETIME_PERCENTILES, figures + TIME_PERCENTILES,
          TRZ_N_PERCENTILES * sizeof *figures);
}

void
trz_subtotals_report (const TrzRun *run, TrzResults *results)
{
  for (guint family = 0; family < results->n_families; family++)
    {
      const TrzElement *named = trz_model_get (results->model, TRZ_KIND_FAMILY, family);
      double removed = 0;

      for (guint i = 0; i < results->n_nodes; i++)
        if (run->nodes[i].element->type->n_ports == 0)
          removed += (double) find_cell (run->subtotals, i, family)->left;

      for (guint i = 0; i < results->n_nodes; i++)
        {
          TrzOwner *owner = &results->subtotals[(gsize) i * results->n_families + family];

          owner->type = &trz_subtotal_owner_type;
          owner->name = g_strdup (trz_element_get (named, "name"));
          trz_owner_init (owner);
          report_cell (run, &run->nodes[i], find_cell (run->subtotals, i, family), results->time,
                       removed, owner->statistics);
        }
    }
}
