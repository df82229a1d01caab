/* The result tables, under a line that says what they are the results of. */
#pragma once

#include "app/panel/outcome.h"

#include <gtk/gtk.h>

#define TRZ_TYPE_RESULTS_PAGE (trz_results_page_get_type ())
G_DECLARE_FINAL_TYPE (TrzResultsPage, trz_results_page, TRZ, RESULTS_PAGE, GtkBox)

GtkWidget *trz_results_page_new (TrzWorkspace *workspace, TrzOutcome *outcome);

/* Asks for a file, and writes every figure to it as CSV. There must be a frame. */
void trz_results_page_export (TrzResultsPage *self);
