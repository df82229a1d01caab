#pragma once

#include "model/description.h"

/* Every node type there is. */
const TrzCatalogue *trz_catalogue (void);
