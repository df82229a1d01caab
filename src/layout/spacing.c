#include "layout/spacing.h"

#include "layout/link-text.h"

#include <math.h>

static const double COLUMN_STEP = 160;

/* Between rows there is room for two links. */
static const double ROW_GAP = 36;

/* From centre to centre, less the label: after a fork a link has less of its length to itself. */
static const double LABEL_ROOM = 100;
static const double BRANCH_LABEL_ROOM = 128;

/* Parts stand one below another until they are this high, or the whole would be a tall strip. */
static const double LEAST_STACK_HEIGHT = 3000;
static const double ASPECT = 1.6;

typedef struct
{
  const TrzModel *model;
  const TrzGraph *graph;
  const TrzSeat *seats;
  TrzPoint *centres;
} Spacer;

static double
grid_ceil (double value)
{
  return ceil (value / TRZ_GRID) * TRZ_GRID;
}

static guint
index_of (const Spacer *spacer, const TrzVertex *vertex)
{
  return vertex - spacer->graph->vertices;
}

static double
step_after (const Spacer *spacer, const TrzVertex *vertex)
{
  g_autoptr (GPtrArray) links = g_ptr_array_new ();
  g_autofree TrzBranch *branches = g_new (TrzBranch, vertex->edges->len);
  double step = COLUMN_STEP;

  for (guint i = 0; i < vertex->edges->len; i++)
    g_ptr_array_add (links, (gpointer) trz_vertex_edge (vertex, i)->link);
  trz_branches_work_out (vertex->node, links, branches);

  for (guint i = 0; i < links->len; i++)
    {
      TrzLabelShape label = trz_link_label (spacer->model, links->pdata[i], branches[i]);
      double room = links->len > 1 ? BRANCH_LABEL_ROOM : LABEL_ROOM;

      if (!trz_vertex_edge (vertex, i)->feedback)
        step = MAX (step, room + trz_label_measure (&label).x);
      g_free (label.text);
    }
  return grid_ceil (step);
}

/* Returns the room that the part takes. */
static TrzPoint
space_part (const Spacer *spacer, const GPtrArray *part)
{
  g_autofree double *xs = g_new0 (double, part->len + 1);
  TrzPoint size = { 0, 0 };
  double pitch = 0;

  for (guint i = 0; i < part->len; i++)
    {
      const TrzVertex *vertex = part->pdata[i];
      g_autoptr (TrzShape) shape = trz_shape_new (vertex->node, (TrzPoint){ 0, 0 });
      double *step = &xs[spacer->seats[index_of (spacer, vertex)].column + 1];

      *step = fmax (*step, step_after (spacer, vertex));
      pitch = MAX (pitch, grid_ceil (trz_rect_height (shape->bounds) + ROW_GAP));
    }
  for (guint column = 1; column <= part->len; column++)
    xs[column] += xs[column - 1];

  for (guint i = 0; i < part->len; i++)
    {
      guint index = index_of (spacer, part->pdata[i]);
      TrzSeat seat = spacer->seats[index];

      spacer->centres[index] = (TrzPoint){ xs[seat.column], trz_grid_snap (seat.row * pitch) };
      size.x = MAX (size.x, xs[seat.column + 1] + COLUMN_STEP / 2);
      size.y = MAX (size.y, spacer->centres[index].y + pitch + TRZ_GRID);
    }
  return size;
}

static void
shift_part (const Spacer *spacer, const GPtrArray *part, TrzPoint by)
{
  for (guint i = 0; i < part->len; i++)
    {
      TrzPoint *centre = &spacer->centres[index_of (spacer, part->pdata[i])];
      *centre = (TrzPoint){ centre->x + by.x, centre->y + by.y };
    }
}

TrzPoint *
trz_space_out (const TrzModel *model, const TrzGraph *graph, const TrzSeat *seats)
{
  Spacer spacer = { model, graph, seats, g_new (TrzPoint, graph->n_vertices) };
  g_autofree TrzPoint *sizes = g_new (TrzPoint, graph->parts->len);
  double area = 0;

  for (guint i = 0; i < graph->parts->len; i++)
    {
      sizes[i] = space_part (&spacer, graph->parts->pdata[i]);
      area += sizes[i].x * sizes[i].y;
    }

  double stack_height = MAX (LEAST_STACK_HEIGHT, sqrt (area / ASPECT));
  TrzPoint corner = { 0, 0 };
  double right = 0;
  for (guint i = 0; i < graph->parts->len; i++)
    {
      if (corner.y > stack_height)
        corner = (TrzPoint){ right, 0 };
      shift_part (&spacer, graph->parts->pdata[i], corner);
      right = MAX (right, corner.x + sizes[i].x);
      corner.y += sizes[i].y;
    }
  return spacer.centres;
}
