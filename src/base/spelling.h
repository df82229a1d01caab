/* Finds the name that a mistyped one was meant to be. */
#pragma once

#include <glib.h>

/* Start with `{ word }`, offer every right name, then read `nearest`. */
typedef struct
{
  const char *word;
  const char *nearest; /* one of the offered strings, or NULL if none is close */
  guint distance;
} TrzSpelling;

/* Letter case is ignored, in any alphabet. Of equally close names the first is kept. */
void trz_spelling_offer (TrzSpelling *spelling, const char *name);

/* The cure for an unknown word, as a sentence: the nearest of `names`, or else all of them. The
 * list ends with NULL. */
char *trz_spelling_advise (const char *word, const char *const *names);
