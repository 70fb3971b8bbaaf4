/* The evaluation plays for the victories that are listed. */

#include "engine/rith-cursor.h"
#include "support/rith-test-lines.h"

#define FAR_BLACK "16=bC7 bC30 . . . . . bC81\n"

/* White is nearer to victory in the first position than in the second, with the same pieces on the
 * board. */
static const struct
{
  const char *rules;
  const char *nearer;
  const char *further;
} pairs[] = {
  { "", "4=wC2 wC4 . . . . . .\nwhite-hand=C6", "4=wC2 wC4 . . . . . .\nwhite-hand=C11" },
  { "", "8=wC2 . . . . . . .\nwhite-hand=C4 C6", "3=wC2 . . . . . . .\nwhite-hand=C4 C6" },
  { "harmony=prisoners", "4=wC2 . . . . . . .\nwhite-hand=C3 C5",
    "4=wC2 . . . . . . .\nwhite-hand=C3 C4" },
  { "harmony=army", "4=wC3 wC5 . . . . . .", "4=wC3 wC4 . . . . . ." },
  { "victories=grand", "4=wC15 . . . . . . .\nwhite-hand=C20 C45",
    "4=wC15 . . . . . . .\nwhite-hand=C20 C25" },
  { "victories=major", "4=wC8 . . . . . . .\nwhite-hand=C2 C4 C6",
    "4=wC11 . . . . . . .\nwhite-hand=C2 C4 C6" },
  { "victories=corpore", "4=wC2 . . . . . . .\nwhite-hand=C3 C5",
    "4=wC2 . . . . . . .\nwhite-hand=S361" },
  { "victories=bonis", "4=wC2 . . . . . . .\nwhite-hand=S361",
    "4=wC2 . . . . . . .\nwhite-hand=C3 C5" },
  { "victories=lite\ntarget-digits=3", "4=wC2 . . . . . . .\nwhite-hand=S200",
    "4=wC2 . . . . . . .\nwhite-hand=C90 C91 C92" },
  { "victories=honore\ntarget-pieces=2", "4=wC2 . . . . . . .\nwhite-hand=S150 S151",
    "4=wC2 . . . . . . .\nwhite-hand=C90 C91 C92 C93" },
  { "victories=liteque\ntarget-pieces=2\ntarget-digits=4",
    "4=wC2 . . . . . . .\nwhite-hand=C90 C91", "4=wC2 . . . . . . .\nwhite-hand=S120 C3" },
  { "harmony=board\nharmony-needs-prisoner=false", "10=wC2 . wC4 . . wC6 . .",
    "10=wC2 . wC4 . . . . .\n8=. . . . . wC6 . ." },
  { "pyramid-first=true", "15=bP190 . . . . . . .\n9=wC2 . . . . . . .\nwhite-hand=C4 C6",
    "15=bP190 . . . . . . .\n8=wC2 . . . . . . .\nwhite-hand=C4 C6" },
};

static int
score_for_white (const char *rules, const char *position)
{
  g_autofree char *text =
      g_strdup_printf ("[Rules]\n%s\n[Position]\n" FAR_BLACK "%s\n", rules, position);
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (RithCursor) cursor = rith_cursor_new ();

  rith_cursor_start (cursor, rith_game_get_line (game));
  return rith_evaluator_score (&cursor->evaluator, &cursor->position,
                               rith_cursor_prospects (cursor, RITH_WHITE), RITH_WHITE);
}

RITH_TEST_EACH (nearer_scores_more, pairs)
{
  ck_assert_int_gt (score_for_white (pairs[_i].rules, pairs[_i].nearer),
                    score_for_white (pairs[_i].rules, pairs[_i].further));
}

RITH_TEST (a_victory_that_is_not_listed_counts_for_nothing)
{
  ck_assert_int_eq (score_for_white ("victories=corpore", pairs[0].nearer),
                    score_for_white ("victories=corpore", pairs[0].further));
}

RITH_TEST (a_harmony_counts_for_less_while_it_awaits_the_pyramid)
{
  const char *position = "15=bP190 . . . . . . .\n8=wC2 . . . . . . .\nwhite-hand=C4 C6";

  ck_assert_int_gt (score_for_white ("", position),
                    score_for_white ("pyramid-first=true", position));
}

/* Its cache and its running totals never lead the cursor to differ from the game. */
RITH_TEST_LOOP (the_cursor_follows_the_rules, 4)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (RithCursor) cursor = rith_cursor_new ();

  for (guint game = 0; game < 100; game++)
    {
      g_autoptr (RithLine) line = rith_test_random_line (rand);
      RithMove move;

      rith_cursor_start (cursor, line);
      while (cursor->ply < RITH_MAX_PLY && !rith_test_line_is_over (line) &&
             rith_test_random_move (rand, &cursor->rules, &cursor->position, &move))
        {
          const RithOutcome *outcome = rith_line_get_outcome (line);
          gboolean has_won;

          rith_line_push (line, &move, NULL);
          rith_cursor_push (cursor, &move, NULL);
          has_won = rith_cursor_mover_has_won (cursor);
          ck_assert_int_eq (has_won, rith_reason_is_victory (outcome->reason));
          ck_assert_int_eq (!has_won && rith_cursor_is_drawn (cursor, TRUE),
                            outcome->result == RITH_RESULT_DRAW);
          ck_assert_int_eq (cursor->steps[cursor->ply].placement,
                            rith_evaluator_placement (&cursor->evaluator, &cursor->position));
        }
    }
}
