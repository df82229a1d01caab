/* The problems of a listing as rows of a list box. */
#pragma once

#include "base/problem.h"

#include <gtk/gtk.h>

/* Replaces the rows, errors first. A row activates the action `listing.go-to` with its line. */
void trz_listing_problems_show (GtkListBox *list, const TrzProblems *problems);
