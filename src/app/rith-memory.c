#include "app/rith-memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "draw/rith-piece-set.h"

/* By now a new window has drawn its first frames. */
#define SETTLED_MS 500

/* The toolkit's short-lived threads would each leave a heap behind. Ours seldom allocate, so they
 * lose nothing by sharing one. */
void
rith_memory_init (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

/* The first frames parse the pieces' SVG, and pass through several window-sized bitmaps. */
static void
trim (gpointer data)
{
  rith_piece_set_unload_all ();
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
rith_memory_trim_soon (void)
{
  g_timeout_add_once (SETTLED_MS, trim, NULL);
}
