/* Games for the engine's tests to search. */

#pragma once

#include "engine/rith-engine.h"
#include "model/rith-game.h"
#include "support/rith-test.h"

G_BEGIN_DECLS

#define RITH_TEST_N_VARIANTS 12

/* White's circle can step to c9, next to his prisoners in the progression 2 4 6. */
#define RITH_TEST_WIN_IN_ONE                                                                       \
  "[Position]\n16=. . . . . . . bC81\n8=. . wC2 . . . . .\nwhite-hand=C4 C6\n"

/* The start of a built-in variant. */
RithLine *rith_test_variant_line (guint index);

/* Random rules and a crowded position, which may be over already. */
RithLine *rith_test_random_line (GRand *rand);

gboolean rith_test_line_is_over (const RithLine *line);

/* What a new engine chooses. */
RithSearchResult rith_test_search (const RithLine *line, RithLimits limits);

/* Fails unless each move of the choice's line is legal in its turn. */
void rith_test_assert_playable (const RithLine *line, const RithSearchResult *choice);

/* A callback that keeps its result in the GAsyncResult * that @user_data points to, and the wait
 * for it. */
void rith_test_keep_result (GObject *source, GAsyncResult *result, gpointer user_data);
void rith_test_await (GAsyncResult **result);

G_END_DECLS
