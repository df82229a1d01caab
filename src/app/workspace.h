/* What the parts of one window share: a model, its selection, its problems and its run. The model
 * never changes for another: opening a file makes a new workspace and new widgets for it.
 *
 * Signals:
 *   problems-changed ()
 *   frame ()                      a new frame came, the run was reset, or it became out of date
 *   reveal (guint handle)         the canvas should scroll to the element
 *   edit (const char *field)      the inspector should focus that field (NULL: the first one)
 *   message (const char *text)    plain text for a toast
 */
#pragma once

#include "editor/selection.h"
#include "playback/frame.h"

#define TRZ_TYPE_WORKSPACE (trz_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TrzWorkspace, trz_workspace, TRZ, WORKSPACE, GObject)

TrzWorkspace *trz_workspace_new (TrzModel *model);

TrzModel *trz_workspace_model (TrzWorkspace *workspace);
TrzSelection *trz_workspace_selection (TrzWorkspace *workspace);

/* Those of the latest check, made off the main thread after each edit, and of the current run. */
const TrzProblems *trz_workspace_problems (TrzWorkspace *workspace);

/* The latest frame, or NULL before a run and after a reset. */
TrzFrame *trz_workspace_frame (TrzWorkspace *workspace);

/* Whether the model was edited after the frame's run began. Such a run is stopped. */
gboolean trz_workspace_is_out_of_date (TrzWorkspace *workspace);

/* Selects the element, and emits "reveal". */
void trz_workspace_reveal (TrzWorkspace *workspace, const TrzElement *element);
void trz_workspace_edit (TrzWorkspace *workspace, const char *field);
void trz_workspace_say (TrzWorkspace *workspace, const char *text);
