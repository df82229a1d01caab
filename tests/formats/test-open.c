#include "formats/open.h"

#include <string.h>

#define MODEL "<model\nname='Банк'/>"
#define DECLARED(encoding) "<?xml version='1.0' encoding='" encoding "'?>" MODEL

static GBytes *
encode (const char *text, const char *encoding)
{
  gsize size;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

static void
test_languages (void)
{
  g_assert_cmpint (trz_language_from_path ("a.b/Банк.TRZ"), ==, TRZ_LANGUAGE_TRZ);
  g_assert_cmpint (trz_language_from_path ("a.SimNet"), ==, TRZ_LANGUAGE_SIMNET);
  g_assert_cmpint (trz_language_from_path ("a.gps"), ==, TRZ_LANGUAGE_GPSS);
  g_assert_cmpint (trz_language_from_path ("a.trz.txt"), ==, TRZ_LANGUAGE_UNKNOWN);
  g_assert_cmpint (trz_language_from_name ("Pilgrim"), ==, TRZ_LANGUAGE_PILGRIM);
  g_assert_cmpint (trz_language_from_name ("c"), ==, TRZ_LANGUAGE_UNKNOWN);
}

static void
test_encodings (void)
{
  static const struct
  {
    const char *text, *saved_in, *named;
  } files[] = {
    { MODEL, "UTF-8" },
    { "\uFEFF" MODEL, "UTF-8" },
    { "\uFEFF" DECLARED ("windows-1251"), "UTF-8" },
    { DECLARED ("windows-1251"), "CP1251" },
    { DECLARED ("UTF-8"), "CP1251", TRZ_SUGGESTED_ENCODING },
    { DECLARED ("UTF-16"), "UTF-16" },
    { MODEL, "KOI8-R", "koi8-r" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = encode (files[i].text, files[i].saved_in);
      g_autoptr (TrzProblems) problems = trz_problems_new ();
      g_autoptr (TrzModel) model =
          trz_open_bytes (bytes, TRZ_LANGUAGE_TRZ, files[i].named, problems);

      g_assert_cmpuint (problems->len, ==, 0);
      g_assert_cmpstr (trz_element_get (trz_model_root (model), "name"), ==, "Банк");
    }
}

/* Takes `bytes`. */
static void
assert_refused (GBytes *bytes, TrzLanguage language, const char *encoding, const char *code,
                guint line)
{
  g_autoptr (TrzProblems) problems = trz_problems_new ();

  g_assert_null (trz_open_bytes (bytes, language, encoding, problems));
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpstr (trz_problems_get (problems, 0)->code, ==, code);
  g_assert_cmpuint (trz_problems_get (problems, 0)->place.line, ==, line);
  g_bytes_unref (bytes);
}

static void
test_refusals (void)
{
  const TrzLanguage trz = TRZ_LANGUAGE_TRZ;
  gsize too_much = ((gsize) TRZ_MAX_FILE_MEGABYTES << 20) + 1;

  assert_refused (encode (MODEL, "CP1251"), trz, NULL, TRZ_PROBLEM_NOT_UTF8, 2);
  assert_refused (encode (DECLARED ("utf-8"), "CP1251"), trz, NULL, TRZ_PROBLEM_NOT_UTF8, 2);
  assert_refused (g_bytes_new_static ("<model/>\xD0", 9), trz, NULL, TRZ_PROBLEM_NOT_UTF8, 1);
  assert_refused (encode (MODEL, "UTF-8"), trz, "ASCII", "wrong-encoding", 2);
  assert_refused (encode (DECLARED ("runes"), "UTF-8"), trz, NULL, "unknown-encoding", 0);
  assert_refused (g_bytes_new_static ("<model/>\n\0?", 11), trz, NULL, "not-text", 2);
  assert_refused (g_bytes_new (NULL, 0), trz, NULL, "malformed", 1);
  assert_refused (g_bytes_new_take (g_malloc0 (too_much), too_much), trz, NULL, "too-large", 0);
  assert_refused (encode (MODEL, "UTF-8"), TRZ_LANGUAGE_UNKNOWN, NULL, TRZ_PROBLEM_UNKNOWN_LANGUAGE,
                  0);
}

static void
test_unreadable_paths (void)
{
  g_autoptr (TrzProblems) problems = trz_problems_new ();

  g_assert_null (trz_open_path ("no such model.trz", TRZ_LANGUAGE_UNKNOWN, NULL, problems));
  g_assert_null (trz_open_path (".", TRZ_LANGUAGE_TRZ, NULL, problems));
  g_assert_nonnull (strstr (trz_problems_get (problems, 0)->message, "no such file"));
  g_assert_nonnull (strstr (trz_problems_get (problems, 1)->message, "folder"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/open/languages", test_languages);
  g_test_add_func ("/open/encodings", test_encodings);
  g_test_add_func ("/open/refusals", test_refusals);
  g_test_add_func ("/open/unreadable-paths", test_unreadable_paths);
  return g_test_run ();
}
