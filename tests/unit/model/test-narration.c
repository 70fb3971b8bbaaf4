#include "support/rith-test.h"

#include "model/rith-narration.h"

static char *
standing (RithGame *game)
{
  return rith_narrate_standing (game, rith_game_get_outcome (game),
                                rith_game_get_position (game)->turn);
}

RITH_TEST (a_name_takes_the_place_of_a_colour)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");

  rith_game_set_player (game, RITH_WHITE, "Ada <b>%s");
  rith_assert_takes (standing (game), "Ada <b>%s to move");
  ck_assert (rith_game_play_notation (game, "c4-c5", NULL));
  rith_assert_takes (standing (game), "Black to move");
  rith_assert_takes (rith_narrate_move (game, rith_game_get_node (game, 1)),
                     "Ada <b>%s moved the circle 2 from c4 to c5.");

  rith_game_set_player (game, RITH_BLACK, "Ben");
  rith_game_declare_end (game, RITH_ENDING_BLACK_RESIGNED);
  rith_assert_takes (standing (game), "Ada <b>%s wins");
  rith_assert_takes (rith_narrate_outcome (game, rith_game_get_outcome (game)), "Ben resigned.");
}

RITH_TEST (players_of_one_name_go_by_their_colours)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");

  g_object_set (game, "white", "Ada", "black", "Ada", NULL);
  rith_assert_takes (standing (game), "White to move");
}

RITH_TEST (a_capture_stays_explained_when_the_computer_replies)
{
  g_autoptr (RithGame) game = rith_test_game ("", "b10:wC4 f9:bT12 a16:bC3", "b10-b9 a16-a15");
  RithNode *reply = rith_game_get_node (game, 2);

  rith_assert_takes (rith_narrate_move (game, reply), "Black moved the circle 3 from a16 to a15.");
  rith_game_set_level (game, RITH_BLACK, 1);
  rith_assert_takes (rith_narrate_move (game, reply),
                     "White moved the circle 4 from b10 to b9. Assault 4 × 3 = 12.\n"
                     "Black moved the circle 3 from a16 to a15.");
}
