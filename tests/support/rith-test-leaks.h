/* Marks a stretch of code in which a library is known to leak. */

#pragma once

#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* If @path is an SVG, what this thread allocates from a call with TRUE to one with FALSE is not
 * counted as leaked. Cairo 1.16 leaks a few hundred bytes for each group drawn into one; PNG and
 * PDF check the same drawing code. */
static inline void
rith_test_ignore_svg_leaks (const char *path, gboolean ignore)
{
#ifdef __SANITIZE_ADDRESS__
  if (g_str_has_suffix (path, ".svg"))
    (ignore ? __lsan_disable : __lsan_enable) ();
#endif
}
