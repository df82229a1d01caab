/* The window that lists the keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *group; /* this and the title are marked with N_() */
  const char *title;
  const char *accelerators; /* with | or a blank between alternatives */
} TrzKey;

/* Each column holds TrzKey, those of a group together. */
void trz_keys_show (GtkWindow *parent, const GArray *left, const GArray *right);
