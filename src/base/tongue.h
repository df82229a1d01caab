/* The language of the text that a thread makes. It is the user's unless another is entered, as for
 * a report. That needs no system locale, and leaves the other threads alone. */
#pragma once

#include <glib.h>

typedef enum
{
  TRZ_TONGUE_USER, /* that of the locale */
  TRZ_TONGUE_ENGLISH,
  TRZ_TONGUE_RUSSIAN,
} TrzTongue;

/* Holds the tongue to return to: `g_auto (TrzTongueScope) scope = trz_tongue_enter (tongue);`. */
typedef struct
{
  TrzTongue outer;
} TrzTongueScope;

TrzTongueScope trz_tongue_enter (TrzTongue tongue);
void trz_tongue_leave (TrzTongueScope *scope);

/* What this thread has entered, to hand on to its workers. */
TrzTongue trz_tongue_entered (void);

/* English or Russian: the one that messages now come out in. */
TrzTongue trz_tongue_spoken (void);

/* "en" or "ru" in any letter case, with or without a region. */
gboolean trz_tongue_parse (const char *code, TrzTongue *tongue);

/* Behind the macros of i18n.h. */
const char *trz_translate (const char *message) G_GNUC_FORMAT (1);
const char *trz_translate_in_context (const char *key, const char *message) G_GNUC_FORMAT (2);
const char *trz_translate_plural (const char *one, const char *many, gulong count) G_GNUC_FORMAT (1)
    G_GNUC_FORMAT (2);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrzTongueScope, trz_tongue_leave)
