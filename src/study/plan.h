/* What a <study> element asks for, checked and made ready to run. */
#pragma once

#include "study/gathering.h"
#include "study/response.h"
#include "study/sweep.h"

/* A sweep with no points yet. NULL if a field of the element is wrong, with an error for each. */
TrzSweep *trz_sweep_plan (const TrzModel *model, const TrzElement *element, TrzProblems *problems);

/* The value of each factor at a point. */
void trz_sweep_locate (const TrzSweep *sweep, guint point, double *values);

/* Sets the best point, the verdicts and the differences. `samples` has, for each point and in it
 * for each response, a GArray of its value in every replication. */
void trz_sweep_judge (TrzSweep *sweep, GArray *const *samples);
