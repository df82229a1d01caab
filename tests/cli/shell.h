/* Runs tranzakt-cli in a scratch folder, as a user would. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *folder;
  GSubprocessLauncher *launcher;

  /* Of the last command. */
  int status;
  char *out, *err;
} Shell;

typedef void (*ShellTest) (Shell *shell, gconstpointer unused);

/* The test's folder starts with bank.trz, whose nodes are In, Line, Касса and =1+1. */
void shell_add_test (const char *path, ShellTest test);

/* `arguments` are split as a shell would split them. */
GSubprocess *shell_start (Shell *shell, const char *arguments);
void shell_run (Shell *shell, const char *arguments);

/* Runs a script of `sh` there, in which $CLI is the program. It must succeed. */
void shell_script (Shell *shell, const char *script);

/* Runs it, and asserts its status and that standard error matches the pattern. */
void shell_expect (Shell *shell, const char *arguments, int status, const char *err_pattern);

char *shell_path (const Shell *shell, const char *name);
void shell_write (const Shell *shell, const char *name, const char *text);

/* NULL if there is no such file. */
char *shell_read (const Shell *shell, const char *name);

void assert_matches (const char *text, const char *pattern);
