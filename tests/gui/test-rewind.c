/* Going back, stopping at breakpoints, and asking why. */
#include "gui/harness/gui.h"

#define NODE(id, attributes) "<node id='" #id "' x='" #id "50' y='100' " attributes "/>"
#define LINK(from, to) "<link from='" #from "' to='" #to "'/>"

static Gui *
open_body (const char *body)
{
  g_autofree char *xml =
      g_strdup_printf ("<model format='1' time-unit='min'><run until='100'/>%s</model>", body);
  Gui *gui = gui_new (GUI_PLAIN);

  gui_launch_model (gui, xml);
  return gui;
}

/* Arrivals at 2, 4, 6… start their service at 2, 5, 8… */
static Gui *
open_line (void)
{
  return open_body ("<node id='1' type='ag' interval='2' x='80' y='100'/>" NODE (
      2, "type='queue' name='Line'") NODE (4, "type='serv' time='3'") NODE (6, "type='term'")
                        LINK (1, 2) LINK (2, 4) LINK (4, 6));
}

static void
add_breakpoint (Gui *gui, const char *text)
{
  gui_click (gui, "Breakpoints");
  gui_click (gui, "Time or condition to stop at");
  gui_type (gui, text);
  gui_keys (gui, "Return");
}

static void
test_going_back (void)
{
  g_autoptr (Gui) gui = open_line ();

  gui_keys (gui, "F8 F8 F8");
  gui_find (gui, "label::5.0 of 100 min");
  gui_keys (gui, "F7");
  gui_find (gui, "label::4.0 of 100 min");

  gui_click (gui, "Events");
  gui_click (gui, "label::leaves the model at T 6");
  gui_find (gui, "label::5.0 of 100 min");
  gui_find (gui, "label::Created at 2. Gone at 5.*waiting 0, service 3*");
  gui_click (gui, "Events to list*");
  gui_click (gui, "label::Coming events");
  gui_find (gui, "label::8");

  gui_keys (gui, "F6");
  gui_find (gui, "label::100 of 100 min");

  const GuiRect slider = gui_find (gui, "Moment of the run");
  gui_click_at (gui, (GuiPoint){ slider.x + slider.width * 35 / 100, gui_centre (slider).y }, 1, 1);
  gui_find (gui, "label::3?.? of 100 min");
  gui_click (gui, "Charts");
  gui_click (gui, "Line: length over time");
  gui_find (gui, "label::1?.? of 100 min");
}

/* Eleven wait first at 64: 32 have come, and 21 have begun. */
static void
test_breakpoints (void)
{
  g_autoptr (Gui) gui = open_line ();

  add_breakpoint (gui, "inside(\"Line\") > 10");
  gui_type (gui, "inside(\"Lime\")");
  gui_keys (gui, "Return");
  gui_find (gui, "label::*Lime*");
  gui_keys (gui, "Escape F6");
  gui_find (gui, "label::64.0 of 100 min");

  gui_click (gui, "T 6*");
  gui_keys (gui, "ctrl+b F6");
  gui_find (gui, "label::65.0 of 100 min");
  gui_find (gui, "label::Transaction 21");
}

static void
test_a_closed_key (void)
{
  g_autoptr (Gui) gui =
      open_body (NODE (1, "type='ag' interval='42'") NODE (2, "type='queue'") NODE (3, "type='key'")
                     NODE (4, "type='term'") NODE (5, "type='ag' interval='41.5' limit='1'")
                         NODE (6, "type='delay' time='99' on-enter='hold(3)'") LINK (1, 2)
                             LINK (2, 3) LINK (3, 4) LINK (5, 6));

  gui_keys (gui, "F6");
  gui_find (gui, "label::100 of 100 min");

  /* The first in a line is drawn at its right end. */
  const GuiRect line = gui_find (gui, "Q 2*");
  gui_click_at (gui, (GuiPoint){ line.x + line.width * 17 / 20, gui_centre (line).y }, 1, 1);
  gui_find (gui,
            "label::Transaction 2 waits in Q 2 because K 3 is closed; DELAY 6 closed it at 41.5.");
}

static void
test_a_starved_deleter (void)
{
  g_autoptr (Gui) gui =
      open_body (NODE (1, "type='ag' interval='1' family='sequence(0, 1, 1)' limit='3'")
                     NODE (5, "type='delet' family='1' count='4'") LINK (1, 5));

  gui_keys (gui, "F6");
  gui_find (gui, "label::100 of 100 min");
  gui_click_at (gui, gui_centre (gui_find (gui, "DEL 5*")), 3, 1);
  gui_click (gui, "Why is it waiting?");
  gui_find (gui, "label::*DEL 5 has 2 of 4 of family 1.");
}

static void
test_a_deadlock (void)
{
  g_autoptr (Gui) gui =
      open_body (NODE (1, "type='ag' interval='1'") NODE (3, "type='serv' time='1'")
                     NODE (5, "type='serv' time='1'") LINK (1, 3) LINK (3, 5) LINK (5, 3));

  gui_keys (gui, "F5");
  gui_find (gui, "label::Deadlock*waits in SERV*waits in SERV*");
  gui_find (gui, "label::3.0 of 100 min");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rewind/going-back", test_going_back);
  g_test_add_func ("/rewind/breakpoints", test_breakpoints);
  g_test_add_func ("/rewind/a-closed-key", test_a_closed_key);
  g_test_add_func ("/rewind/a-starved-deleter", test_a_starved_deleter);
  g_test_add_func ("/rewind/a-deadlock", test_a_deadlock);
  return g_test_run ();
}
