#pragma once

#include <glib.h>

/* Writes the whole file or leaves the old one untouched. Follows a symbolic link and keeps the
 * old file's permissions. A `length` of -1 means a string. */
gboolean trz_file_save (const char *path, const char *data, gssize length, GError **error);
