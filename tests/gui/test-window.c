#include "gui/harness/gui.h"

static void
test_close (void)
{
  g_autoptr (Gui) gui = gui_new (GUI_PLAIN);

  gui_launch (gui, NULL);
  gui_click (gui, "Close");
  gui_expect_exit (gui);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/close", test_close);
  return g_test_run ();
}
