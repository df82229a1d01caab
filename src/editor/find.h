#pragma once

#include "model/model.h"

typedef enum
{
  TRZ_MATCH_NONE,
  TRZ_MATCH_PART,
  TRZ_MATCH_START,
  TRZ_MATCH_EXACT,
} TrzMatch;

/* How well a type's code or translated title answers `query`. All types answer an empty one. */
TrzMatch trz_find_in_type (const TrzType *type, const char *query);

/* The nodes whose number, code, name or type holds `query`, then such frames and notes. Letter
 * case is ignored, and exact matches come first. The caller owns only the array. */
GPtrArray *trz_find (const TrzModel *model, const char *query);
