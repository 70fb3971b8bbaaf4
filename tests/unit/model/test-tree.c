#include "support/rith-test-sessions.h"

#include "rules/rith-error.h"

static RithNode *
add (RithGame *game, RithNode *node, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    {
      node = rith_game_add_notation (game, node, list[i], NULL);
      ck_assert_msg (node != NULL, "%s", list[i]);
    }
  return node;
}

RITH_TEST (a_side_line_has_its_own_past)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12 c5-c4 c12-c13 d4-d5");
  RithNode *drawn = add (game, rith_game_get_node (game, 4), "c4-c5 c13-c12 c5-c4 c12-c13");
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_game_add_notation (game, drawn, "d4-d5", &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_ILLEGAL));
  ck_assert (!rith_game_is_over (game));
}

RITH_TEST (moves_added_at_the_end_leave_the_game_as_it_is)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5");

  add (game, rith_game_get_end (game), "c13-c12 d4-d5");
  rith_assert_takes (rith_test_outline (game, NULL), "c4-c5 >c13-c12 >d4-d5");
  rith_test_play (game, "c13-c12");
  rith_assert_takes (rith_test_outline (game, NULL), "c4-c5 c13-c12 >d4-d5");
}

/* It never plays the first of the legal moves. */
static void
play_at_random (RithGame *game, guint n_moves, GRand *rand)
{
  while (rith_game_get_current (game) < n_moves)
    {
      RithMoveList list;

      rith_moves_generate (rith_game_get_rules (game), rith_game_get_position (game), &list);
      ck_assert (
          rith_game_play (game, &list.moves[g_rand_int_range (rand, 1, (int) list.count)], NULL));
    }
}

RITH_TEST (undone_moves_never_nest_past_what_a_file_holds)
{
  g_autoptr (RithGame) game = rith_test_game ("victories=none quiet-limit=0", NULL, "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  guint n_played = 0;
  RithMoveList list;

  play_at_random (game, RITH_MAX_NESTING + 10, rand);
  do
    {
      /* Each time, all that went before becomes a side line of an earlier move. */
      rith_game_set_current (game, RITH_MAX_NESTING + 8 - n_played);
      rith_moves_generate (rith_game_get_rules (game), rith_game_get_position (game), &list);
      n_played++;
    }
  while (rith_game_play (game, &list.moves[0], &error));

  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_LIMIT));
  ck_assert_uint_eq (n_played, RITH_MAX_NESTING + 1);
}

RITH_TEST (a_node_outlives_its_game_with_what_follows_it)
{
  RithGame *game = rith_test_game ("", NULL, "c4-c5 c13-c12 d4-d5");
  g_autoptr (RithNode) node = g_object_ref (rith_game_get_node (game, 1));

  g_object_unref (game);
  ck_assert_ptr_null (rith_node_get_parent (node));
  ck_assert_uint_eq (rith_node_get_number (rith_node_get_last (node)), 3);
}

RITH_TEST (a_note_past_the_limit_is_refused)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");
  g_autofree char *note = g_strnfill (RITH_MAX_NOTE_LENGTH + 1, 'x');
  RithNode *root = rith_game_get_root (game);

  ck_assert (rith_game_set_note (game, root, note + 1, NULL));
  ck_assert (!rith_game_set_note (game, root, note, NULL));
  ck_assert_str_eq (rith_node_get_note (root), note + 1);
}

RITH_TEST (playing_on_keeps_notes_and_side_lines)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12");
  g_autoptr (RithGame) copy = NULL;

  add (game, rith_game_get_root (game), "d4-d5");
  rith_game_set_note (game, rith_game_get_end (game), "Kept", NULL);
  copy = rith_game_play_on (game);
  rith_assert_takes (rith_test_outline (copy, NULL), "c4-c5 >d4-d5 c13-c12");
  ck_assert_str_eq (rith_node_get_note (rith_game_get_end (copy)), "Kept");
}
