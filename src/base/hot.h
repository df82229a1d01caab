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

/* GLib's macros test the condition in an `if` of their own, in which GCC 12 often loses the hint.
 */
#define TRZ_LIKELY(condition) __builtin_expect (!!(condition), 1)
#define TRZ_UNLIKELY(condition) __builtin_expect (!!(condition), 0)

/* Spares the next inline function a test whose answer is known. UBSan checks it. */
#define TRZ_ASSUME(condition) ((condition) ? (void) 0 : __builtin_unreachable ())
