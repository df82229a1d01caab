/* Rows under a heading. */
#pragma once

#include <gtk/gtk.h>

/* `heading` may be NULL. A card is visible only while one of its rows is. */
GtkWidget *trz_card_new (const char *heading);
void trz_card_add (GtkWidget *card, GtkWidget *row);

/* Appends `child` to a box, and keeps `follower` visible only while some child of that box is. */
void trz_box_append_followed (GtkWidget *box, GtkWidget *child, GtkWidget *follower);
