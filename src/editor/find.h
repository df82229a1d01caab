#pragma once

#include "model/model.h"

/* The nodes whose number, code, name or type holds `query`, then such frames and notes. Letter
 * case is ignored, and exact matches come first. The caller owns only the array. */
GPtrArray *trz_find (const TrzModel *model, const char *query);
