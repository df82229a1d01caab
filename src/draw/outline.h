/* The path data of symbols. */
#pragma once

#include "draw/geometry.h"
#include "draw/theme.h"

/* Fills and strokes the symbol's outline. */
void trz_outline_paint (const TrzSymbol *symbol, cairo_t *cr, const TrzTheme *theme,
                        TrzPoint centre);
void trz_outline_paint_detail (const TrzSymbol *symbol, cairo_t *cr, const TrzTheme *theme,
                               TrzPoint centre);

/* Where the outline begins and ends at the height `y`. All three are relative to the centre. */
void trz_outline_span (const TrzSymbol *symbol, double y, double *left, double *right);
