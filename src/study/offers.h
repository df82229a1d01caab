/* The figures of a model that a response can be, ready to be chosen from a list. */
#pragma once

#include "model/model.h"

typedef struct
{
  char *source;      /* mean_time("Line") */
  char *label;       /* "Line: mean time" */
  gboolean is_usual; /* a wait, a load or a loss: most studies ask for it */
} TrzOffer;

/* An array of TrzOffer, which owns their text: of the first thousand nodes, then of the entities
 * and the variables. */
GArray *trz_offers_list (const TrzModel *model);
