/* The real window inside a benchmark, which turns the main loop itself. */
#pragma once

#include "app/application.h"
#include "app/canvas/canvas.h"

typedef struct
{
  GApplication *application;
  GtkWidget *window;
  TrzEditor *editor;
  GtkWidget *canvas;
  guint n_painted;
  double longest_turn;
} Stage;

void stage_set (Stage *stage);
void stage_strike (Stage *stage);

/* Returns the longest turn of the main loop meanwhile, in milliseconds. */
double stage_open (Stage *stage, const char *path);

void stage_turn (Stage *stage);
void stage_paint (Stage *stage, GtkWidget *widget);
void stage_rest (Stage *stage, double seconds);

/* Of the calling thread. */
double stage_cpu_milliseconds (void);
