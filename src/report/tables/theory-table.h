/* Queueing theory beside the simulation. */
#pragma once

#include "report/tables/table.h"
#include "report/theory/solution.h"

/* A row for each predicted figure; NULL if there is none. `study` is of the same model, or NULL. */
TrzTable *trz_theory_table (const TrzStudy *study, const TrzTheory *theory);

/* The steps of one kind beside what the study measured; NULL if there are too few for a table. */
TrzTable *trz_solution_table (const TrzSolution *solution, TrzSolutionStepKind kind,
                              const TrzStudy *study);

/* A sentence; NULL if the bottleneck is not known. */
char *trz_theory_describe_bottleneck (const TrzTheory *theory);

/* Sentences: the bottleneck, where no formula applies and why, and why the run may differ. */
GStrv trz_theory_notes (const TrzStudy *study, const TrzTheory *theory);

/* How well either table agrees with the study that it was made of; NULL if nothing was measured. */
char *trz_theory_describe_agreement (const TrzTable *table, const TrzTheory *theory,
                                     const TrzStudy *study);

/* The same in brief, for a table of which that is not NULL. */
char *trz_theory_sum_up_agreement (const TrzTable *table, const TrzTheory *theory,
                                   const TrzStudy *study);
