/* Notes, judgements, marks and side lines in a file's `moves`. */

#include "support/rith-test.h"

#include "model/format/rith-movetext.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "support/rith-test-trees.h"

static RithGame *
read_moves (const char *moves)
{
  g_autofree char *text = g_strconcat ("[Game]\nmoves=", moves, NULL);

  return rith_test_game_from_text (text);
}

static void
check_refused (const char *moves, RithError code, const char *words)
{
  g_autofree char *text = g_strconcat ("[Game]\nmoves=", moves, NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_document_new_from_text (text, -1, &error));
  rith_assert_contains (error->message, words);
  ck_assert_msg (g_error_matches (error, RITH_ERROR, (int) code), "%s", error->message);
}

static void
check_round_trip (RithGame *game)
{
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (game));
  g_autoptr (RithGame) loaded = rith_test_game_from_text (text);

  rith_test_assert_same_tree (game, loaded);
  rith_assert_takes (rith_document_to_text (RITH_DOCUMENT (loaded)), text);
}

static char *
dup_move (RithNode *node)
{
  return rith_turn_dup_notation (rith_node_get_turn (node));
}

RITH_TEST (reads_each_part_onto_its_move)
{
  g_autoptr (RithGame) game =
      read_moves ("{A quiet start.} c4-c5 f13-f12 a3-a6! {Heads north. [%cal Ga6a9] [%csl Rb13] "
                  "[%clk 1:04:58.5] [%eval +1]} ({Or:} h3-h6 {Also good.} g14-g11) b14-b11?");
  const RithAnnotation *third = rith_node_get_annotation (rith_game_get_node (game, 3));
  RithNode *side = rith_node_get_child (rith_game_get_node (game, 2), 1);

  ck_assert_uint_eq (rith_game_get_current (game), 4);
  ck_assert_str_eq (rith_node_get_note (rith_game_get_root (game)), "A quiet start.");
  ck_assert_str_eq (third->note, "Heads north.");
  ck_assert_int_eq (third->judgement, RITH_JUDGEMENT_GOOD);
  ck_assert_int_eq (third->clock, 3898500);
  ck_assert_str_eq (third->commands, "[%eval +1]");
  ck_assert_uint_eq (third->n_marks, 2);
  ck_assert_int_eq (third->marks[0].color, RITH_MARK_COLOR_GREEN);
  ck_assert_int_eq (third->marks[0].from, rith_square_parse ("a6"));
  ck_assert_int_eq (third->marks[0].to, rith_square_parse ("a9"));
  ck_assert_int_eq (third->marks[1].color, RITH_MARK_COLOR_RED);
  ck_assert_int_eq (third->marks[1].to, rith_square_parse ("b13"));
  ck_assert_int_eq (rith_node_get_judgement (rith_game_get_end (game)), RITH_JUDGEMENT_MISTAKE);

  rith_assert_takes (dup_move (side), "h3-h6");
  rith_assert_takes (dup_move (rith_node_get_child (side, 0)), "g14-g11");
  ck_assert_str_eq (rith_node_get_note (side), "Also good.");
  ck_assert_str_eq (rith_node_get_annotation (side)->line_note, "Or:");
}

/* Without a second text, the first is how the program writes it. */
static const struct
{
  const char *typed, *written;
} spellings[] = {
  { "" },
  { "{Only a note}" },
  { "* (c4-c5) (c4-c5 f13-f12)" },
  { "c4-c5 * (f13-f12)" },
  { "c4-c5 (c4-c5) (a3-a6 f13-f12 (b14-b11 a6-a9)) f13-f12" },
  { "c4-c5!! f13-f12?? a3-a6!? b14-b11?!" },
  { "c4-c5 {[%linenote Once a side line \\] here]}" },
  { "c4-c5 {\\s\\{a\\} \\[%cal] #1 \\\\ \\n\\s}" },
  { "c4-c5 {[%cal Ga6a9,Rb2b6] [%csl Yb13,Bh1] [%cal Ba1a2] [%clk 0:04:58]}" },
  { "c4-c5 {A – b × c ½…\u00a0👩\u200d🔬}" },
  { "c4-c5{one}{ two [%x 1] three }", "c4-c5 {one two three [%x 1]}" },
  { "c4-c5 (a3-a6) {late}", "c4-c5 {late} (a3-a6)" },
  { "c4-c5 (a3-a6 (h3-h6) f13-f12)", "c4-c5 (a3-a6 f13-f12) (h3-h6)" },
  { "c4-c5 {50[% sure} {}", "c4-c5 {50\\[% sure}" },
  { "c4-c5 {[%CAL ga6a9, rB2b6]}", "c4-c5 {[%cal Ga6a9,Rb2b6]}" },
  { "c4-c5 ! f13-f12 $6 1-0 {Won}", "c4-c5! f13-f12?! {Won}" },
  { "1. c4-c5 (1. a3-a6 1... f13-f12) 1... f13-f12 0-1", "c4-c5 (a3-a6 f13-f12) f13-f12" },
  { "1) c4-c5 (2) f13-f12 [3] a3-a6 4: b14-b11 1/2-1/2", "c4-c5 f13-f12 a3-a6 b14-b11" },
  { "1.- c4-c5 1…f13-f12 2 a3-a6 2.º b14-b11. ½–½", "c4-c5 f13-f12 a3-a6 b14-b11" },
  { "c4 – c5 f13 × f12 a3—a6 b14\u2212b11 1 – 0", "c4-c5 f13-f12 a3-a6 b14-b11" },
};

RITH_TEST_EACH (is_written_in_one_way, spellings)
{
  g_autoptr (RithGame) game = read_moves (spellings[_i].typed);

  rith_assert_takes (rith_movetext_write (game),
                     spellings[_i].written != NULL ? spellings[_i].written : spellings[_i].typed);
  ck_assert (!rith_game_is_over (game));
}

RITH_TEST (a_line_keeps_its_note_as_the_main_line)
{
  g_autoptr (RithGame) game = read_moves ("c4-c5 ({Bolder} a3-a6)");

  ck_assert (
      rith_game_set_main_line (game, rith_node_get_child (rith_game_get_root (game), 1), NULL));
  rith_assert_takes (rith_movetext_write (game), "a3-a6 {[%linenote Bolder]} (c4-c5)");
}

RITH_TEST (a_side_line_has_its_own_past)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (
      "[Rules]\nquiet-limit=2\n[Game]\nmoves=c4-c5 (a3-a6 f13-f12) (h3-h6 f13-f12)");

  ck_assert (!rith_game_is_over (game));
  check_round_trip (game);
}

static const struct
{
  const char *moves, *words;
  RithError code;
} mistakes[] = {
  { "c4-c5 (h3-h6) f13-f12 (b14-b11 a3-a6 (a3-a5))",
    "[Game] moves, side line 3, “(a3-a5”, move 3, “a3-a5”: Triangles move", RITH_ERROR_ILLEGAL },
  { "c4-c5 (h3-h6 f13-f12 e5)", "side line 1, “(h3-h6 f13-f12 e5”, move 3, “e5”: This is not" },
  { "c4-c5 (h3-h6) c4-c5", "[Game] moves, move 2, “c4-c5”", RITH_ERROR_ILLEGAL },
  { "c4-c5 {Open", "move 1, “{Open”: This note is not closed" },
  { "c4-c5 {Open\\}", "This note is not closed" },
  { "c4-c5 }", "move 2, “}”: This is not a move" },
  { "c4-c5 (h3-h6", "side line 1, “(h3-h6”, move 1, “h3-h6”: This side line is not closed" },
  { "c4-c5 )", "“)”: This bracket closes no side line" },
  { "c4-c5 ({Why?})", "A side line needs a move" },
  { "(c4-c5)", "A side line comes after the move that it replaces" },
  { "c4-c5 (* (h3-h6))", "A side line comes after the move that it replaces" },
  { "c4-c5 1-0 f13-f12", "move 2, “f13-f12”: No move can come after the result" },
  { "c4-c5!!!", "move 1, “!!!”: A move takes one judgement" },
  { "c4-c5! ?", "A move takes one judgement" },
  { "! c4-c5", "A move takes one judgement" },
  { "c4-c5 {C:\\Games}", "move 1, “{C:\\Games}”: A backslash must be written twice" },
  { "c4-c5 {[%cal Ga6]}", "A mark is G, R, Y or B" },
  { "c4-c5 {[%csl Pa6]}", "A mark is G, R, Y or B" },
  { "c4-c5 {[%csl Ra17]}", "A mark is G, R, Y or B" },
  { "c4-c5 {[%clk 4:58]}", "A clock reading is written like 0:04:58" },
  { "c4-c5 {[%clk 0:04:nan]}", "A clock reading" },
};

RITH_TEST_EACH (a_mistake_is_named_with_its_line_and_move, mistakes)
{
  check_refused (mistakes[_i].moves, mistakes[_i].code, mistakes[_i].words);
}

static const struct
{
  const char *start, *opening, *closing, *end;
  guint most;
  const char *words;
} limits[] = {
  { "c4-c5 {", "ñ", "", "} f13-f12", RITH_MAX_NOTE_LENGTH, "ñ…”: A note has at most 10000" },
  { "c4-c5 ({", "\\n", "", "} c4-c5)", RITH_MAX_NOTE_LENGTH, "A note has at most 10000" },
  { "c4-c5 {[%csl ", "Ga1,", "", "]}", RITH_MAX_MARKS, "at most 1000 marks" },
  { "c4-c5 ", "(c4-c5 ", ")", "", RITH_MAX_NESTING, "nest at most 100 deep" },
  { "c4-c5 ", "(c4-c5)", "", "", RITH_MAX_GAME_MOVES - 1, "at most 20000 moves" },
};

static char *
write_at_limit (int row, guint count)
{
  GString *text = g_string_new (limits[row].start);

  for (guint i = 0; i < 2 * count; i++)
    g_string_append (text, i < count ? limits[row].opening : limits[row].closing);
  return g_string_free (g_string_append (text, limits[row].end), FALSE);
}

RITH_TEST_EACH (a_limit_can_be_reached_but_not_passed, limits)
{
  g_autofree char *most = write_at_limit (_i, limits[_i].most);
  g_autofree char *more = write_at_limit (_i, limits[_i].most + 1);

  g_object_unref (read_moves (most));
  check_refused (more, RITH_ERROR_LIMIT, limits[_i].words);
}

static char *
make_awkward_text (GRand *rand)
{
  static const char *const parts[] = {
    "{",      "}",      "[%",   "[",   "%",     "]",  "[%cal Ga1a2]", "\\", "\\n",    "\n",
    "\r",     "\t",     "\f",   "\v",  " ",     "  ", "\n[Game]\n",   "#",  "=",      "(",
    ")",      "!?",     "*",    "1-0", "c4-c5", "s",  "ñ数",          "–",  "\u00a0", "\u200b",
    "\u2028", "\ufeff", "\x01", ";",
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, -3, 7); n > 0; n--)
    g_string_append (text, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);
  return g_string_free (text, FALSE);
}

static void
annotate_at_random (RithGame *game, RithNode *node, GRand *rand)
{
  static const char *const commands[] = { "", "", "[%eval -0.5]", "[%a] [%b c\\] \\} {d]" };
  g_autofree char *note = make_awkward_text (rand);
  g_autofree char *line_note = make_awkward_text (rand);
  RithNodeMark marks[4];
  RithAnnotation annotation = { .note = note, .line_note = line_note, .marks = marks };

  annotation.n_marks = (guint) g_rand_int_range (rand, 0, G_N_ELEMENTS (marks) + 1);
  annotation.clock = g_rand_boolean (rand) ? g_rand_int_range (rand, 0, G_MAXINT) : RITH_NO_CLOCK;
  annotation.commands = commands[g_rand_int_range (rand, 0, G_N_ELEMENTS (commands))];
  if (rith_node_get_turn (node) != NULL)
    annotation.judgement = g_rand_int_range (rand, 0, RITH_JUDGEMENT_DUBIOUS + 1);
  for (guint i = 0; i < annotation.n_marks; i++)
    {
      marks[i].color = g_rand_int_range (rand, 0, RITH_MARK_COLOR_BLUE + 1);
      marks[i].from = rith_square_at (0, g_rand_int_range (rand, 0, 12));
      marks[i].to = g_rand_boolean (rand) ? marks[i].from : rith_square_at (7, 10);
    }
  ck_assert (rith_game_annotate (game, node, &annotation, NULL));
}

static RithNode *
choose_node (RithGame *game, GRand *rand)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (rith_game_get_root (game));

  return nodes->pdata[g_rand_int_range (rand, 0, (int) nodes->len)];
}

static void
grow_a_line (RithGame *game, GRand *rand)
{
  RithNode *node = choose_node (game, rand);
  RithMove move;

  ck_assert (rith_game_set_main_line (game, node, NULL));
  for (int n = g_rand_int_range (rand, 1, 4);
       n > 0 && !rith_game_is_over (game) &&
       rith_test_random_move (rand, rith_game_get_rules (game), rith_game_get_position (game),
                              &move);
       n--)
    {
      node = rith_game_add_move (game, node, &move, NULL);
      ck_assert (rith_game_set_main_line (game, node, NULL));
    }
}

RITH_TEST_LOOP (random_trees_with_awkward_text_come_back_the_same, 4)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);

  for (guint i = 0; i < 40; i++)
    {
      g_autoptr (RithVariant) variant = NULL;
      g_autoptr (RithGame) game = NULL;
      RithPosition start;
      RithRules rules;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &start);
      variant = rith_variant_new (NULL, &rules, &start);
      game = rith_game_new (variant, NULL);
      for (guint step = 0; step < i; step++)
        {
          grow_a_line (game, rand);
          annotate_at_random (game, choose_node (game, rand), rand);
        }
      ck_assert (rith_game_set_main_line (game, choose_node (game, rand), NULL));
      rith_game_set_current (game, (guint) g_rand_int_range (rand, 0, 12));
      check_round_trip (game);
    }
}
