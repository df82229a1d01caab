/* What the expressions and actions of a model refer to. */
#pragma once

#include "model/model.h"

/* Sets the `name` of a node, parameter or variable and rewrites what refers to it, as one step. */
void trz_model_rename (TrzModel *model, const TrzElement *element, const char *name);

/* The `hold` and `rels` calls from one node, or one link, to one key. */
typedef struct
{
  guint element; /* the handle of the node or link whose actions make the calls */
  guint key;     /* a node id */
  gboolean holds;
  gboolean releases;
} TrzControl;

/* An array of TrzControl, in file order. Calls that name no single node are left out. */
GArray *trz_model_list_controls (const TrzModel *model);
