/* The selected elements of a model. Removed elements drop out by themselves.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "model/model.h"

#define TRZ_TYPE_SELECTION (trz_selection_get_type ())
G_DECLARE_FINAL_TYPE (TrzSelection, trz_selection, TRZ, SELECTION, GObject)

TrzSelection *trz_selection_new (TrzModel *model);

/* In the order in which they were selected. */
guint trz_selection_count (const TrzSelection *selection);
const TrzElement *trz_selection_get (const TrzSelection *selection, guint index);
gboolean trz_selection_contains (const TrzSelection *selection, const TrzElement *element);

/* Selects just this element, or nothing if it is NULL. */
void trz_selection_set (TrzSelection *selection, const TrzElement *element);
void trz_selection_set_all (TrzSelection *selection, const TrzElement *const *elements,
                            guint n_elements);
void trz_selection_toggle (TrzSelection *selection, const TrzElement *element);
