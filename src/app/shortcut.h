#pragma once

#include <gtk/gtk.h>

/* A trigger for accelerators such as "<Control>y|<Control><Shift>z" that also fires on the same
 * keys of a Russian layout. GTK does that by itself only when a Latin layout is configured too. */
GtkShortcutTrigger *trz_shortcut_trigger_new (const char *accelerators);
