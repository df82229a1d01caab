/* The silhouettes of nodes. */
#pragma once

#include "draw/geometry.h"
#include "draw/theme.h"

/* Paints the symbol alone, `symbol->width` by `symbol->height`. Scale `cr` for an icon. */
void trz_symbol_paint (const TrzSymbol *symbol, cairo_t *cr, const TrzTheme *theme,
                       TrzPoint centre);

/* The same without its detail, for a gauge to fill. */
void trz_symbol_paint_blank (const TrzSymbol *symbol, cairo_t *cr, const TrzTheme *theme,
                             TrzPoint centre);

/* Adds its outline to cairo's path. */
void trz_symbol_trace (const TrzSymbol *symbol, cairo_t *cr, TrzPoint centre);

/* Where the outline begins and ends at the height `y`. All three are relative to the centre. */
void trz_symbol_span (const TrzSymbol *symbol, double y, double *left, double *right);
