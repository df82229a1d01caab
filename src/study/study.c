#include "study/study.h"

#include "study/gathering.h"
#include "study/replicate.h"

static guint
gather (guint point, TrzResults *results, TrzRecording *recording, gpointer gathering)
{
  return trz_gathering_add (gathering, results, recording);
}

TrzStudy *
trz_study_run (const TrzModel *model, TrzStudyOptions options, GCancellable *cancellable,
               TrzProblems *problems)
{
  g_autoptr (TrzGathering) gathering = trz_gathering_new (model, options.keep_runs, problems);

  if (!gathering)
    return NULL;

  TrzProgram *program = trz_gathering_program (gathering);
  trz_replicate ((TrzBatch){ &program, 1, gather, gathering }, options, cancellable);

  TrzStudy *study = trz_gathering_finish (gathering, problems);
  if (study)
    trz_problems_extend (problems, study->warnings);
  return study;
}
