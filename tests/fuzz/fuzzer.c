/* The entry that libFuzzer calls. tools/fuzz builds it, and names the target in FUZZ_TARGET. */
#include "targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  fuzz_feed (g_getenv ("FUZZ_TARGET"), input);
  return 0;
}
