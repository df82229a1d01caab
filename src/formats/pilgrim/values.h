/* Which numbers a formula of the network can give: that decides where a node can lead. */
#pragma once

#include "formats/pilgrim/reader.h"

enum
{
  TRZ_MAX_VALUES = 256
};

typedef struct
{
  gboolean unknown; /* it may be anything */
  gboolean guessed; /* some of them may never occur */
  guint n_values;
  double values[TRZ_MAX_VALUES]; /* ascending */
} TrzValues;

/* `before` is what runs just before the formula is worked out. `known` keeps what was found about
 * names: it maps them to TrzValues, and frees those with g_free(). */
void trz_values_find (const TrzPilgrim *reader, GHashTable *known, const TrzScript *before,
                      const TrzFormula *formula, TrzValues *values);
