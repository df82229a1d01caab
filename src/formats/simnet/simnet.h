/* Reads a SIMNET II listing; docs/simnet.md describes the subset. */
#pragma once

#include "model/model.h"

/* Builds an unplaced model from valid UTF-8. Returns NULL, having added every error to `problems`,
 * if any part could not be represented. May add warnings either way. A node that is named but not
 * defined is no error here: the model keeps the name, and its check reports it. */
TrzModel *trz_simnet_read (const char *utf8, TrzProblems *problems);
