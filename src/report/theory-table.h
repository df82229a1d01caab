/* Queueing theory beside the simulated figures. */
#pragma once

#include "analysis/theory.h"
#include "report/table.h"
#include "study/study.h"

/* A row for each predicted figure; NULL if there is none. `study` is of the theory's model, or NULL
 * for the predictions alone. */
TrzTable *trz_theory_table (const TrzStudy *study, const TrzTheory *theory);

/* Sentences to go with it: the bottleneck, where no formula applies and why. It may be empty. */
GStrv trz_theory_notes (const TrzTheory *theory);
