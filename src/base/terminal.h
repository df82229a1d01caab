/* A user's text on a terminal. */
#pragma once

#include <glib.h>

/* A valid copy with a space for each line break or other control character. */
char *trz_terminal_line (const char *text);

/* How wide it is there: an accent takes no column, and an ideograph two. */
guint trz_terminal_columns (const char *utf8);
