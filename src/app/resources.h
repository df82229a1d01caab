#pragma once

#include <glib.h>

/* Where the files of ui/ are in the program. The examples and the manual are in models/ and docs/
 * below it. */
#define TRZ_RESOURCE_PATH "/org/tranzakt/Tranzakt"

gboolean trz_resource_exists (const char *path);

/* The path of `folder`/LANGUAGE/`name` if the interface is in a language that has it, or else of
 * `folder`/`name`. */
char *trz_resource_localise (const char *folder, const char *name);
