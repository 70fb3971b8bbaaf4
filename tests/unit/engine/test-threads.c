/* The engine's own threads. No GLib thread is used, so that ThreadSanitizer sees all that happens.
 */

#include <pthread.h>

#include "support/rith-test-lines.h"

static const guint thread_counts[] = { 2, 3, RITH_MAX_THREADS };

RITH_TEST_EACH (threads_share_a_search, thread_counts)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  g_autoptr (RithLine) line = rith_test_variant_line ((guint) _i);
  RithLimits limits = { .nodes = 40000, .threads = thread_counts[_i] };

  for (guint i = 0; i < 4; i++)
    {
      RithSearchResult choice;

      rith_engine_search (engine, line, &limits, &choice);
      rith_test_assert_playable (line, &choice);
      ck_assert_uint_ge (choice.depth, 2);
      ck_assert_uint_le (choice.nodes, limits.nodes + RITH_MAX_PLY * limits.threads);
      rith_line_push (line, &choice.line[0], NULL);
    }
}

static void *
stop_soon (void *stop)
{
  g_usleep (G_USEC_PER_SEC / 10);
  atomic_store ((atomic_bool *) stop, TRUE);
  return NULL;
}

RITH_TEST (another_thread_stops_an_endless_search)
{
  g_autoptr (RithLine) line = rith_test_variant_line (0);
  atomic_bool stop = FALSE;
  RithSearchResult choice;
  pthread_t stopper;

  ck_assert_int_eq (pthread_create (&stopper, NULL, stop_soon, &stop), 0);
  choice = rith_test_search (line, (RithLimits){ .threads = 3, .stop = &stop });
  pthread_join (stopper, NULL);
  rith_test_assert_playable (line, &choice);
}

RITH_TEST (a_search_that_is_stopped_before_it_starts_still_moves)
{
  g_autoptr (RithLine) line = rith_test_variant_line (0);
  atomic_bool stop = TRUE;
  RithSearchResult choice = rith_test_search (line, (RithLimits){ .threads = 2, .stop = &stop });

  rith_test_assert_playable (line, &choice);
}
