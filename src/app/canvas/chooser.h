#pragma once

#include "editor/editor.h"

#include <gtk/gtk.h>

/* Answers TRZ_REQUEST_TYPE with a popover of the types that suit. Typing narrows the list. */
void trz_chooser_show (GtkWidget *surface, TrzEditor *editor);
