#pragma once

#include <glib.h>

/* Compiles a function a second time for processors since 2013. Both versions give the same bits.
 * The choice is made before ThreadSanitizer starts, which it does not survive. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_THREAD__)
#define TRZ_HOT __attribute__ ((target_clones ("arch=x86-64-v3", "default")))
#else
#define TRZ_HOT G_GNUC_NO_INLINE
#endif
