#pragma once

#include "model/model.h"

/* A model from one line: "run until=9; ag interval=2; queue; term; 1>2>3; 1>3 when=id<5". Nodes are
 * numbered from 1, and values hold no spaces. */
TrzModel *sketch_model (const char *sketch);
