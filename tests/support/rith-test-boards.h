/* Games for the board's tests. */

#pragma once

#include "model/rith-game.h"
#include "rules/rith-notation.h"
#include "support/rith-test.h"

#define SQUARE(name) rith_square_parse (name)

/* A game from the text of a file. */
static inline RithGame *
sample_game (const char *text)
{
  g_autofree char *path = rith_test_scratch_path ("sample.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  RithGame *game;

  ck_assert (g_file_set_contents (path, text, -1, NULL));
  game = rith_game_load (file, &error);
  rith_assert_no_error (error);
  return game;
}

/* A game of tests/data/examples, at its end. */
static inline RithGame *
sample_example (const char *name)
{
  g_autofree char *path = g_strdup_printf ("examples/%s.rith", name);
  g_autofree char *text = rith_test_read_data (path);

  return sample_game (text);
}

static inline const RithReport *
sample_last_report (RithGame *game)
{
  return rith_turn_get_report (rith_game_get_turn (game, rith_game_get_current (game)));
}
