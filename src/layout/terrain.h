/* A part of the diagram as the router sees it: a lattice of the lines worth travelling along, and
 * what each step on it costs. Nothing is forbidden, only dear, so there is always a way. */
#pragma once

#include "layout/survey.h"

typedef enum
{
  TRZ_EAST,
  TRZ_SOUTH,
  TRZ_WEST,
  TRZ_NORTH,
  TRZ_N_HEADINGS
} TrzHeading;

typedef enum
{
  TRZ_AXIS_X,
  TRZ_AXIS_Y,
  TRZ_N_AXES
} TrzAxisIndex;

/* Costs are in units of length. The least that a unit costs is along a link that may be joined. */
#define TRZ_BEND_COST 40.0
#define TRZ_SHARED_RATE 0.92

/* Lines keep this far from the sides of a symbol, which leaves room for an arrowhead and a curve,
 * and this far from anything else. */
#define TRZ_PORT_MARGIN 20.0
#define TRZ_MARGIN 10.0

/* Who is travelling. */
typedef struct
{
  TrzShapeKind kind;
  guint from, port, to; /* as in TrzWireShape */
  double turn_x;        /* where it would rather run vertically, or NAN */
  const GArray *trail;  /* the TrzPoint that it has been through */
} TrzTraveller;

typedef struct
{
  guint8 ground;
  guint8 crossings;
} TrzStep;

typedef struct
{
  GArray *lines[TRZ_N_AXES];  /* rising coordinates */
  TrzStep *steps[TRZ_N_AXES]; /* by crossing, row after row: to the next one along the axis */
  double turn_x;
} TrzTerrain;

/* The lattice fills `window` and passes through the corners of the `n_marks` rectangles. */
TrzTerrain *trz_terrain_new (const TrzSurvey *survey, const TrzTraveller *traveller, TrzRect window,
                             const TrzRect *marks, guint n_marks);
void trz_terrain_free (TrzTerrain *terrain);

guint trz_terrain_n_crossings (const TrzTerrain *terrain);
TrzPoint trz_terrain_point (const TrzTerrain *terrain, guint crossing);

/* `point` is a corner of a mark. */
guint trz_terrain_crossing_at (const TrzTerrain *terrain, TrzPoint point);

/* Takes one step from `crossing` and returns its cost, or a negative number at the window's edge.
 * Sets `solid` if the step goes through a node or text. */
double trz_terrain_step (const TrzTerrain *terrain, guint *crossing, TrzHeading heading,
                         gboolean *solid);

/* Whether the straight way between two points that are in line keeps clear of all but the ends'
 * nodes and, if `mind_wires`, lies on no line that it may not share. */
gboolean trz_terrain_is_clear (const TrzSurvey *survey, const TrzTraveller *traveller,
                               TrzPoint from, TrzPoint to, gboolean mind_wires);

/* The zone around one of a shape's solids that lines stay out of if they can. */
TrzRect trz_terrain_margin (const TrzShape *shape, guint solid, TrzRect rect);

static inline TrzHeading
trz_heading_reverse (TrzHeading heading)
{
  return (heading + 2) % TRZ_N_HEADINGS;
}

/* Of the way between two points that are in line. */
static inline TrzHeading
trz_heading_between (TrzPoint from, TrzPoint to)
{
  if (from.y == to.y)
    return to.x < from.x ? TRZ_WEST : TRZ_EAST;
  return to.y < from.y ? TRZ_NORTH : TRZ_SOUTH;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzTerrain, trz_terrain_free)
