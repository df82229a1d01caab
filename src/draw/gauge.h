/* What a node's symbol shows during a run. */
#pragma once

#include "draw/shape.h"
#include "draw/theme.h"
#include "engine/results.h"

/* Paints over the symbol, as its TrzGauge says. */
void trz_gauge_paint (const TrzNodeShape *node, const TrzNodeView *view, cairo_t *cr,
                      const TrzTheme *theme);
