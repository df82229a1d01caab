#pragma once

#include <gtk/gtk.h>

void trz_about_show (GtkWindow *parent);
