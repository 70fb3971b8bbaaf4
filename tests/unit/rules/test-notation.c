/* Pieces, squares, moves and options as text. */

#include "support/rith-test.h"

#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-options.h"

typedef struct
{
  const char *text, *expected;
} Pair;

static const Pair pieces[] = {
  { "C9", "C9" },
  { "t16", "T16" },
  { "S999", "S999" },
  { "9C", "C9" },
  { "R9", "C9" },
  { "9r", "C9" },
  { "T16*", "T16*" },
  { "P91", "P91" },
  { "190p", "P190" },
  { "P91=9", "P91=9" },
  { "P190*", "P190*" },
  { "p(s36+1c+T9)=9", "P(C1+T9+S36)=9" },
  { "P(S36+S25+T16+T9+C4+C1)", "P91" },
  { "P(C16+T25+T36+S49+S64)", "P190" },
  { "P(C1+C4+T9+T16+S25+T36)", "P(C1+C4+T9+T16+S25+T36)" },
  { "P(C91)", "P(C91)" },
};

RITH_TEST_EACH (reads_and_writes_a_piece, pieces)
{
  g_autoptr (GError) error = NULL;
  RithPiece piece;

  rith_piece_parse (pieces[_i].text, RITH_BLACK, &piece, &error);
  rith_assert_no_error (error);
  ck_assert_int_eq (piece.side, RITH_BLACK);
  rith_assert_takes (rith_piece_to_string (&piece), pieces[_i].expected);
}

static const Pair bad_pieces[] = {
  { "", "not a piece" },
  { "C", "not a piece" },
  { "9", "not a piece" },
  { "X9", "not a piece" },
  { "C9x", "not a piece" },
  { "C-9", "not a piece" },
  { "C9**", "not a piece" },
  { "P()", "not a piece" },
  { "P(C1+", "not a piece" },
  { "P(C1+P91)", "not a piece" },
  { "P91=", "not a piece" },
  { "C0", "from 1 to 999" },
  { "C1000", "from 1 to 999" },
  { "C65537", "from 1 to 999" },
  { "C4294967297", "from 1 to 999" },
  { "P(C1+T1000)", "from 1 to 999" },
  { "P92", "lists its faces" },
  { "P(C4+T4)", "two faces worth 4" },
  { "P(C1+C2+C3+C4+C5+C6+C7)", "at most 6 faces" },
  { "P91=7", "no face worth 7" },
  { "C9=9", "no face worth 9" },
};

RITH_TEST_EACH (says_what_is_wrong_with_a_piece, bad_pieces)
{
  g_autoptr (GError) error = NULL;
  RithPiece piece;

  ck_assert (!rith_piece_parse (bad_pieces[_i].text, RITH_WHITE, &piece, &error));
  rith_assert_contains (error->message, bad_pieces[_i].expected);
}

RITH_TEST (reads_the_name_of_every_square_and_no_other)
{
  static const char *const others[] = { "", "a", "1", "a0", "a17", "i1", "a1x", "a257", "á1" };

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    ck_assert_uint_eq (rith_square_parse (rith_square_name (square)), square);
  ck_assert_uint_eq (rith_square_parse ("H16"), RITH_N_SQUARES - 1);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    ck_assert_uint_eq (rith_square_parse (others[i]), RITH_NO_SQUARE);
}

/* NULL for what is not a move at all. */
static const Pair moves[] = {
  { "c4-c5", "c4-c5" },
  { "c4c5", "c4-c5" },
  { "C4XC5", "c4-c5" },
  { "g2-g5=9", "g2-g5=9" },
  { "g2g5=16", "g2-g5=16" },
  { "g2-g6", "g2-g6=25" },
  { "T16*@a1", "T16*@a1" },
  { "16t*@A1", "T16*@a1" },
  { "c4--c5", "c4-c5" },
  { " c4 c5\u00a0", "c4-c5" },
  { "c4\u2011\u200bc5", "c4-c5" },
  { "c4 × c5!?", "c4-c5" },
  { "12… g2 – g5 = 9.", "g2-g5=9" },
  { "3. 16T* @ a1", "T16*@a1" },
  { "" },
  { "c4" },
  { "c4-" },
  { "c4 c5 c6" },
  { "12." },
  { "c4-c5\xff" },
  { "c4-c17" },
  { "c4-c5=" },
  { "c4-c5=0" },
  { "c4-c5-c6" },
  { "@a1" },
  { "T16*@" },
  { "T16*@a1@" },
};

RITH_TEST_EACH (reads_and_writes_a_move, moves)
{
  RithRules rules = rith_test_rules ("prisoners=reserve");
  RithPosition position = rith_test_position ("c4:wC2 g2:wP(T9+T16+S25) hand:wT16*");
  g_autoptr (GError) error = NULL;
  RithMove move;
  gboolean read = rith_move_parse (moves[_i].text, &rules, &position, &move, &error);

  rith_assert_takes (read ? rith_move_to_string (&move) : NULL, moves[_i].expected);
  ck_assert (read || g_error_matches (error, RITH_ERROR, RITH_ERROR_INVALID));
}

RITH_TEST (splits_a_list_at_any_run_of_separators)
{
  g_auto (RithItems) items = rith_items (" a,b ;\tc\u00a0P(C1 + T9),, ");
  g_autoptr (GString) joined = g_string_new (NULL);

  while (rith_items_next (&items))
    g_string_append_printf (joined, "<%s>", items.item);
  ck_assert_str_eq (joined->str, "<a><b><c><P(C1+T9)>");
}

RITH_TEST (quotes_long_or_broken_text_safely)
{
  g_autofree char *text = g_strnfill (5000, '\xff');
  g_autofree char *excerpt = rith_excerpt (text);

  ck_assert (g_utf8_validate (excerpt, -1, NULL));
  ck_assert_int_lt (g_utf8_strlen (excerpt, -1), 80);
  rith_assert_takes (rith_excerpt ("año"), "año");
}

RITH_TEST_LOOP (the_options_cover_the_rules_and_read_what_they_write, 4)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  for (guint round = 0; round < 20; round++)
    {
      RithRules rules;
      RithRules copy = { 0 };

      rith_test_random_rules (rand, &rules);
      for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
        {
          g_autofree char *text = rith_option_write (option, &rules);

          ck_assert (rith_option_read (option, &copy, text, NULL));
        }
      ck_assert (rith_rules_equal (&copy, &rules));
    }
}

static const struct
{
  const char *key;
  int least, most;
} ranges[] = {
  { "circle-steps", 1, 7 },           { "triangle-steps", 1, 7 },
  { "square-steps", 1, 7 },           { "target-pieces", 1, 128 },
  { "target-value-white", 1, 99999 }, { "target-value-black", 1, 99999 },
  { "target-digits", 1, 512 },        { "quiet-limit", 0, 1000 },
};

/* A value that is refused leaves the last good one. */
RITH_TEST_EACH (a_number_keeps_to_its_range, ranges)
{
  const RithOption *option = rith_option_find (ranges[_i].key);
  int values[] = { ranges[_i].least, ranges[_i].least - 1, ranges[_i].most, ranges[_i].most + 1 };
  RithRules rules = rith_test_rules ("");

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", values[i]);

      ck_assert_int_eq (rith_option_read (option, &rules, text, NULL), i % 2 == 0);
      ck_assert_int_eq (rith_option_get (option, &rules), values[i - i % 2]);
    }
}

static const struct
{
  const char *key, *without, *with;
} dependents[] = {
  { "ambush-lines", "ambush=reach", "ambush=adjacent" },
  { "ambush-operations", "ambush=off", "ambush=reach" },
  { "assault-division", "assault=off", "" },
  { "siege-edges", "siege=off", "" },
  { "timing", "ambush=off assault=off siege=off", "ambush=off assault=off" },
  { "pyramid", "ambush=off assault=off", "ambush=off assault=off encounter=reach" },
  { "target-pieces", "victories=bonis;lite", "victories=honore" },
  { "target-value-black", "victories=corpore", "victories=lite" },
  { "target-digits", "victories=honore", "victories=liteque" },
  { "harmony", "victories=corpore", "victories=none" },
  { "four-term-proportion", "victories=magna", "victories=major" },
};

RITH_TEST_EACH (an_option_applies_only_where_it_matters, dependents)
{
  const RithOption *option = rith_option_find (dependents[_i].key);
  RithRules without = rith_test_rules (dependents[_i].without);
  RithRules with = rith_test_rules (dependents[_i].with);

  ck_assert (!rith_option_applies (option, &without));
  ck_assert (rith_option_applies (option, &with));
}
