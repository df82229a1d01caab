/* A sweep for people. */
#pragma once

#include "report/table.h"
#include "study/sweep.h"

/* A row for each point: its values, its responses and its verdict. */
TrzTable *trz_sweep_table (const TrzSweep *sweep);

/* The paired differences between neighbouring points; NULL if there are none. */
TrzTable *trz_sweep_change_table (const TrzSweep *sweep);

/* What was run, in one line. */
char *trz_sweep_caption (const TrzSweep *sweep);

/* Which point is the best, and which cannot be told from it; NULL without limits or an aim. */
char *trz_sweep_conclusion (const TrzSweep *sweep);
