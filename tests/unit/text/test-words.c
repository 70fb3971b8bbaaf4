/* Pieces, moves and endings in the player's words. */

#include "support/rith-test.h"

#include "rules/rith-notation.h"
#include "text/rith-words.h"

static const struct
{
  const char *piece, *words;
} pieces[] = {
  { "a1:wC2", "white circle 2" },
  { "a1:bC3", "black circle 3" },
  { "a1:bT12", "black triangle 12" },
  { "a1:wS15", "white square 15" },
  { "a1:bS361", "black square 361" },
  { "a1:wP91", "white pyramid 91" },
  { "a1:bP190=25", "black pyramid 190, face 25 in use" },
  { "a1:wT16*", "white triangle 16, prisoner" },
  { "hand:wP(C1+T9)*", "white pyramid 10, prisoner" },
};

RITH_TEST_EACH (describes_a_piece, pieces)
{
  RithPosition position = rith_test_position (pieces[_i].piece);

  rith_assert_takes (rith_piece_describe (&position.pieces[0]), pieces[_i].words);
}

RITH_TEST (describes_a_face)
{
  RithPosition position = rith_test_position ("a1:wP(C4+T9+S25)");
  const RithFace *faces = position.pieces[0].faces;

  rith_assert_takes (rith_face_describe (&faces[0]), "circle 4");
  rith_assert_takes (rith_face_describe (&faces[1]), "triangle 9");
  rith_assert_takes (rith_face_describe (&faces[2]), "square 25");
}

static const struct
{
  const char *options, *pieces, *move, *words;
} moves[] = {
  { "", "c4:wC2", "c4-c5", "White moved the circle 2 from c4 to c5." },
  { "", "c4:wP91", "c4-c7=9", "White moved the pyramid 91 from c4 to c7, with its face 9." },
  { "prisoners=reserve", "hand:wT16*", "T16*@a1", "White entered the triangle 16 on a1." },
  { "", "c4:wC4 c5:bC7 c9:bT12", "c4-c5",
    "White moved the circle 4 from c4 to c5. Encounter with 7. Assault 4 × 3 = 12." },
  { "pyramid=stack timing=standing", "c5:wC8 c8:bP(C16+T25) e8:wC25 h1:wC2", "h1-h2",
    "White moved the circle 2 from h1 to h2. Assault 8 × 2 = 16, and with no face left the pyramid "
    "falls." },
  { "", "c6:bC5 e6:bC7 d5:wC12", "d5-d6",
    "White moved the circle 12 from d5 to d6. Ambush 5 + 7 = 12 does not capture: the piece walked "
    "into it, "
    "and is safe until the enemy makes the threat anew." },
  { "timing=standing", "c6:bC5 e6:bC7 d5:wC12", "d5-d6",
    "White moved the circle 12 from d5 to d6." },
};

RITH_TEST_EACH (describes_a_move, moves)
{
  g_autoptr (RithGame) game = rith_test_game (moves[_i].options, moves[_i].pieces, moves[_i].move);

  rith_assert_takes (rith_report_describe (rith_test_last_report (game)), moves[_i].words);
}

static const struct
{
  const char *options, *pieces, *title, *words;
} endings[] = {
  { "", "hand:wC3* hand:wC5* hand:wC7*", "White wins: Victoria magna",
    "3, 5 and 7 are an arithmetic progression: 7 − 5 = 5 − 3." },
  { "", "hand:wC4* hand:wC6* hand:wC9*", "White wins: Victoria magna",
    "4, 6 and 9 are a geometric progression: 9 ÷ 6 = 6 ÷ 4." },
  { "", "hand:wC4* hand:wC6* hand:wT12*", "White wins: Victoria magna",
    "4, 6 and 12 are a harmonic progression: 12 ÷ 4 = (12 − 6) ÷ (6 − 4)." },
  { "", "hand:wC2* hand:wC3* hand:wC4* hand:wC8*", "White wins: Victoria major",
    "2, 3, 4 and 8 show two kinds of progression: 4 − 3 = 3 − 2; 8 ÷ 4 = 4 ÷ 2." },
  { "four-term-proportion=true", "hand:wC6* hand:wC8* hand:wC9* hand:wT12*",
    "White wins: Grand victory",
    "6, 8, 9 and 12 show all three kinds of progression: 12 − 9 = 9 − 6; 12 ÷ 9 = 8 ÷ 6; 12 ÷ 6 = "
    "(12 − 8) ÷ (8 − 6)." },
  { "victories=corpore target-pieces=1", "hand:wC3*", "White wins: De corpore",
    "1 prisoner is enough to win." },
  { "victories=bonis", "hand:wS361* hand:wC49*", "White wins: De bonis",
    "2 prisoners add up to 410, and the target was 400." },
  { "victories=lite target-digits=5", "hand:wS361* hand:wC49* hand:wC3*", "White wins: De lite",
    "2 prisoners add up to 410, and the target was 400. That takes 5 digits, and the limit was "
    "5." },
  { "quiet-limit=1", "", "Draw: Too long without a capture", "1 move captured nothing." },
  { "", "a15:wC4 c16:wC6", "White wins: No move left", "Black has no legal move." },
};

RITH_TEST_EACH (explains_an_ending, endings)
{
  g_autofree char *all = g_strconcat ("h1:wC2 a16:bT97 ", endings[_i].pieces, NULL);
  g_autoptr (RithGame) game = rith_test_game (endings[_i].options, all, "h1-h2");
  const RithOutcome *outcome = rith_game_get_outcome (game);

  rith_assert_takes (g_strjoin (": ", rith_result_title (outcome->result),
                                rith_reason_title (outcome->reason), NULL),
                     endings[_i].title);
  rith_assert_takes (rith_outcome_explain (outcome, rith_game_get_rules (game)), endings[_i].words);
}

RITH_TEST (explains_a_declared_ending)
{
  RithRules rules = rith_test_rules ("");
  RithOutcome resigned = { RITH_RESULT_BLACK, RITH_REASON_RESIGNATION };
  RithOutcome agreed = { RITH_RESULT_DRAW, RITH_REASON_AGREEMENT };

  rith_assert_takes (rith_outcome_explain (&resigned, &rules), "White resigned.");
  rith_assert_takes (rith_outcome_explain (&agreed, &rules), "The players agreed a draw.");
}

RITH_TEST (names_sides_and_kinds)
{
  ck_assert_str_eq (rith_side_title (RITH_WHITE), "White");
  ck_assert_str_eq (rith_side_to_move_title (RITH_BLACK), "Black to move");
  ck_assert_str_eq (rith_kinds_title (RITH_KIND_GEOMETRIC), "Geometric");
  ck_assert_str_eq (rith_kinds_title (RITH_KIND_ARITHMETIC | RITH_KIND_HARMONIC),
                    "Arithmetic and harmonic");
}

static const struct
{
  const char *options, *pieces, *move, *captures, *ransom;
} older_captures[] = {
  { "capture-by-power=true", "c3:wC3 c5:bC81", "c3-c4", "Power 3⁴ = 81" },
  { "capture-by-power=true", "c3:wC512 c5:bC2", "c3-c4", "Power 2⁹ = 512" },
  { "capture-by-progression=true", "c3:wC12 b5:wC4 c5:bC6", "c3-c4",
    "Progression 4 6 12 harmonic" },
  { "landing=true", "c3:wC4 c7:bT12", "c3-c7", "Assault 4 × 3 = 12" },
  { "ransom=owner", "b4:wC4 c9:bP190 g14:bT12 h14:bC9", "b4-c4",
    "Assault 4 × 4 = 16, a ransom is owed",
    "Assault 4 × 4 = 16 struck a face of the pyramid. Give a piece worth less than 16." },
};

RITH_TEST_EACH (gives_the_arithmetic_of_the_older_captures, older_captures)
{
  RithRules rules = rith_test_rules (older_captures[_i].options);
  RithPosition position = rith_test_position (older_captures[_i].pieces);
  g_autoptr (RithReport) report = rith_report_new ();
  RithMove move;

  ck_assert (rith_move_parse (older_captures[_i].move, &rules, &position, &move, NULL));
  rith_play (&rules, &position, &move, NULL, report);
  rith_assert_takes (rith_report_describe_captures (report, "; "), older_captures[_i].captures);
  rith_assert_takes (rith_ransom_describe (&rules, &position), older_captures[_i].ransom);
}
