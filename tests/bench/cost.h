/* What programs cost, measured from outside. */
#pragma once

#include <glib.h>

typedef struct
{
  double seconds;   /* of CPU time */
  double elapsed;   /* by the clock on the wall */
  double megabytes; /* at the peak */
  double relative;  /* `seconds` against the first command's in the same round */
} Cost;

/* Runs the command lines in turn, `n_rounds` times over, so that a busy machine slows them alike.
 * Gives the medians. Stops the benchmark if one fails. */
void cost_measure (const char *const *commands, guint n_commands, guint n_rounds, Cost *costs);

/* Each prints a ratio beside its bound, and returns whether it keeps to it. */
gboolean cost_at_most (const char *what, double ratio, double bound);
gboolean cost_at_least (const char *what, double ratio, double bound);
