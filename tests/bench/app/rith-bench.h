/* What the application's benchmarks share. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The text of a game from the standard start in which nothing is captured, so that each move is
 * made among full armies. */
char *rith_bench_long_game (guint n_moves);

/* Sorts @values. */
double rith_bench_median (double *values, guint count);

double rith_bench_wall_ms (void);

G_END_DECLS
