/* One live chart, with the choice of its kind and node. It follows the selected node.
 *
 * Signals:
 *   used ()   the focus has come to one of its controls
 */
#pragma once

#include "app/panel/outcome.h"

#include <gtk/gtk.h>

#define TRZ_TYPE_CHART_PANE (trz_chart_pane_get_type ())
G_DECLARE_FINAL_TYPE (TrzChartPane, trz_chart_pane, TRZ, CHART_PANE, GtkBox)

/* It starts with the chart of the model at that place or, if there is none, with that kind. */
GtkWidget *trz_chart_pane_new (TrzWorkspace *workspace, TrzOutcome *outcome, guint place);

/* Asks for a file, and writes the chart or its numbers to it. There must be a frame. */
void trz_chart_pane_export (TrzChartPane *self);
