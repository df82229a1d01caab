/* Work on a frame that is too slow for the main thread, such as a replay. Only the latest request
 * counts, and while a run plays the work is repeated only a few times a second. */
#pragma once

#include "playback/frame.h"

#include <gio/gio.h>

typedef struct TrzErrand TrzErrand;

/* `work` runs on another thread, and may read only the frame and its own copy of the question. Its
 * answer is handed to `deliver`, which takes it, in the main context. */
typedef struct
{
  gsize question_size;
  gpointer (*work) (const TrzFrame *frame, gconstpointer question, GCancellable *cancellable);
  void (*deliver) (gpointer owner, gpointer answer);
  GDestroyNotify free_answer;
} TrzErrandKind;

TrzErrand *trz_errand_new (const TrzErrandKind *kind, gpointer owner);

/* Nothing is delivered after either of these. */
void trz_errand_free (TrzErrand *errand);
void trz_errand_cancel (TrzErrand *errand);

/* `question` is plain data. */
void trz_errand_ask (TrzErrand *errand, TrzFrame *frame, gconstpointer question);
