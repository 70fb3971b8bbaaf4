/* The model as the window sees it: properties, signals and lists. */

#include "support/rith-test.h"

#include "rules/rith-error.h"
#include "rules/rith-notation.h"

/* White's first move captures by assault, and its second wins. */
#define SHORT_PIECES "c4:wC4 c9:bT12 a8:wT6 h16:bC7 hand:wC9*"
#define SHORT_MOVES "c4-c5 h16-h15 a8-a11"

static void
log_changed (RithGame *game, GString *log)
{
  g_string_append_printf (log, "changed to %u; ", rith_game_get_current (game));
}

static void
log_moved (RithGame *game, RithTurn *turn, GString *log)
{
  g_string_append_printf (log, "moved %u; ", rith_turn_get_number (turn));
}

static void
log_items (GListModel *list, guint position, guint removed, guint added, GString *log)
{
  g_string_append_printf (log, "at %u -%u +%u; ", position, removed, added);
}

static void
log_notify (GObject *object, GParamSpec *pspec, GString *log)
{
  g_string_append_printf (log, "%s; ", pspec->name);
}

#define check_log(log, expected)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    ck_assert_str_eq ((log)->str, expected);                                                       \
    g_string_truncate (log, 0);                                                                    \
  }                                                                                                \
  G_STMT_END

static void
watch (RithGame *game, GString *log)
{
  g_signal_connect (game, "changed", G_CALLBACK (log_changed), log);
  g_signal_connect (game, "moved", G_CALLBACK (log_moved), log);
  g_signal_connect (rith_game_get_turns (game), "items-changed", G_CALLBACK (log_items), log);
}

RITH_TEST (a_new_move_replaces_the_undone_ones)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12");

  watch (game, log);
  rith_test_play (game, "d4-d5");
  check_log (log, "at 2 -0 +1; changed to 3; moved 3; ");
  rith_game_undo (game);
  rith_game_redo (game);
  rith_game_set_current (game, 1);
  check_log (log, "changed to 2; changed to 3; changed to 1; ");
  rith_test_play (game, "d13-d12");
  check_log (log, "at 1 -2 +1; changed to 2; moved 2; ");
  ck_assert (!rith_game_get_can_redo (game));
}

RITH_TEST (what_cannot_be_done_changes_nothing)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");
  g_autoptr (GError) error = NULL;
  RithMove too_far = { .from = rith_square_parse ("c4"), .to = rith_square_parse ("c6") };

  watch (game, log);
  rith_game_undo (game);
  rith_game_redo (game);
  rith_game_set_current (game, 99);
  ck_assert (!rith_game_play (game, &too_far, &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_ILLEGAL));
  check_log (log, "");
}

static char *
describe_properties (RithGame *game)
{
  gboolean can_undo, can_redo;
  RithResult result;
  RithReason reason;
  RithSide side;
  guint current;

  g_object_get (game, "current", &current, "side-to-move", &side, "result", &result, "reason",
                &reason, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  return g_strdup_printf ("%u, %s moves, %s %s%s%s", current, rith_side_key (side),
                          rith_result_key (result), rith_reason_key (reason),
                          can_undo ? ", undo" : "", can_redo ? ", redo" : "");
}

RITH_TEST (the_properties_follow_the_position)
{
  static const char *const names[] = { "current", "side-to-move", "result",
                                       "reason",  "can-undo",     "can-redo" };
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RithGame) game = rith_test_game ("", SHORT_PIECES, SHORT_MOVES);

  rith_assert_takes (describe_properties (game), "3, black moves, white magna, undo");
  g_signal_connect (game, "notify", G_CALLBACK (log_notify), log);
  g_object_set (game, "current", 0, NULL);
  rith_assert_takes (describe_properties (game), "0, white moves, ongoing none, redo");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    rith_assert_contains (log->str, names[i]);
}

RITH_TEST (details_notify_only_when_they_change)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");

  g_signal_connect (game, "notify", G_CALLBACK (log_notify), log);
  for (guint round = 0; round < 2; round++)
    {
      g_object_set (game, "black", "Ada", NULL);
      g_object_set (game, "white-level", 2, NULL);
      g_object_set (game, "date", "2024-12-31", NULL);
      g_object_set (game, "name", "A game", NULL);
      g_object_set (game, "description", NULL, NULL);
    }
  check_log (log, "black; white-level; date; name; ");
  ck_assert_str_eq (rith_game_get_player (game, RITH_BLACK), "Ada");
  ck_assert_str_eq (rith_game_get_player (game, RITH_WHITE), "");
  ck_assert_uint_eq (rith_game_get_level (game, RITH_WHITE), 2);
}

RITH_TEST (a_game_that_is_over_takes_no_move_and_no_other_ending)
{
  g_autoptr (RithGame) game = rith_test_game ("", SHORT_PIECES, SHORT_MOVES);
  g_auto (GStrv) moves = rith_game_list_moves (game);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (moves[0]);
  ck_assert (!rith_game_play_notation (game, "h15-h14", &error));
  ck_assert_str_eq (error->message, "The game is over");
  rith_game_declare_end (game, RITH_ENDING_WHITE_RESIGNED);
  ck_assert_int_eq (rith_game_get_outcome (game)->result, RITH_RESULT_WHITE);
}

RITH_TEST (a_declared_end_is_undone_before_any_move)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12");

  rith_game_undo (game);
  rith_game_declare_end (game, RITH_ENDING_WHITE_RESIGNED);
  rith_assert_takes (describe_properties (game), "1, black moves, black resignation, undo");
  rith_game_undo (game);
  rith_assert_takes (describe_properties (game), "1, black moves, ongoing none, undo");

  rith_game_declare_end (game, RITH_ENDING_AGREEMENT);
  rith_game_set_current (game, 0);
  rith_assert_takes (describe_properties (game), "0, white moves, ongoing none, redo");
  rith_game_redo (game);
  rith_assert_takes (describe_properties (game), "1, black moves, draw agreement, undo");

  rith_game_set_current (game, 0);
  rith_test_play (game, "d4-d5");
  ck_assert (!rith_game_is_over (game));
}

RITH_TEST (undo_forgets_repetitions_and_quiet_moves)
{
  g_autoptr (RithGame) game = rith_test_game ("quiet-limit=8", NULL, "c4-c5 c13-c12 c5-c4 c12-c13");

  rith_game_set_current (game, 0);
  rith_test_play (game, "c4-c5 c13-c12 c5-c4 c12-c13");
  ck_assert (!rith_game_is_over (game));
  ck_assert_uint_eq (rith_line_get_quiet_moves (rith_game_get_line (game)), 4);
}

RITH_TEST (playing_on_is_a_copy_without_victories)
{
  g_autoptr (RithGame) game = rith_test_game ("", SHORT_PIECES, SHORT_MOVES);
  g_autoptr (RithGame) copy = rith_game_play_on (game);

  ck_assert_uint_eq (rith_game_get_rules (copy)->victories, 0);
  rith_test_play (copy, "h15-h14 c5-c6");
  rith_assert_takes (describe_properties (copy), "5, black moves, ongoing none, undo");
  ck_assert (rith_game_is_over (game));
}

RITH_TEST (a_turn_tells_its_move_and_captures)
{
  g_autoptr (RithGame) game = rith_test_game ("", "c9:bC3 c5:wC9 h1:wC2 turn:black", "c9-c8 h1-h2");
  g_autoptr (RithTurn) turn = g_list_model_get_item (rith_game_get_turns (game), 1);
  g_autofree char *notation = NULL;
  RithSide side;
  guint number;

  g_object_get (turn, "number", &number, "side", &side, "notation", &notation, NULL);
  ck_assert_uint_eq (number, 2);
  ck_assert_int_eq (side, RITH_WHITE);
  ck_assert_str_eq (notation, "h1-h2");
  ck_assert_ptr_null (rith_game_get_turn (game, 0));
  ck_assert_ptr_null (rith_game_get_turn (game, 3));

  rith_test_play (game, "c8-c9");
  rith_assert_takes (rith_turn_dup_captures (rith_game_get_turn (game, 3)), "Assault 3 × 3 = 9");
}

static char *
describe_tray (RithTray *tray)
{
  GString *text = g_string_new (NULL);
  guint count, sum, digits;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (tray)); i++)
    {
      g_autoptr (RithTrayItem) item = g_list_model_get_item (G_LIST_MODEL (tray), i);
      g_autofree char *piece = rith_piece_to_string (rith_tray_item_get_piece (item));

      g_string_append_printf (text, "%s%s ", piece,
                              rith_square_name (rith_tray_item_get_square (item)));
    }
  g_object_get (tray, "count", &count, "sum", &sum, "digits", &digits, NULL);
  g_string_append_printf (text, "count %u sum %u digits %u", count, sum, digits);
  return g_string_free (text, FALSE);
}

RITH_TEST (a_tray_follows_captures_and_undo)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RithGame) game = rith_test_game ("", SHORT_PIECES, "");
  RithTray *tray = rith_game_get_tray (game, RITH_WHITE);

  g_signal_connect (tray, "items-changed", G_CALLBACK (log_items), log);
  g_signal_connect (tray, "notify::sum", G_CALLBACK (log_notify), log);
  rith_test_play (game, "c4-c5 h16-h15");
  check_log (log, "at 1 -0 +1; sum; ");
  rith_assert_takes (describe_tray (tray), "C9* T12* count 2 sum 21 digits 3");
  rith_assert_takes (describe_tray (rith_game_get_tray (game, RITH_BLACK)),
                     "count 0 sum 0 digits 0");

  rith_game_set_current (game, 0);
  check_log (log, "at 1 -1 +0; sum; ");
  rith_assert_takes (describe_tray (tray), "C9* count 1 sum 9 digits 1");
}

RITH_TEST (a_tray_lists_the_hand_but_counts_the_prisoners)
{
  g_autoptr (RithGame) game =
      rith_test_game ("prisoners=turned", "c4:wT16* hand:wC2 hand:wS120*", "");

  rith_assert_takes (describe_tray (rith_game_get_tray (game, RITH_WHITE)),
                     "C2 T16*c4 S120* count 2 sum 136 digits 5");
  rith_assert_takes (rith_tray_dup_summary (rith_game_get_tray (game, RITH_WHITE)),
                     "2 captured · sum 136 · 5 digits · 1 of its own");
  rith_assert_takes (rith_tray_dup_summary (rith_game_get_tray (game, RITH_BLACK)),
                     "Nothing captured yet");
}

RITH_TEST (the_standard_armies_are_those_of_the_formulas)
{
  const RithPosition *start = rith_variant_get_start (rith_variant_get_standard ());
  RithTally white =
      rith_tally_pieces (start, rith_position_ids_on (start, start->occupied[RITH_WHITE]));
  RithTally black =
      rith_tally_pieces (start, rith_position_ids_on (start, start->occupied[RITH_BLACK]));

  ck_assert (white.count == 24 && black.count == 24);
  ck_assert_uint_eq (white.sum, 1312);
  ck_assert_uint_eq (black.sum, 1752);
}

RITH_TEST (every_variant_file_is_built_in)
{
  g_autofree char *path = rith_test_data_path ("../../data/variants");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  for (; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *id = g_strndup (name, strcspn (name, "."));
      RithVariant *variant = rith_variant_find_built_in (id);

      ck_assert_msg (variant != NULL, "%s is not built in", id);
      ck_assert_str_ne (rith_document_get_description (RITH_DOCUMENT (variant)), "");
    }
  ck_assert_uint_eq (g_list_model_get_n_items (rith_variant_list_built_in ()), count);
  ck_assert_ptr_null (rith_variant_find_built_in ("chess"));
}

RITH_TEST (changing_an_option_makes_another_variant)
{
  RithVariant *standard = rith_variant_get_standard ();
  g_autoptr (RithVariant) custom = rith_variant_with_option (standard, "siege", "off", NULL);

  ck_assert_ptr_null (rith_variant_get_id (custom));
  rith_assert_takes (rith_variant_dup_option (custom, "siege"), "off");
  rith_assert_takes (rith_variant_dup_option (standard, "siege"), "orthogonal");
  ck_assert_ptr_null (rith_variant_with_option (standard, "siege", "maybe", NULL));
  ck_assert_ptr_null (rith_variant_with_option (standard, "castling", "true", NULL));
}

RITH_TEST (a_layout_is_played_under_the_chosen_variant)
{
  RithPosition position = rith_test_position ("a1:wP91=9 h16:bC3");
  g_autoptr (RithLayout) layout = rith_layout_new ("Two", &position, FALSE);
  g_autoptr (RithGame) game =
      rith_game_new_from_document (RITH_DOCUMENT (layout), rith_variant_find_built_in ("modern"));

  ck_assert_int_eq (rith_game_get_position (game)->turn, RITH_BLACK);
  rith_assert_takes (rith_test_list_pieces (rith_game_get_position (game)), "a1:wP91 h16:bC3");
}

RITH_TEST (a_variant_is_written_with_the_layout_that_was_chosen_for_it)
{
  RithVariant *modern = rith_variant_find_built_in ("modern");
  g_autoptr (RithLayout) layout =
      rith_layout_new_from_position_text ("1=wC2 . . . . . . bC3", NULL);
  g_autoptr (RithVariant) variant = rith_variant_with_layout (modern, layout);
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (variant));
  g_autoptr (RithDocument) read = rith_document_new_from_text (text, -1, NULL);
  g_autoptr (RithGame) theirs = rith_game_new (RITH_VARIANT (read), NULL);
  g_autoptr (RithGame) mine = rith_game_new (modern, layout);

  ck_assert (rith_rules_equal (rith_game_get_rules (theirs), rith_game_get_rules (mine)));
  ck_assert (rith_position_equal (rith_game_get_start (theirs), rith_game_get_start (mine)));
}
