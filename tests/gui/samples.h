/* What the tests of the window and its files share. */
#pragma once

#include "gui/harness/gui.h"

/* A transaction appears every 10 minutes and ends at once. Its nodes have no positions. */
#define SAMPLE_MODEL(name, run)                                                                    \
  "<model format='1' name='" name "' time-unit='min'><run " run "/>"                               \
  "<node id='1' type='ag' interval='10'/><node id='2' type='term'/><link from='1' "                \
  "to='2'/></model>"

static inline void
fill_in (Gui *gui, const char *query, const char *text)
{
  gui_click (gui, query);
  gui_keys (gui, "ctrl+a");
  gui_type (gui, text);
}

static inline const char *
run_until (const TrzModel *model)
{
  return trz_element_get (trz_model_run_settings (model), "until");
}
