/* The text of a listing: highlighted in the colours of the theme, with problems marked. */
#pragma once

#include "formats/open.h"

#include <gtksourceview/gtksource.h>

#define TRZ_TYPE_LISTING_VIEW (trz_listing_view_get_type ())
G_DECLARE_FINAL_TYPE (TrzListingView, trz_listing_view, TRZ, LISTING_VIEW, GtkSourceView)

char *trz_listing_view_dup_text (TrzListingView *self);

/* Replacing earlier text can be undone. */
void trz_listing_view_set_text (TrzListingView *self, const char *text);
void trz_listing_view_set_language (TrzListingView *self, TrzLanguage language);
void trz_listing_view_mark (TrzListingView *self, const TrzProblems *problems);

/* Lines count from 1. */
void trz_listing_view_go_to (TrzListingView *self, guint line);

const char *trz_listing_severity_icon (TrzSeverity severity);
