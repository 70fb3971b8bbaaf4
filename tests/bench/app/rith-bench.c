#include "bench/app/rith-bench.h"

#include <stdlib.h>

#include "support/rith-test-text.h"

char *
rith_bench_long_game (guint n_moves)
{
  g_autoptr (RithGame) game = rith_test_game ("victories=none quiet-limit=0", NULL, "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  while (rith_game_get_current (game) < n_moves)
    {
      RithPosition after = *rith_game_get_position (game);
      RithMoveList list = { 0 };
      const RithMove *move;

      g_assert_false (rith_game_is_over (game));
      rith_moves_generate (rith_game_get_rules (game), &after, &list);
      move = &list.moves[g_rand_int_range (rand, 0, (int) list.count)];
      if (!rith_play (rith_game_get_rules (game), &after, move, NULL, NULL))
        rith_game_play (game, move, NULL);
    }
  return rith_document_to_text (RITH_DOCUMENT (game));
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
rith_bench_median (double *values, guint count)
{
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}

double
rith_bench_wall_ms (void)
{
  return (double) g_get_monotonic_time () / 1e3;
}
