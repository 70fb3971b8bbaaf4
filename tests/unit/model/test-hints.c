/* The reasons that are given for moves. */

#include "model/computer/rith-reasoning.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"
#include "support/rith-test-random.h"
#include "text/rith-words.h"

#define CORNER "16=. . . . . . . bC81\n"

static const struct
{
  const char *position;
  const char *move; /* NULL to have it searched for */
  const char *reason;
} cases[] = {
  { CORNER "8=. . wC2 . . . . .\nwhite-hand=C4 C6", NULL,
    "c8-c9 wins at once. 2, 4 and 6 are an arithmetic progression" },
  { CORNER "6=. . wC2 . . . . .\nwhite-hand=C4 C6", NULL,
    "c6-c7 forces a win in 2 more turns. 2, 4 and 6 are" },
  { "turn=black\n" CORNER "8=. . wC2 . . . . .\nwhite-hand=C4 C6", NULL,
    "holds out longest, but the other side can force a win." },
  { "turn=black\n11=. . bT30 . . . . .\n8=. . wC2 . . . . .\n1=wC8 . . . . . . .\nwhite-hand=C4 C6",
    "c11-c8", "c11-c8 stops the other side from winning with c8-c9. 2, 4 and 6 are" },
  { CORNER "9=. . bT12 . . . . .\n4=. . wC4 . . . . .", "c4-c5",
    "c4-c5 captures: Assault 4 × 3 = 12." },
  { CORNER "7=. . wC2 . . . . .\nwhite-hand=C4 C6", "c7-c8",
    "c7-c8 threatens to win with c8-c9. 2, 4 and 6 are" },
  { "8=. . bT30 . . . . .\n5=. . wC4 . . . . .", "c5-b5",
    "c5-b5 guards against c8-c5, which would capture: Encounter with 4." },
  { CORNER "9=. . bT12 . . . . .\n3=. . wC4 . . . . .", "c3-c4",
    "c3-c4 prepares c4-c5, which would capture: Assault 4 × 3 = 12." },
  { CORNER "9=. . bT12 . . . . .\n4=. . wC4 . . . . .\nwhite-hand=C8", "c4-c5",
    "c4-c5 captures: Assault 4 × 3 = 12. The 12 counts towards 4 8 12." },
  { CORNER "3=. . wC2 . . . . .\nwhite-hand=C4 C6", "c3-c4",
    "c3-c4 brings the 2 nearer the enemy half, for 2 4 6: 5 moves to go." },
  { CORNER "8=. . wC2 . . . . .\n1=wC4 . . . . . . .\nwhite-hand=C6", "c8-c9",
    "c8-c9 takes the 2 into the enemy half, for 2 4 6: 8 moves to go." },
  { CORNER "9=. . bT12 . . . . .\n2=. . wC4 . . . . .\nwhite-hand=C8 C10", "c2-c3",
    "c2-c3 moves the 4 toward capturing the 12, for 8 10 12: 2 moves to go." },
  { CORNER "9=. . bT12 . . . . .\n2=. . wC4 . . . . .", "c2-c3",
    "c2-c3 brings the 4 within 2 moves of a capture: Assault 4 × 3 = 12." },
  { "12=. . bC4 . . . . .\n5=. . wT12 . . . . .\nblack-hand=C8 C10", "c5-c2",
    "c5-c2 moves the 12 to set back the other side’s plan, 8 10 12." },
  { CORNER "3=. . wC2 . . . . .", "c3-c4", "c3-c4 brings the 2 forward" },
  { CORNER "3=. . wC2 . . . . .", "c3-b3", "c3-b3 waits with the 2" },
  { CORNER "3=. . wC2 . . . . .\n[Rules]\nquiet-limit=1", "c3-b3", "c3-b3 draws at once." },
  { CORNER "3=. . wC2 . . . . .\n[Rules]\nquiet-limit=4", NULL, "leads to a draw." },
  { "16=. . . . . . . bC3\n3=. . wC2 . . . . .\n[Game]\nmoves=c3-b3 h16-g16 b3-c3 g16-h16", "c3-b3",
    "c3-b3 heads for a draw by repeating" },
};

RITH_TEST_EACH (a_reason_names_what_the_move_leads_to, cases)
{
  g_autofree char *text = g_strdup_printf ("[Position]\n%s\n", cases[_i].position);
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (RithHint) hint = NULL;
  RithSearchResult choice = { .length = 1 };

  if (cases[_i].move == NULL)
    choice = rith_test_search (rith_game_get_line (game), (RithLimits){ .depth = 6 });
  else
    ck_assert (rith_move_parse (cases[_i].move, rith_game_get_rules (game),
                                rith_game_get_position (game), &choice.line[0], NULL));

  hint = rith_reason_about (rith_game_get_line (game), &choice);
  rith_assert_contains (rith_hint_get_reason (hint), cases[_i].reason);
}

RITH_TEST_LOOP (every_move_of_a_game_has_a_reason, RITH_TEST_N_VARIANTS)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  g_autoptr (RithLine) line = rith_test_variant_line ((guint) _i);

  while (!rith_test_line_is_over (line) && rith_line_get_length (line) < 80)
    {
      g_autoptr (RithHint) hint = NULL;
      g_autofree char *notation = NULL;
      RithSearchResult choice;

      rith_engine_search (engine, line, &(RithLimits){ .nodes = 1000, .noise = 50 }, &choice);
      hint = rith_reason_about (line, &choice);
      notation = rith_move_to_string (&choice.line[0]);
      ck_assert (g_str_has_prefix (rith_hint_get_reason (hint), notation));
      ck_assert (g_str_has_suffix (rith_hint_get_reason (hint), "."));
      rith_line_push (line, &choice.line[0], NULL);
    }
}

/* What @notation captures for @side at the end of @line, and after @first unless that is NULL. */
static char *
describe_captures_of (const RithLine *line,
                      const RithMove *first,
                      const char *notation,
                      RithSide side)
{
  const RithRules *rules = rith_line_get_rules (line);
  RithPosition position = *rith_line_get_position (line);
  g_autoptr (RithReport) report = NULL;
  RithMove move;

  if (first != NULL)
    rith_play (rules, &position, first, NULL, NULL);
  rith_position_suppose_turn (&position, side);
  ck_assert (rith_move_parse (notation, rules, &position, &move, NULL));
  report = rith_preview (rules, &position, &move, NULL);
  return rith_report_describe_captures (report, "; ");
}

RITH_TEST (each_capture_that_a_reason_names_can_be_played_under_random_rules)
{
  g_autoptr (GRegex) claim = g_regex_new (
      "(guards against |prepares |^)(\\S+)(?: captures|, which would capture): ([^.]*)", 0, 0,
      NULL);
  guint n_claims = 0;

  for (guint32 seed = 0; seed < 150; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (RithLine) line = rith_test_random_line (rand);
      const RithPosition *position = rith_line_get_position (line);
      RithSearchResult choice = { .length = 1, .score = 1 };
      g_autoptr (RithHint) hint = NULL;
      g_auto (GStrv) parts = NULL;

      if (rith_test_line_is_over (line) ||
          !rith_test_random_move (rand, rith_line_get_rules (line), position, &choice.line[0]))
        continue;
      hint = rith_reason_about (line, &choice);
      parts = g_regex_split (claim, rith_hint_get_reason (hint), 0);
      if (parts[1] == NULL)
        continue;
      rith_assert_takes (describe_captures_of (line, parts[1][0] == 'p' ? &choice.line[0] : NULL,
                                               parts[2],
                                               parts[1][0] == 'g' ? rith_side_other (position->turn)
                                                                  : position->turn),
                         parts[3]);
      n_claims++;
    }
  ck_assert_uint_gt (n_claims, 30);
}
