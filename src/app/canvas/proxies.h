/* GTK shows only widgets to screen readers, so an empty widget stands over each node in view and
 * over the selected element. The latter takes the focus from the surface, and is thereby read out.
 */
#pragma once

#include "editor/badges.h"
#include "editor/editor.h"

#include <gtk/gtk.h>

typedef struct TrzProxies TrzProxies;

/* It owns neither argument, nor the badges, whose messages become descriptions. */
TrzProxies *trz_proxies_new (GtkWidget *surface, TrzEditor *editor);
void trz_proxies_set_badges (TrzProxies *proxies, const TrzBadges *badges);
void trz_proxies_free (TrzProxies *proxies);

/* Brings them up to date once the diagram has come to rest. */
void trz_proxies_refresh (TrzProxies *proxies);

/* For the surface's size_allocate(). */
void trz_proxies_allocate (TrzProxies *proxies);
