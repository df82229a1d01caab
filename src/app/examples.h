/* The example models that are built into the program. */
#pragma once

#include "model/model.h"

/* Their resource paths, in the user's language where there is a translation. */
GStrv trz_examples_list (void);

/* NULL if there is no such example. */
TrzModel *trz_example_read (const char *resource);
