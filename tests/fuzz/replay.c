/* Feeds each file of inputs/TARGET to its target, so that no fault that the fuzzer found returns.
 */
#include "targets.h"

static void
test_input (gconstpointer path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *target = g_path_get_basename (folder);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) input = g_mapped_file_get_bytes (file);

  fuzz_feed (target, input);
}

static void
add_inputs (const char *target)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", target, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder));)
    {
      g_autofree char *title = g_strdup_printf ("/fuzz/%s/%s", target, name);

      g_test_add_data_func_full (title, g_build_filename (path, name, NULL), test_input, g_free);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", NULL);
  g_autoptr (GDir) targets = g_dir_open (path, 0, NULL);
  for (const char *target; (target = g_dir_read_name (targets));)
    add_inputs (target);
  return g_test_run ();
}
