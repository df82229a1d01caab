/* What queueing theory predicts for the long run, node by node. */
#pragma once

#include "engine/program.h"

/* The figures that theory may give. */
typedef enum
{
  TRZ_PREDICTED_UTILISATION,
  TRZ_PREDICTED_MEAN_TIME,
  TRZ_PREDICTED_MEAN_INSIDE,
  TRZ_PREDICTED_REFUSED_SHARE,
  TRZ_PREDICTED_SHARE,
  TRZ_PREDICTED_MEAN_LIFETIME,
  TRZ_N_PREDICTED
} TrzPredicted;

typedef struct
{
  const TrzElement *node;
  char *formula; /* translated, such as "M/M/2"; NULL if nothing is predicted */
  gboolean is_exact;
  double figures[TRZ_N_PREDICTED]; /* NAN where there is none */

  /* Why no formula applies: a static, translated sentence. NULL too where the cause lies upstream.
   */
  const char *obstacle;

  /* Of a server: the work offered to it over what it can do. It may be above 1, and known without
   * a formula. Otherwise NAN. */
  double load;
} TrzPrediction;

typedef struct
{
  TrzProgram *program;
  guint n_nodes;
  TrzPrediction *nodes; /* in file order */

  /* The most loaded server. NULL if one whose load is unknown could be. */
  const TrzPrediction *bottleneck;
} TrzTheory;

/* It takes linear time, and only reads the program. */
TrzTheory *trz_theory_new (TrzProgram *program);
void trz_theory_free (TrzTheory *theory);

/* The key of the statistic that the figure predicts. */
const char *trz_predicted_key (TrzPredicted figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrzTheory, trz_theory_free)
