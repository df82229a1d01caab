#include "nodes/catalogue.h"
#include "support/build.h"

static TrzModel *
line_new (void)
{
  TrzModel *model = trz_model_new (trz_catalogue ());

  build_node (model, "ag", "interval", "1", NULL);
  build_node (model, "queue", "name", "Line", NULL);
  build_node (model, "term", NULL);
  build_link (model, 1, 2, NULL);
  build_link (model, 2, 3, NULL);
  trz_model_start_history (model);
  return model;
}

static void
test_removal_is_one_step (void)
{
  g_autoptr (TrzModel) model = line_new ();
  guint handle = trz_model_find_node (model, 2)->handle;

  trz_model_remove (model, trz_model_find_node (model, 2));
  g_assert_cmpuint (trz_model_count (model, TRZ_KIND_LINK), ==, 0);
  g_assert_null (trz_model_lookup (model, handle));
  trz_model_undo (model);
  g_assert_cmpuint (trz_model_get (model, TRZ_KIND_NODE, 1)->handle, ==, handle);
  g_assert_cmpuint (trz_model_get (model, TRZ_KIND_LINK, 1)->to, ==, 3);
  g_assert_false (trz_model_can_undo (model));
  g_assert_false (trz_model_is_modified (model));
}

static void
test_drag (void)
{
  g_autoptr (TrzModel) model = line_new ();
  const TrzElement *node = trz_model_find_node (model, 1);
  guint64 revision = trz_model_revision (model);

  trz_model_begin_step (model);
  for (int x = 1; x <= 5; x++)
    trz_model_set_position (model, node, (TrzPoint){ x, 0 });
  trz_model_end_step (model);
  trz_model_undo (model);
  g_assert_false (node->placed);
  trz_model_redo (model);
  g_assert_cmpfloat (node->position.x, ==, 5);

  trz_model_begin_step (model);
  trz_model_set_position (model, node, (TrzPoint){ 9, 9 });
  trz_model_cancel_step (model);
  g_assert_cmpfloat (node->position.x, ==, 5);
  g_assert_cmpuint (trz_model_revision (model), ==, revision);
}

static void
type_capacity (TrzModel *model, const char *text)
{
  trz_model_continue_step (model, "capacity");
  trz_model_set (model, trz_model_find_node (model, 2), "capacity", text);
  trz_model_end_step (model);
}

static void
test_typing_joins_until_saved (void)
{
  g_autoptr (TrzModel) model = line_new ();
  const TrzElement *queue = trz_model_find_node (model, 2);

  type_capacity (model, "1");
  type_capacity (model, "12");
  trz_model_set_modified (model, FALSE);
  type_capacity (model, "123");
  g_assert_true (trz_model_is_modified (model));
  trz_model_undo (model);
  g_assert_cmpstr (trz_element_get (queue, "capacity"), ==, "12");
  g_assert_false (trz_model_is_modified (model));
  trz_model_undo (model);
  g_assert_null (trz_element_get (queue, "capacity"));

  /* The saved state is now beyond reach, though the number of steps is the same. */
  type_capacity (model, "7");
  g_assert_true (trz_model_is_modified (model));
  g_assert_false (trz_model_can_redo (model));
}

static void
test_new_ids_avoid_dangling_links (void)
{
  g_autoptr (TrzModel) model = line_new ();

  build_link (model, 1, 40, NULL);
  g_assert_cmpuint (build_node (model, "term", NULL)->id, ==, 41);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/removal-is-one-step", test_removal_is_one_step);
  g_test_add_func ("/model/drag", test_drag);
  g_test_add_func ("/model/typing-joins-until-saved", test_typing_joins_until_saved);
  g_test_add_func ("/model/new-ids-avoid-dangling-links", test_new_ids_avoid_dangling_links);
  return g_test_run ();
}
