#pragma once

#include "study/study.h"

/* The results for other programs. The study must have the `keep_runs` option. */
char *trz_study_to_json (const TrzStudy *study);
