/* Reading .rith files: as people type them, when they are wrong, and at the limits. */

#include "support/rith-test.h"

#include "rules/rith-error.h"

#define CLEAN_RULES "[Rules]\nsiege-edges=true\nvictories=corpore;magna\n"
#define CLEAN_POSITION                                                                             \
  "[Position]\nturn=white\n12=. . bC9 . . . . bP190=25\n5=. . wT16 . . . wP(C1+T9+S36) "           \
  ".\nwhite-hand=C3* T12*\n"
#define CLEAN_GAME "[Game]\nwhite=Ada\nmoves=c5-c8 h12-h9=36 g5-g6=1\n"
#define CLEAN CLEAN_RULES CLEAN_POSITION CLEAN_GAME

static void
check_refused (const char *text, gssize length, RithError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_document_new_from_text (text, length, &error));
  rith_assert_contains (error->message, words);
  ck_assert_msg (g_error_matches (error, RITH_ERROR, (int) code), "%s", error->message);
  ck_assert (g_utf8_validate (error->message, -1, NULL));
  ck_assert_uint_lt (strlen (error->message), 400);
}

RITH_TEST (reads_rules_position_and_moves)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (CLEAN);
  const RithRules *rules = rith_game_get_rules (game);

  ck_assert (rules->siege_edges);
  ck_assert_uint_eq (rules->victories, 1U << RITH_REASON_CORPORE | 1U << RITH_REASON_MAGNA);
  ck_assert_int_eq (rules->steps[RITH_TRIANGLE], 3);
  ck_assert_str_eq (rith_game_get_player (game, RITH_WHITE), "Ada");
  rith_assert_takes (rith_test_list_pieces (rith_game_get_position (game)),
                     "g6:wP(C1+T9+S36)=1 c8:wT16 h9:bP190=36 c12:bC9 hand:wC3* hand:wT12*");
}

static const char *const typed[] = {
  "\xef\xbb\xbf" CLEAN,
  "\n\n" CLEAN "\n   \n",
  CLEAN_GAME CLEAN_POSITION CLEAN_RULES,
  "[Rules]\rsiege-edges=true\rvictories=corpore;magna\r" CLEAN_POSITION CLEAN_GAME,
  "[Rithmomachia]\nversion=1\nkind=GAME\n" CLEAN,
  "\u200e[Rules\u00a0]\u3000\nsiege\u2011edges\u2009=\u202ftr\u00adue\nvictories="
  "corpore\u2003magna\n"
  "[Position]\n12=–\u00a0– bC9 . . . . bP190=25\n5=. . wT\u200b16 . . . wP(C1+T9+S36) .\n"
  "white-hand=C3*\u00a0T12*\n[Game]\nwhite=\u00a0Ada\u200b\nmoves=c5–c8 h12×h9=36 g5\u2212g6=1",
  CLEAN_RULES CLEAN_POSITION "[Game]\nmoves=\n1. c5-c8\n\n1... h12-\nh9=36\ng5-g6=1\nwhite=Ada",
  "[rules]\r\nSiege-Edges=TRUE\r\nVICTORIES=Magna, Corpore\r\n" CLEAN_POSITION CLEAN_GAME,
  "  [ Rules ] \n\tsiege-edges = true \nvictories = corpore;magna;\nvariant = "
  "Standard\n" CLEAN_POSITION CLEAN_GAME,
  CLEAN_RULES "[POSITION]\n5=-,-,W16t,-,-,-,wp(s36 + 1c + t9),-\n12=.\t.\tbR9\t.  .;.;.;b190P=25\n"
              "3=. . . . . . . .\nwhite-hand=T12, 3C\nblack-hand=\n" CLEAN_GAME,
  CLEAN_RULES CLEAN_POSITION "[Game]\nwhite = Ada \nmoves=1. C5C8 h12xh9=36 2. g5-g6",
  CLEAN_RULES CLEAN_POSITION "[Game]\nwhite=Ada\ndate=\nmoves=1.c5-c8, 1...h12-h9=36; 2.g5g6=1;\n",
};

RITH_TEST_EACH (a_file_as_people_type_it_is_the_same_game, typed)
{
  g_autoptr (RithDocument) clean = rith_test_document (CLEAN);
  g_autoptr (RithDocument) other = rith_test_document (typed[_i]);
  g_autofree char *expected = rith_document_to_text (clean);

  rith_assert_takes (rith_document_to_text (other), expected);
}

static const struct
{
  const char *text, *type;
} kinds[] = {
  { "[Rules]", "RithVariant" },
  { "[Position]", "RithLayout" },
  { "[Game]", "RithGame" },
  { "[Rithmomachia]", "RithGame" },
  { "[Rules]\n[Position]", "RithGame" },
  { "[Rithmomachia]\nkind=game\n[Position]", "RithGame" },
  { "[Rithmomachia]\nkind=variant\n[Rules]\n[Position]", "RithVariant" },
  { "[Rithmomachia]\nkind=layout", "RithLayout" },
};

RITH_TEST_EACH (the_kind_follows_from_the_groups, kinds)
{
  g_autoptr (RithDocument) document = rith_test_document (kinds[_i].text);

  ck_assert_str_eq (G_OBJECT_TYPE_NAME (document), kinds[_i].type);
}

RITH_TEST (what_is_left_out_comes_from_the_variant)
{
  g_autoptr (RithGame) bare = rith_test_game_from_text ("[Rules]\nvariant=modern\n[Game]");
  g_autoptr (RithGame) placed = rith_test_game_from_text ("[Rules]\nvariant=modern\n"
                                                          "[Position]\n1=wC2 . . . . . . bC3");

  ck_assert (rith_position_equal (rith_game_get_start (bare),
                                  rith_variant_get_start (rith_variant_find_built_in ("modern"))));
  ck_assert (rith_game_get_rules (placed)->flights);
  ck_assert_int_eq (rith_game_get_start (placed)->turn, RITH_BLACK);
}

RITH_TEST (a_declared_end_gives_way_to_the_moves)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (
      "[Position]\n1=wC2 bC3 . . . . . .\n[Game]\nmoves=a1-b1\nended=white-resigned");

  ck_assert_int_eq (rith_game_get_outcome (game)->result, RITH_RESULT_WHITE);
  ck_assert_int_eq (rith_game_get_outcome (game)->reason, RITH_REASON_BLOCKED);
}

static const char *const dates[] = { "2024", "2024-12", "2024-12-31", "2024-12-31T09:30",
                                     "2024-12-31T09:30:05+01:00" };

RITH_TEST_EACH (a_date_is_kept_as_written, dates)
{
  g_autofree char *text = g_strconcat ("[Game]\ndate=", dates[_i], NULL);
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  ck_assert_str_eq (rith_game_get_date (game), dates[_i]);
}

static const struct
{
  const char *text;
  const char *words;
  RithError code;
} mistakes[] = {
  { "", "not a Rithmomachia file" },
  { "[Desktop Entry]\nName=Chess", "not a Rithmomachia file" },
  { "[X-Notes]\na=1", "not a Rithmomachia file" },
  { "[Game]\nwhite=Bo\xeb"
    "ce",
    "Line 2 is not UTF-8" },
  { "My game\nwhite = Ada\n[Game]", "Line 2, “white = Ada”: This line comes before any group" },
  { "1. c4-c5 c13-c12\n[Game]", "Line 1, “1. c4-c5 c13-c12”: This line comes before any group" },
  { "variant=modern\nc4-c5", "Line 1, “variant=modern”: This line comes before any group" },
  { "Dear Ada,\nno game today.", "not a Rithmomachia file" },
  { "{\"moves\": []}", "not a Rithmomachia file" },
  { "1. c4-c55 c13-c12\n2. a3-a6", "move 1, “c4-c55”: This is not a move" },
  { "[Position]\n[Status]\nresults=draw", "[Status], line 3, “results”: There is no such key" },
  { "[Game]\n[Rule]", "Line 2, “Rule”: There is no such group" },
  { "[Game]\r\n\r\n[Rule]", "Line 3, “Rule”" },
  { "[Game]\n[game]", "“game”: This group is repeated" },
  { "[Rules]\nsiege-edge=true", "[Rules], line 2, “siege-edge”: There is no such key" },
  { "[Game]\nsiege-edges=true", "[Game], line 2, “siege-edges”: There is no such key" },
  { "[Rules]\nsiege=off\nSIEGE=off", "line 3, “SIEGE”: This key is repeated" },
  { "[Game]\nwhite=Ada\nLovelace", "line 3, “Lovelace”: This line has no key" },
  { "[Game]\nmoves=c4-c5\ncurent=0", "[Game], line 3, “curent”: There is no such key" },
  { "[Game]\nmoves=c4-c5\nwhite=Ada\nc13-c12", "line 4, “c13-c12”: This line has no key" },
  { "[Game]\nmoves=c4-c5 {Open\nended=agreement", "This note is not closed" },
  { "[Rithmomachia]\nversion=3\n[Clock]\nwhite=5", "format version 3", RITH_ERROR_VERSION },
  { "[Rithmomachia]\nversion=one", "[Rithmomachia] version: “one” is not a whole number" },
  { "[Rithmomachia]\nkind=puzzle", "kind: “puzzle” is not one of: game, variant, layout" },
  { "[Rithmomachia]\nkind=layout\n[Rules]", "A layout has only a [Position] group" },
  { "[Rithmomachia]\nkind=variant\n[Game]", "A variant has no [Game] group" },
  { "[Rithmomachia]\nname=C:\\Games", "name: A backslash must be written twice" },
  { "[Rules]\nvariant=chess", "[Rules] variant: There is no built-in variant “chess”" },
  { "[Rules]\nflights=yes", "[Rules] flights: “yes” is not one of: false, true" },
  { "[Rules]\nsiege=",
    "[Rules] siege: “” is not one of: orthogonal, either, blockade, immobile, off" },
  { "[Rules]\nambush-lines=diagonal", "“diagonal” is not one of: orthogonal, both" },
  { "[Rules]\ncircle-steps=8", "circle-steps: “8” is not a whole number from 1 to 7" },
  { "[Rules]\ntarget-value-white=1,000", "“1,000” is not a whole number" },
  { "[Rules]\nvictories=magna;mayor", "victories: “mayor” is not one of" },
  { "[Rules]\nvictories=none;magna", "“none” cannot be listed with anything else" },
  { "[Rules]\nvictories=", "[Rules] victories: The list is empty; write “none”" },
  { "[Rules]\nambush-operations=none", "“none” is not one of: sum" },
  { "[Position]\nturn=red", "[Position] turn: “red” is not one of: white, black" },
  { "[Position]\n17=. . . . . . . .", "“17”: There is no such key" },
  { "[Position]\n3=. . . . . . .", "rank 3 has 7 cells, and needs 8" },
  { "[Position]\n3=. . . . . . . . wC2", "rank 3 has 9 cells, and needs 8" },
  { "[Position]\n3=. C2 . . . . . .", "rank 3, cell 2 (b3), “C2”: A cell is" },
  { "[Position]\n3=. . wQ2 . . . . .", "rank 3, cell 3 (c3), “wQ2”: This is not a piece" },
  { "[Position]\n3=wC1000 . . . . . . .", "from 1 to 999", RITH_ERROR_LIMIT },
  { "[Position]\n3=wP91* . . . . . . .", "on the board cannot be a prisoner", RITH_ERROR_LIMIT },
  { "[Position]\nblack-hand=C2 wC4", "[Position] black-hand, “wC4”: This is not a piece" },
  { "[Game]\nmoves=c4-c5 e5", "[Game] moves, move 2, “e5”: This is not a move" },
  { "[Game]\nmoves=1. c4-c5 c13-c11", "move 2, “c13-c11”: Circles move exactly 1 square",
    RITH_ERROR_ILLEGAL },
  { "[Rules]\nquiet-limit=1\n[Game]\nmoves=c4-c5 c13-c12", "move 2, “c13-c12”: The game is over",
    RITH_ERROR_ILLEGAL },
  { "[Game]\nmoves=c4-c5\ncurrent=2", "[Game] current: “2” is not a whole number from 0 to 1" },
  { "[Game]\nended=draw", "[Game] ended: “draw” is not one of" },
  { "[Game]\nwhite-level=6", "[Game] white-level: “6” is not a whole number" },
  { "[Game]\ndate=01/02/2024", "[Game] date: “01/02/2024” is not a date" },
  { "[Game]\ndate=2024-02-30", "is not a date" },
};

RITH_TEST_EACH (a_mistake_is_named_with_its_place, mistakes)
{
  check_refused (mistakes[_i].text, -1, mistakes[_i].code, mistakes[_i].words);
}

RITH_TEST (text_after_a_nul_is_not_dropped_in_silence)
{
  static const char text[] = "[Game]\nmoves=c4-c5\0 c13-c12";

  check_refused (text, sizeof text - 1, RITH_ERROR_INVALID, "Line 2");
}

static char *
repeat (const char *start, const char *item, guint count)
{
  GString *text = g_string_new (start);

  while (count-- > 0)
    g_string_append (text, item);
  return g_string_free (text, FALSE);
}

static const struct
{
  const char *start, *item;
  guint most;
  const char *words;
} limits[] = {
  { "[Position]\nwhite-hand=", "C2 ", 128, "at most 128 numbers" },
  { "[Position]\n1=wP91 . . . . . . .\nblack-hand=", "C2 ", 122, "at most 128 numbers" },
  { "[Position]\n1=wP91 . . . . . . .\nblack-hand=", "P(C1) ", 7, "at most 8 pyramids" },
  { "[Game]\n#", "#", RITH_MAX_FILE_SIZE - 8, "larger than 4 MiB" },
};

RITH_TEST_EACH (a_limit_can_be_reached_but_not_passed, limits)
{
  g_autofree char *most = repeat (limits[_i].start, limits[_i].item, limits[_i].most);
  g_autofree char *more = g_strconcat (most, limits[_i].item, NULL);

  g_object_unref (rith_test_document (most));
  check_refused (more, -1, RITH_ERROR_LIMIT, limits[_i].words);
}

/* Each circle walks round a ring. The rings' lengths have a least common multiple so great that no
 * position stands three times. */
static void
append_ring_move (GString *text, int first_rank, int width, int height, guint step)
{
  RithSquare square = rith_square_at (0, first_rank);
  const RithDirection ways[] = { RITH_EAST, RITH_NORTH, RITH_WEST, RITH_SOUTH };
  int left = (int) step % (2 * (width + height));

  for (guint i = 0; left >= 0; i++)
    {
      int length = i % 2 == 0 ? width : height;

      if (left < length)
        g_string_append_printf (text, "%s-%s ",
                                rith_square_name (rith_square_step (square, ways[i], left)),
                                rith_square_name (rith_square_step (square, ways[i], left + 1)));
      square = rith_square_step (square, ways[i], length);
      left -= length;
    }
}

static char *
write_long_game (guint n_moves)
{
  GString *text = g_string_new ("[Rules]\nvictories=none\nquiet-limit=0\n[Position]\n"
                                "1=wC997 . . . . . . .\n6=wC991 . . . . . . .\n"
                                "10=bC983 . . . . . . .\n[Game]\nmoves=");
  guint steps[2] = { 0 };

  for (guint i = 0; i < n_moves; i++)
    {
      guint slow = i / 2 % 22 == 0;

      if (i % 2 == 1)
        append_ring_move (text, 9, 7, 6, i / 2);
      else
        append_ring_move (text, slow ? 5 : 0, 7, slow ? 3 : 4, steps[slow]++);
    }
  return g_string_free (text, FALSE);
}

RITH_TEST (a_game_has_at_most_twenty_thousand_moves)
{
  g_autofree char *most = write_long_game (20000);
  g_autofree char *more = write_long_game (20001);
  g_autoptr (RithGame) game = rith_test_game_from_text (most);

  ck_assert_uint_eq (rith_game_get_current (game), 20000);
  check_refused (more, -1, RITH_ERROR_LIMIT, "at most 20000 moves");
}

RITH_TEST (a_side_line_can_be_as_long_as_a_game)
{
  g_autofree char *main_line = write_long_game (20000);
  g_autoptr (GString) text = g_string_new (main_line);
  g_autoptr (RithGame) game = NULL;
  g_autofree char *saved = NULL;

  g_string_replace (text, "moves=", "moves=* (", 1);
  g_string_overwrite (text, text->len - 1, ")");
  game = rith_test_game_from_text (text->str);
  saved = rith_document_to_text (RITH_DOCUMENT (game));
  ck_assert_uint_eq (rith_node_get_number (rith_node_get_last (rith_game_get_root (game))), 20000);
  ck_assert (strstr (saved, strstr (text->str, "moves=")) != NULL);
}

RITH_TEST (a_message_quotes_only_the_start_of_a_long_mistake)
{
  g_autofree char *text = repeat ("[Game]\nmoves=", "ñ", 100000);

  check_refused (text, -1, RITH_ERROR_INVALID, "ñ…”: This is not a move");
}

/* Whatever is left is refused with a message, or else saves and loads as itself. */
RITH_TEST (a_file_cut_short_anywhere_does_no_harm)
{
  g_autofree char *whole = rith_test_read_data ("version-2/game.rith");

  for (gssize length = 0; whole[length] != '\0'; length++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RithDocument) document = rith_document_new_from_text (whole, length, &error);
      g_autofree char *text = document != NULL ? rith_document_to_text (document) : NULL;
      g_autoptr (RithDocument) again = text != NULL ? rith_test_document (text) : NULL;

      ck_assert ((document == NULL) == (error != NULL));
      if (again != NULL)
        rith_assert_takes (rith_document_to_text (again), text);
    }
}

RITH_TEST (a_pasted_position_needs_no_group_line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithLayout) layout =
      rith_layout_new_from_position_text ("\n1=wC2 . . . . . . bC3\n", &error);

  rith_assert_no_error (error);
  ck_assert (!rith_layout_get_sets_turn (layout));
  rith_assert_takes (rith_layout_to_position_text (layout), "[Position]\n1=wC2 . . . . . . bC3\n");
  ck_assert_ptr_null (rith_layout_new_from_position_text ("[Rules]\nsiege=off", &error));
  rith_assert_contains (error->message, "no position");
}
