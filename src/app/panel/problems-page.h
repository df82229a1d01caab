/* The problems of the model and of its run, errors first. A row leads to its element and field.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "app/panel/outcome.h"

#include <adwaita.h>

#define TRZ_TYPE_PROBLEMS_PAGE (trz_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (TrzProblemsPage, trz_problems_page, TRZ, PROBLEMS_PAGE, AdwBin)

GtkWidget *trz_problems_page_new (TrzWorkspace *workspace, TrzOutcome *outcome);
const TrzProblems *trz_problems_page_problems (TrzProblemsPage *self);
