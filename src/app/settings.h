#pragma once

#include <gio/gio.h>

/* The keys are in data/org.tranzakt.Tranzakt.gschema.xml. The caller does not own it. */
GSettings *trz_settings (void);

/* The paths of the files last opened or saved, the latest first. */
GStrv trz_settings_recent_files (void);
void trz_settings_add_recent_file (const char *path);

/* The folder of a file as people know it, with ~ for their home. */
char *trz_describe_folder (const char *path);
