#include "harness/gui.h"

#include <string.h>

static const char shop[] = "DOOR *S; EX(2):\n"
                           "LINE *Q:\n"
                           "DESK *F; ; 1.5; goto-TERM:\n"
                           "$RUN-LENGTH=100:\n";

static const char workshop[] = "forward {\n"
                               "  modbeg(\"Цех\", 3, 50, 1, none, 2, none, none, 2);\n"
                               "  ag(\"Заказы\", 1, none, none, 2, zero, zero, 2);\n"
                               "  network(dummy, dummy) {\n"
                               "    top(2): term(\"Готово\"); place;\n"
                               "  }\n"
                               "}\n";

static void
test_paste (void)
{
  g_autoptr (Gui) gui = gui_new (GUI_PLAIN);

  gui_launch (gui, NULL);
  gui_keys (gui, "ctrl+i");
  gui_find (gui, "The diagram appears here*");
  g_assert_false (gui_is_sensitive (gui, "Open as Model"));

  gui_paste (gui, workshop);
  gui_find (gui, "2 nodes");
  gui_find (gui, "label::Pilgrim");

  gui_keys (gui, "ctrl+a");
  gui_paste (gui, shop);
  gui_find (gui, "4 nodes");
  gui_keys (gui, "ctrl+Return");
  gui_wait_gone (gui, "Open as Model");
  gui_keys (gui, "ctrl+s");
  gui_choose_file (gui, "shop.trz");

  g_autoptr (TrzModel) model = gui_load_model (gui, "shop.trz");
  g_assert_cmpuint (trz_model_count (model, TRZ_KIND_NODE), ==, 4);
  g_assert_true (trz_model_find_node (model, 1)->placed);
  g_assert_cmpfloat (trz_model_find_node (model, 1)->position.x, <,
                     trz_model_find_node (model, 2)->position.x);
}

static void
test_correct_a_file (void)
{
  static const char faulty[] = "DOOR *S; EX(2):\nLINE Q:\n$RUN-LENGTH=100:\n";
  g_autoptr (Gui) gui = gui_new (GUI_PLAIN);

  gui_launch (gui, (const char *[]){ gui_write_file (gui, "shop.sim", faulty), NULL });
  gui_find (gui, "Correct the errors*");
  g_assert_false (gui_is_sensitive (gui, "Open as Model"));

  gui_click (gui, "Line 2: *");
  gui_keys (gui, "End Left Left asterisk");
  gui_find (gui, "2 nodes");
  gui_click (gui, "Open as Model");
  gui_wait_gone (gui, "Open as Model");
  gui_keys (gui, "ctrl+s");
  gui_choose_file (gui, "shop.trz");

  g_autoptr (TrzModel) model = gui_load_model (gui, "shop.trz");
  g_autofree char *original = gui_read_file (gui, "shop.sim");
  g_assert_cmpstr (trz_element_get (trz_model_root (model), "name"), ==, "shop");
  g_assert_cmpstr (original, ==, faulty);
}

static void
test_cure_encoding (void)
{
  g_autoptr (Gui) gui = gui_new (GUI_RUSSIAN | GUI_DARK);
  g_autofree char *bytes = g_convert (workshop, -1, "Windows-1251", "UTF-8", NULL, NULL, NULL);

  gui_launch (gui, (const char *[]){ gui_write_file (gui, "works.cpp", bytes), NULL });
  gui_click (gui, "Прочитать как Windows-1251");
  gui_find (gui, "2 узла");

  g_autofree char *text = gui_text (gui, "Листинг");
  g_assert_nonnull (strstr (text, "Заказы"));
  gui_click (gui, "Отмена");
  gui_wait_gone (gui, "Листинг");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/paste", test_paste);
  g_test_add_func ("/import/correct-a-file", test_correct_a_file);
  g_test_add_func ("/import/cure-encoding", test_cure_encoding);
  return g_test_run ();
}
