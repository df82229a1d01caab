/* The results of a finished run as a value that can be stored, to the last bit. */
#pragma once

#include "engine/results.h"

/* The stages of the run, the last being the run itself: for each its figures and entities; then its
 * warnings. */
#define TRZ_PACKED_RUN "(a(ada(uusada(dd)uad))a(sus))"

/* A floating reference. */
GVariant *trz_results_pack (const TrzResults *results);

/* NULL if they are not results of this program. The nodes' views are those of the start. */
TrzResults *trz_results_unpack (GVariant *packed, TrzProgram *program, guint replication);
