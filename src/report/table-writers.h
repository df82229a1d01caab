/* A table as text. In every form a user's text stays text: never markup, never a formula. */
#pragma once

#include "report/table.h"

/* The title and aligned columns. Columns that do not fit in `width` characters continue in another
 * block below, which repeats the columns up to the first one of text. */
char *trz_table_to_text (const TrzTable *table, guint width);

/* RFC 4180 with full precision and decimal points. Shares run from 0 to 1, half-widths have columns
 * of their own, and a figure with no observations is an empty field. */
char *trz_table_to_csv (const TrzTable *table);

/* For the clipboard. TSV has the columns of CSV with the locale's decimal mark, so that it pastes
 * into a spreadsheet as numbers. HTML is the table as it is shown, for a word processor. */
char *trz_table_to_tsv (const TrzTable *table);
char *trz_table_to_html (const TrzTable *table);
