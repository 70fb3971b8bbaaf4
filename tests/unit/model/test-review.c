#include "analysis/rith-numbers.h"
#include "model/computer/rith-consequence.h"
#include "model/computer/rith-move-verdict-private.h"
#include "model/computer/rith-review-notes.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"
#include "support/rith-test-random.h"
#include "support/rith-test-text.h"
#include "text/rith-words.h"

/* White passes up c8-c9 for a move that lets Black take the circle; Black passes that up too. */
#define TWO_MISTAKES                                                                               \
  "[Position]\n16=. . . . . . . bC81\n11=. bT30 . . . . . .\n8=. . wC2 . . . . .\n"                \
  "1=wS289 . . . . . . .\nwhite-hand=C4 C6\n[Game]\nmoves=c8-b8 h16-g16 b8-b9\n"

static gboolean
run (RithReview *review, GCancellable *cancellable)
{
  g_autoptr (GAsyncResult) result = NULL;

  rith_review_run_async (review, cancellable, rith_test_keep_result, &result);
  rith_test_await (&result);
  return rith_review_run_finish (review, result, NULL);
}

static void
assert_comment (RithReview *review, guint number, RithVerdictKind kind, const char *better)
{
  RithMoveVerdict *verdict = rith_review_get_verdict (review, number);
  RithHint *hint = rith_move_verdict_get_better (verdict);

  ck_assert_int_eq (rith_move_verdict_get_kind (verdict), kind);
  rith_assert_takes (hint != NULL ? rith_move_to_string (rith_hint_get_move (hint)) : NULL, better);
}

RITH_TEST (it_marks_missed_wins_and_blunders)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = rith_review_new (game);

  rith_game_set_current (game, 0);
  ck_assert (rith_game_play_notation (game, "c8-c9", NULL));
  ck_assert (run (review, NULL));

  ck_assert_uint_eq (rith_review_get_n_moves (review), 3);
  assert_comment (review, 1, RITH_VERDICT_MISSED_WIN, "c8-c9");
  assert_comment (review, 2, RITH_VERDICT_BLUNDER, "b11-b8");
  assert_comment (review, 3, RITH_VERDICT_SOUND, NULL);
  ck_assert_ptr_null (rith_review_get_verdict (review, 0));
  ck_assert_ptr_null (rith_review_get_verdict (review, 4));

  ck_assert_double_eq (rith_review_get_advantage (review, 0), 1);
  ck_assert_double_lt (rith_review_get_advantage (review, 1), 0.5);
  rith_assert_takes (rith_review_describe_advantage (review, 2), "White can win in 1 turn.");
  rith_assert_takes (rith_review_describe_advantage (review, 3), "White has won.");
}

RITH_TEST (it_names_the_players)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = NULL;

  rith_game_set_player (game, RITH_WHITE, "Ada");
  review = rith_review_new (game);
  ck_assert (run (review, NULL));

  ck_assert_ptr_nonnull (strstr (
      rith_move_verdict_get_consequence (rith_review_get_verdict (review, 1)), "Ada wins in 1"));
  rith_assert_takes (rith_review_describe_advantage (review, 2), "Ada can win in 1 turn.");
  rith_assert_takes (rith_review_describe_advantage (review, 3), "Ada has won.");
}

RITH_TEST (it_stops_when_cancelled_and_can_go_on)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = rith_review_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_signal_connect_swapped (review, "notify::progress", G_CALLBACK (g_cancellable_cancel),
                            cancellable);
  ck_assert (!run (review, cancellable));
  ck_assert_double_eq (rith_review_get_progress (review), 0.25);
  ck_assert_ptr_null (rith_review_get_verdict (review, 3));

  ck_assert (run (review, NULL));
  ck_assert_double_eq (rith_review_get_progress (review), 1);
  assert_comment (review, 1, RITH_VERDICT_MISSED_WIN, "c8-c9");
}

RITH_TEST (a_position_that_is_cut_short_does_not_count)
{
  g_autoptr (RithGame) game = rith_test_game_from_text ("[Game]\nmoves=c4-c5\n");
  g_autoptr (RithReview) review = rith_review_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  rith_review_run_async (review, cancellable, rith_test_keep_result, &result);
  g_usleep (G_USEC_PER_SEC / 50);
  g_cancellable_cancel (cancellable);
  rith_test_await (&result);
  ck_assert (!rith_review_run_finish (review, result, NULL));
  ck_assert_double_eq (rith_review_get_progress (review), 0);
  ck_assert_ptr_null (rith_review_describe_advantage (review, 1));
}

RITH_TEST (a_game_without_moves_has_one_position)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (RITH_TEST_WIN_IN_ONE);
  g_autoptr (RithReview) review = rith_review_new (game);

  ck_assert (run (review, NULL));
  ck_assert_double_eq (rith_review_get_advantage (review, 0), 1);
}

static RithReview *
review_briefly (RithGame *game, guint nodes)
{
  RithReview *review = rith_review_new (game);

  rith_review_set_nodes (review, nodes);
  ck_assert (run (review, NULL));
  return review;
}

RITH_TEST (a_loss_is_marked_by_its_size)
{
  ck_assert_int_eq (rith_judge_scores (0, -50), RITH_VERDICT_SOUND);
  ck_assert_int_eq (rith_judge_scores (0, -70), RITH_VERDICT_INACCURACY);
  ck_assert_int_eq (rith_judge_scores (0, -130), RITH_VERDICT_MISTAKE);
  ck_assert_int_eq (rith_judge_scores (0, -220), RITH_VERDICT_BLUNDER);
  ck_assert_int_eq (rith_judge_scores (2000, 1700), RITH_VERDICT_SOUND);
}

static const struct
{
  const char *pieces;
  const char *move;
  const char *consequence;
} consequences[] = {
  { "c8:wC2 h16:bC81 hand:wC4* hand:wC6*", "c8-b8",
    "c8-b8 lets a win go. With c8-c9, White wins in 1: 2 4 6." },
  { "c11:bT36 c5:wC9 h16:bC3 hand:wT16* hand:wS81* turn:black", "h16-g16",
    "h16-g16 lets the 9 assault the 36 (9 × 4 = 36), which completes 16 36 81." },
  { "c9:bT12 c4:wC4 h16:bC81 h15:bC7 turn:black", "h16-g16",
    "h16-g16 lets the 4 assault the 12 (4 × 3 = 12)." },
  { "c9:bP(C12+C49) c4:wC4 h16:bC81 h15:bC12 turn:black", "h16-g16",
    "h16-g16 lets the 4 assault the 12 (4 × 3 = 12), a face of the pyramid." },
  { "c9:bT12 c4:wC4 h16:bC81 h1:wC7", "h1-g1", "h1-g1 passes up a capture: Assault 4 × 3 = 12." },
};

RITH_TEST_EACH (a_consequence_is_in_the_terms_of_the_game, consequences)
{
  g_autoptr (RithGame) game = rith_test_game ("", consequences[_i].pieces, "");
  RithMoveList only = { 1, { rith_test_move (game, consequences[_i].move) } };
  const RithLine *line = rith_game_get_line (game);
  RithSearchResult best = rith_test_search (line, (RithLimits){ .depth = 2 });
  RithSearchResult played = rith_test_search (line, (RithLimits){ .depth = 2, .among = &only });

  rith_assert_takes (rith_consequence_describe (line, &best, &played, NULL),
                     consequences[_i].consequence);
}

/* Every sum that the rules report along @choice, and how it ends. */
static char *
replay (const RithLine *start, const RithSearchResult *choice)
{
  g_autoptr (RithLine) line = rith_line_copy (start);
  g_autoptr (RithReport) report = rith_report_new ();
  const RithOutcome *outcome;
  g_autofree char *terms = NULL;
  GString *text = g_string_new (NULL);

  rith_test_assert_playable (start, choice);
  for (guint i = 0; i < choice->length && !rith_test_line_is_over (line); i++)
    {
      g_autofree char *captures = NULL;

      rith_line_push (line, &choice->line[i], report);
      captures = rith_report_describe_captures (report, ";");
      g_string_append_printf (text, "%s;", captures);
    }
  outcome = rith_line_get_outcome (line);
  terms = rith_values_to_string (outcome->harmony.values, outcome->harmony.size);
  g_string_append_printf (
      text, "%s wins: %s", outcome->result == RITH_RESULT_WHITE ? "White" : "Black",
      rith_reason_is_harmony (outcome->reason) ? terms : rith_reason_title (outcome->reason));
  return g_string_free (text, FALSE);
}

/* If @sentence makes a claim of this @pattern, it must be among the @facts. */
static guint
check_claim (const char *sentence, const char *pattern, const char *fact, const char *facts)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *claim = NULL;

  if (!g_regex_match (regex, sentence, 0, &match))
    return 0;
  claim = g_match_info_expand_references (match, fact, NULL);
  ck_assert_msg (rith_test_contains (facts, claim), "“%s” is not shown by “%s”", sentence, facts);
  return 1;
}

static guint
check_verdict (const RithLine *line, RithMoveVerdict *verdict)
{
  g_autofree char *played = replay (line, rith_move_verdict_get_played (verdict));
  g_autofree char *best = replay (line, rith_move_verdict_get_best (verdict));
  const char *said = rith_move_verdict_get_consequence (verdict);

  return check_claim (said, "\\((.*)\\)", "\\1", played) +
         check_claim (said, "besiege the (\\d+)", "Siege of \\1", played) +
         check_claim (said, "which (?:completes|wins:) ([^.]*)", "wins: \\1", played) +
         check_claim (said, "\\. (\\w+) wins in \\d+: ([^.]*)", "\\1 wins: \\2", played) +
         check_claim (said, ", (\\w+) wins in \\d+: ([^.]*)", "\\1 wins: \\2", best) +
         check_claim (said, "passes up a capture: ([^.]*)", "\\1", best);
}

static RithGame *
play_at_random (GRand *rand, guint length)
{
  g_autoptr (RithLine) line = rith_test_random_line (rand);
  g_autoptr (RithVariant) variant =
      rith_variant_new ("Random", rith_line_get_rules (line), rith_line_get_start (line));
  RithGame *game = rith_game_new (variant, NULL);
  RithMove move;

  while (rith_game_get_n_turns (game) < length && !rith_game_is_over (game) &&
         rith_test_random_move (rand, rith_game_get_rules (game), rith_game_get_position (game),
                                &move))
    ck_assert (rith_game_play (game, &move, NULL));
  return game;
}

RITH_TEST (every_claim_comes_true_in_its_line_under_random_rules)
{
  guint n_claims = 0;

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (RithGame) game = play_at_random (rand, 6);
      g_autoptr (RithReview) review = review_briefly (game, 300);

      for (guint number = 0; (number = rith_review_find_mistake (review, number, 1)) != 0;)
        {
          rith_game_set_current (game, number - 1);
          n_claims +=
              check_verdict (rith_game_get_line (game), rith_review_get_verdict (review, number));
        }
      ck_assert (rith_review_keep (review, game, NULL));
    }
  ck_assert_uint_gt (n_claims, 30);
}

static void
count (guint *counter)
{
  ++*counter;
}

RITH_TEST (keeping_is_one_edit_and_keeping_again_is_none)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = review_briefly (game, 2000);
  g_autofree char *kept = NULL;
  guint n_edits = 0;

  g_signal_connect_swapped (game, "edited", G_CALLBACK (count), &n_edits);
  ck_assert (rith_review_keep (review, game, NULL));
  kept = rith_document_to_text (RITH_DOCUMENT (game));
  rith_assert_contains (kept,
                        "moves=c8-b8? {c8-b8 lets a win go. With c8-c9, White wins in 1: 2 4 6.} "
                        "(c8-c9 {c8-c9 wins at once.");
  rith_assert_contains (
      kept, "h16-g16?? {h16-g16 lets the 2 go to b9, which completes 2 4 6.} (b11-b8 {");

  ck_assert (rith_review_keep (review, game, NULL));
  rith_assert_takes (rith_document_to_text (RITH_DOCUMENT (game)), kept);
  ck_assert_uint_eq (n_edits, 1);
}

RITH_TEST (keeping_leaves_what_a_person_wrote)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = review_briefly (game, 2000);
  RithNode *first = rith_game_get_node (game, 1);
  RithNode *tried = rith_game_add_notation (game, first, "b11-b8", NULL);
  g_autofree char *kept = NULL;

  rith_game_set_judgement (game, first, RITH_JUDGEMENT_BRILLIANT);
  ck_assert (rith_game_set_note (game, first, "Mine", NULL));
  ck_assert (rith_game_set_note (game, tried, "Also mine", NULL));
  ck_assert (rith_review_keep (review, game, NULL));

  kept = rith_document_to_text (RITH_DOCUMENT (game));
  rith_assert_contains (kept, "c8-b8!! {Mine} (c8-c9 {c8-b8 lets a win go.");
  rith_assert_contains (kept, "(b11-b8 {Also mine})");
}
