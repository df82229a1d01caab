/* What the fuzzer does with an input. Each target aborts if a promise of the product is broken. */
#pragma once

#include <glib.h>

/* `target` is "expression", or the name of a language as `--from` takes it. */
void fuzz_feed (const char *target, GBytes *input);
