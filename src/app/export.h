/* Asking where to export something, and writing it there. */
#pragma once

#include "app/workspace.h"
#include "draw/figure.h"

#include <gtk/gtk.h>

/* These show a file chooser over the window of `parent` and return at once. `name` is any text to
 * make the suggested file name of. Success or the cause of failure is said through the workspace.
 */

/* As PNG, SVG or PDF. Takes the figure, which must not depend on anything that may change or go. */
void trz_export_figure (GtkWidget *parent, TrzWorkspace *workspace, const char *name,
                        TrzFigure *figure);

/* The same, with the choice of writing `csv` in its place. */
void trz_export_figure_or_csv (GtkWidget *parent, TrzWorkspace *workspace, const char *name,
                               TrzFigure *figure, const char *csv);
void trz_export_csv (GtkWidget *parent, TrzWorkspace *workspace, const char *name, const char *csv);

/* The model as a GPSS program, or the reason why it is none. */
void trz_export_listing (GtkWidget *parent, TrzWorkspace *workspace, const char *name);

/* The figure as a picture for the clipboard, or NULL with `error` set. */
GdkContentProvider *trz_export_figure_content (const TrzFigure *figure, GError **error);
