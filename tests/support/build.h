/* Builds models in tests without a file. */
#pragma once

#include "model/model.h"

/* Sets fields from name and value pairs that end with NULL. */
void build_set (TrzModel *model, const TrzElement *element, ...) G_GNUC_NULL_TERMINATED;

/* Each takes such pairs too. A node gets the next id. */
const TrzElement *build_node (TrzModel *model, const char *type, ...) G_GNUC_NULL_TERMINATED;
const TrzElement *build_link (TrzModel *model, guint from, guint to, ...) G_GNUC_NULL_TERMINATED;
const TrzElement *build_named (TrzModel *model, TrzKind kind, const char *name, const char *value);
