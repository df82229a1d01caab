#pragma once

#include "model/model.h"

/* A small, valid, tangled network of every node type, route and option, with blocking and
 * preemption. The seed decides it. No link's condition reads the clock or draws. A run of it may
 * still fail, as when a loop takes no time. */
TrzModel *random_model_new (guint32 seed);
