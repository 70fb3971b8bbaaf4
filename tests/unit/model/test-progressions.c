#include "model/study/rith-progressions.h"
#include "rules/rith-notation.h"
#include "support/rith-test-text.h"
#include "support/rith-test.h"

/* Both sides have a piece to move that takes part in nothing. */
#define CORNERS "1=wC997 . . . . . . .\n16=. . . . . . . bC499\n"

static RithGame *
new_game (const char *rules, const char *position)
{
  g_autofree char *text = g_strdup_printf ("[Rules]\n%s\n[Position]\n%s\n", rules, position);

  return rith_test_game_from_text (text);
}

static RithProgressions *
white_in (RithGame *game)
{
  RithProgressions *model = rith_progressions_new (RITH_WHITE);

  rith_progressions_update (model, rith_game_get_rules (game), rith_game_get_position (game), TRUE);
  return model;
}

/* "7 16 25: Capture the 7|16 20 25: Advance the 20" */
static char *
spell (GListModel *list)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (RithProgression) item = g_list_model_get_item (list, i);
      g_autofree char *values = rith_progression_dup_values (item);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "|" : "", values,
                              rith_progression_get_note (item));
    }
  return g_string_free (text, FALSE);
}

#define BOARD "harmony=board\nharmony-needs-prisoner=false\n"

static const struct
{
  const char *rules;
  const char *position;
  const char *held;
  const char *near;
} cases[] = {
  { "", "white-hand=T16\n9=wT25 . bC7 . . . . .\n4=wT20 . . . . . . .", "",
    "7 16 25: Capture the 7|16 20 25: Advance the 20" },
  { "", "white-hand=T16\n9=wT25 bC7 . . . . . .\n6=. . wT20 . . . . .", "",
    "16 20 25: Advance the 20 with c6-c9|7 16 25: Capture the 7" },
  { "", "white-hand=T16 T25\n12=bC20 . . . . . . .\n4=wT20 . . . . . . .", "",
    "16 20 25: Capture or advance a piece worth 20" },
  { "harmony=prisoners", "white-hand=T16 T25\n4=wT20 . . . . . . .", "", "" },
  { "victories=corpore", "white-hand=C3 C5 C7\n12=bC9 . . . . . . .",
    "3 5 7: Harmonies do not win this game", "" },
  { "victories=none", "white-hand=C3 C5 C7\n12=bC9 . . . . . . .",
    "3 5 7: Harmonies do not win this game", "5 7 9: Capture the 9" },
  { "", "white-hand=C2 C4 C8 C16 C32", "2 4 8 16 32: Victoria magna: it wins", "" },
  { "", "9=wC2 wC4 wC8 . . . . .\n12=bC4 . . . . . . .", "2 4 8: No prisoner in it",
    "2 4 8: Capture the 4" },
  { "victories=grand", "white-hand=C3 C4 C6\n12=bC9 . . . . . . .",
    "3 4 6: A lesser grade: it takes a grand victory to win", "3 4 6 9: Capture the 9" },
  { "pyramid-first=true", "white-hand=C3 C5 C7\n12=bC9 bP190 . . . . . .",
    "3 5 7: The enemy pyramid stands", "" },
  { "pyramid-first=true", "white-hand=C10 C100\n12=bC55 bP190 . . . . . .", "",
    "10 100 190: Capture the 190" },
  { "pyramid=stack", "white-hand=C7 C28\n12=bP190 . . . . . . .", "", "7 28 49: Win the face 49" },
  { "prisoners=reserve", "white-hand=T16* T25* T20", "", "16 20 25: Enter the 20 and advance it" },
  { "prisoners=reserve\nharmony=army", "white-hand=T16* T25* T20", "",
    "16 20 25: Enter the 20 with T20@b1" },
  { "prisoners=reserve", "white-hand=T16* T25*\n12=bT20* . . . . . . .", "",
    "16 20 25: Win back the 20 and bring it into play" },
  { BOARD, "9=wC2 wC4 . . . . . .\n4=wC8 . . . . . . .", "", "2 4 8: Put the 8 on c9" },
  { BOARD, "9=wC2 wC4 . wC8 . . . .", "2 4 8: Not in a figure",
    "2 4 8: Put the 8 in its place with d9-c9|2 4 8: Put the 2 on b11" },
  /* A square goes four steps at a time, so this one can come to neither c9 nor b10. */
  { BOARD, "9=wC2 wC4 . . . . . .\n4=wS8 . . . . . . .", "", "" },
  { "harmony=board\nprisoners=turned", "9=wC2 wC4 bC8 . . . . .\n10=bC500 . . . . . . .", "",
    "2 4 8: Turn the 8 over on c9" },
};

RITH_TEST_EACH (says_what_is_held_and_what_to_do, cases)
{
  g_autofree char *position = g_strconcat (CORNERS, cases[_i].position, NULL);
  g_autoptr (RithGame) game = new_game (cases[_i].rules, position);
  g_autoptr (RithProgressions) model = white_in (game);

  rith_assert_takes (spell (rith_progressions_get_held (model)), cases[_i].held);
  rith_assert_takes (spell (rith_progressions_get_near (model)), cases[_i].near);
}

#define NEARLY_WON                                                                                 \
  CORNERS "white-hand=T16\n9=wT25 . . . . . . .\n11=. . . wC4 . bC50 . .\n12=. . . bC7 . . . ."

RITH_TEST (flags_the_winning_move_on_either_turn)
{
  g_autoptr (RithGame) game = new_game ("", NEARLY_WON);
  g_autoptr (RithProgressions) model = white_in (game);

  ck_assert_int_eq (rith_progressions_get_threat (model), RITH_REASON_MAGNA);
  rith_assert_takes (rith_move_to_string (rith_progressions_get_winning_move (model)), "d11-d12");

  ck_assert (rith_game_play_notation (game, "a1-a2", NULL));
  rith_progressions_update (model, rith_game_get_rules (game), rith_game_get_position (game), TRUE);
  ck_assert_int_eq (rith_progressions_get_threat (model), RITH_REASON_MAGNA);
  rith_progressions_update (model, rith_game_get_rules (game), rith_game_get_position (game),
                            FALSE);
  ck_assert_ptr_null (rith_progressions_get_winning_move (model));
}

RITH_TEST (supposes_a_move)
{
  g_autoptr (RithGame) game = new_game ("", NEARLY_WON);
  g_autoptr (RithProgressions) model = white_in (game);
  g_autoptr (RithProgressions) win =
      rith_progressions_suppose_move (model, rith_progressions_get_winning_move (model));
  g_autoptr (RithProgressions) idle = rith_progressions_suppose_move (model, &(RithMove){ 0, 1 });

  ck_assert_int_eq (rith_progressions_get_victory (win), RITH_REASON_MAGNA);
  rith_assert_takes (spell (rith_progressions_get_held (win)), "7 16 25: Victoria magna: it wins");
  rith_assert_takes (spell (rith_progressions_get_near (idle)), "");
  ck_assert_ptr_null (rith_progressions_suppose_move (model, &(RithMove){ 0, 77 }));
}

RITH_TEST (supposes_a_capture)
{
  g_autoptr (RithGame) game =
      new_game ("victories=magna;bonis", CORNERS "white-hand=C3\n12=bC5 bC7 . . . . . .");
  g_autoptr (RithProgressions) model = white_in (game);
  g_autoptr (RithProgressions) gains =
      rith_progressions_suppose_capture (model, rith_square_parse ("a12"));
  g_autoptr (RithVictoryProgress) progress =
      g_list_model_get_item (rith_progressions_get_goals (gains), 0);

  rith_assert_takes (spell (rith_progressions_get_near (gains)), "3 5 7: Capture the 7");
  ck_assert_str_eq (rith_victory_progress_get_figures (progress), "sum 8 of 400");
  ck_assert_ptr_null (rith_progressions_suppose_capture (model, rith_square_parse ("a1")));
  ck_assert_ptr_null (rith_progressions_suppose_capture (model, RITH_NO_SQUARE));
}

RITH_TEST (shows_the_best_set_for_a_minor_victory)
{
  g_autoptr (RithGame) game = new_game ("victories=liteque\ntarget-pieces=2\ntarget-digits=5",
                                        CORNERS "white-hand=C3 S120 T80 T100");
  g_autoptr (RithProgressions) model = white_in (game);
  g_autoptr (RithVictoryProgress) progress =
      g_list_model_get_item (rith_progressions_get_goals (model), 0);

  ck_assert_str_eq (rith_victory_progress_get_figures (progress),
                    "2 of 2 pieces · sum 200 of 400 · 5 of at most 5 digits");
  ck_assert_double_eq (rith_victory_progress_get_fraction (progress), 0.5);
  ck_assert_uint_eq (rith_victory_progress_get_piece (progress, 0)->value, 80);
  ck_assert_uint_eq (rith_victory_progress_get_piece (progress, 1)->value, 120);
}

RITH_TEST (lists_outlive_the_model)
{
  g_autoptr (RithGame) game = new_game ("", NEARLY_WON);
  RithProgressions *model = white_in (game);
  g_autoptr (GListModel) near = g_object_ref (rith_progressions_get_near (model));
  g_autoptr (RithProgression) first = NULL;

  g_object_unref (model);
  first = g_list_model_get_item (near, 0);
  ck_assert_uint_eq (rith_progression_get_missing (first), 7);
  ck_assert_int_eq (rith_progression_get_piece (first, 1)->side, RITH_BLACK);
  ck_assert_uint_eq (rith_set_size (*rith_progression_get_marked (first)), 3);
  ck_assert_ptr_null (g_list_model_get_item (near, 99));
}
