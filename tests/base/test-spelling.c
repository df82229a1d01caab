#include "base/spelling.h"

static void
assert_advice (const char *word, const char *wanted)
{
  static const char *const names[] = { "time", "limit", "channels", "Касса", NULL };
  g_autofree char *advice = trz_spelling_advise (word, names);

  g_assert_cmpstr (advice, ==, wanted);
}

static void
test_near_words (void)
{
  assert_advice ("chanels", "Did you mean “channels”?");
  assert_advice ("tiem", "Did you mean “time”?");
  assert_advice ("LIMIT", "Did you mean “limit”?");
  assert_advice ("каса", "Did you mean “Касса”?");
}

static void
test_far_words (void)
{
  g_autofree char *endless = g_strnfill (1000, 't');

  assert_advice ("rate", "Use one of: time, limit, channels, Касса.");
  assert_advice ("", "Use one of: time, limit, channels, Касса.");
  assert_advice (endless, "Use one of: time, limit, channels, Касса.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spelling/near-words", test_near_words);
  g_test_add_func ("/spelling/far-words", test_far_words);
  return g_test_run ();
}
