#include "engine/rith-level.h"

/* The lower levels' seconds only matter on a slow machine or a crowded board. */
static const RithLimits levels[RITH_N_LEVELS] = {
  { .seconds = 2, .depth = 1, .noise = 30, .oversight = 75, .style = RITH_STYLE_GREEDY },
  { .seconds = 2, .depth = 2, .noise = 200, .contempt = 150, .style = RITH_STYLE_GREEDY },
  { .seconds = 2, .nodes = 1500, .noise = 40, .contempt = 150 },
  { .seconds = 2, .nodes = 10000, .noise = 15, .contempt = 100 },
  { .seconds = 2, .noise = 6, .contempt = 50 },
};

RithLimits
rith_level_limits (guint level)
{
  g_return_val_if_fail (level >= 1 && level <= RITH_N_LEVELS, levels[0]);

  return levels[level - 1];
}

guint
rith_level_threads (void)
{
  return CLAMP (g_get_num_processors () / 2, 1, RITH_MAX_THREADS / 2);
}
