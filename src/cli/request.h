/* One use of a command: its options, its model and the problems met so far, which are printed when
 * the command ends. */
#pragma once

#include "cli/command.h"
#include "formats/open.h"
#include "study/overrides.h"
#include "study/study.h"

struct TrzRequest
{
  const TrzCommand *command;
  char *path;
  TrzLanguage language;
  char *encoding;
  char *output;
  TrzOverrides overrides;
  guint jobs;

  TrzModel *model;
  TrzProblems *problems;
};

/* Reads the shared options and `own_options`, which may be NULL. On FALSE it has said why. */
gboolean trz_request_parse (TrzRequest *request, char **arguments, const GOptionEntry *own_options);

/* Sets `model`, with the overrides applied. */
TrzExit trz_request_open (TrzRequest *request);

/* By name, or else by id. NULL, having said why, unless exactly one node fits. */
const TrzElement *trz_request_find_node (const TrzRequest *request, const char *name);

/* Shows progress on a terminal. NULL if the model is wrong or a run failed. */
TrzStudy *trz_request_study (TrzRequest *request, TrzStudyOptions options);

/* Each says what is wrong, and returns the exit status for it. */
TrzExit trz_request_misuse (const TrzRequest *request, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
TrzExit trz_request_fail (TrzRequest *request, const GError *error);

/* Prints the problems and frees the members. */
void trz_request_finish (TrzRequest *request);
