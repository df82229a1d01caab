#pragma once

#include <glib.h>

#define TRZ_CLI_NAME "tranzakt-cli"

typedef enum
{
  TRZ_EXIT_DONE,
  TRZ_EXIT_FAILED, /* the model or a file is wrong, or the run failed */
  TRZ_EXIT_USAGE,
} TrzExit;

/* The groups of options that commands share. */
typedef enum
{
  TRZ_TAKES_RUN_OPTIONS = 1 << 0,
  TRZ_TAKES_OUTPUT = 1 << 1,
} TrzTakes;

typedef struct TrzRequest TrzRequest;

/* Text for people is marked with N_(). */
typedef struct
{
  const char *name;
  const char *summary;
  const char *example; /* its arguments */
  TrzTakes takes;

  /* `arguments` starts with the command's name. */
  TrzExit (*perform) (TrzRequest *request, char **arguments);
} TrzCommand;

extern const TrzCommand trz_run_command;
extern const TrzCommand trz_check_command;
extern const TrzCommand trz_convert_command;
extern const TrzCommand trz_draw_command;
extern const TrzCommand trz_chart_command;
extern const TrzCommand trz_trace_command;
