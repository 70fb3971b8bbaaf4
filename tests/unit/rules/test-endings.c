/* Victories and draws, under each option. */

#include "support/rith-test.h"

#include "rules/rith-notation.h"

typedef struct
{
  const char *options, *pieces, *moves, *ending;
} Case;

/* Each side has a piece besides, which is in no progression, so that neither is blocked. */
static RithGame *
play (const char *options, const char *pieces, const char *moves)
{
  g_autofree char *all = g_strconcat ("h1:wC997 h16:bC991 ", pieces, NULL);

  return rith_test_game (options, all, moves);
}

static void
check_ending (RithGame *game, const char *ending)
{
  const RithOutcome *outcome = rith_game_get_outcome (game);

  rith_assert_takes (g_strjoin (" ", rith_result_key (outcome->result),
                                rith_game_is_over (game) ? rith_reason_key (outcome->reason) : NULL,
                                NULL),
                     ending);
}

static void
check (const Case *row)
{
  g_autoptr (RithGame) game = play (row->options, row->pieces, row->moves);

  check_ending (game, row->ending);
}

#define PRISONERS "hand:wC3* hand:wC9* hand:wT56* hand:wT100*"

static const Case minors[] = {
  { "victories=corpore target-pieces=4", PRISONERS, "h1-h2", "white corpore" },
  { "victories=corpore target-pieces=3", PRISONERS, "h1-h2", "white corpore" },
  { "victories=corpore target-pieces=5", PRISONERS, "h1-h2", "ongoing" },
  { "victories=corpore target-pieces=1", "hand:wP190*", "h1-h2", "white corpore" },
  { "victories=corpore target-pieces=2", "hand:wP190*", "h1-h2", "ongoing" },
  { "victories=corpore target-pieces=2 prisoners=turned", "a1:wC3* hand:wC5*", "h1-h2",
    "white corpore" },
  { "victories=corpore target-pieces=2 prisoners=turned", "a1:wC3* hand:wC4", "h1-h2", "ongoing" },
  { "victories=bonis target-value-white=168", PRISONERS, "h1-h2", "white bonis" },
  { "victories=bonis target-value-white=169 target-value-black=1", PRISONERS, "h1-h2", "ongoing" },
  { "victories=bonis", "hand:bS300* turn:black", "h16-h15", "black bonis" },
  { "victories=bonis", "hand:wS300*", "h1-h2", "ongoing" },
  { "victories=lite target-value-white=156 target-digits=5", PRISONERS, "h1-h2", "white lite" },
  { "victories=lite target-value-white=157 target-digits=5", PRISONERS, "h1-h2", "ongoing" },
  /* Two pieces of two digits are worth more than the greatest piece and one digit. */
  { "victories=lite target-value-white=171 target-digits=4",
    "hand:wT100* hand:wT90* hand:wC81* hand:wC9*", "h1-h2", "white lite" },
  { "victories=honore target-value-white=156 target-pieces=2", PRISONERS, "h1-h2", "white honore" },
  { "victories=honore target-value-white=157 target-pieces=2", PRISONERS, "h1-h2", "ongoing" },
  { "victories=honore target-value-white=1 target-pieces=5", PRISONERS, "h1-h2", "ongoing" },
  { "victories=liteque target-value-white=112 target-pieces=3 target-digits=5", PRISONERS, "h1-h2",
    "white liteque" },
  { "victories=liteque target-value-white=113 target-pieces=3 target-digits=5", PRISONERS, "h1-h2",
    "ongoing" },
  { "victories=liteque target-value-white=1 target-pieces=4 target-digits=6", PRISONERS, "h1-h2",
    "ongoing" },
};

RITH_TEST_EACH (wins_a_minor_victory, minors) { check (&minors[_i]); }

static const Case harmonies[] = {
  { "", "hand:wC3* hand:wC5* hand:wC7*", "h1-h2", "white magna" },
  { "", "hand:wC4* hand:wC6* hand:wC9*", "h1-h2", "white magna" },
  { "", "hand:bC4* hand:bC6* hand:bT12* turn:black", "h16-h15", "black magna" },
  { "", "hand:wC3* hand:wC5* hand:wC8*", "h1-h2", "ongoing" },
  { "", "hand:wC9* hand:wC9* hand:wT9*", "h1-h2", "ongoing" },
  { "victories=none", "hand:wC3* hand:wC5* hand:wC7*", "h1-h2", "ongoing" },
  { "", "hand:wC2* hand:wC3* hand:wC4* hand:wC8*", "h1-h2", "white major" },
  { "", "hand:wC4* hand:wC6* hand:wC9* hand:wT12*", "h1-h2", "white grand" },
  { "victories=magna", "hand:wC4* hand:wC6* hand:wC9* hand:wT12*", "h1-h2", "white magna" },
  { "victories=major", "hand:wC4* hand:wC6* hand:wC9* hand:wT12*", "h1-h2", "white major" },
  { "victories=major", "hand:wC3* hand:wC5* hand:wC7* hand:wC9*", "h1-h2", "ongoing" },
  { "victories=grand", "hand:wC2* hand:wC3* hand:wC4* hand:wC8*", "h1-h2", "ongoing" },
  { "", "hand:wC6* hand:wC8* hand:wC9* hand:wT12*", "h1-h2", "white major" },
  { "four-term-proportion=true", "hand:wC6* hand:wC8* hand:wC9* hand:wT12*", "h1-h2",
    "white grand" },

  /* Which pieces count */
  { "", "hand:wC3* hand:wC5* a8:wC4", "h1-h2", "ongoing" },
  { "", "hand:wC3* hand:wC5* a8:wC4", "a8-a9", "white magna" },
  { "", "hand:bC2* hand:bC4* a9:bC3 turn:black", "a9-a8", "black magna" },
  { "harmony=army", "hand:wC3* hand:wC5* a1:wC4", "h1-h2", "white magna" },
  { "harmony=army prisoners=reserve", "hand:wC3* hand:wC5* hand:wC4", "h1-h2", "ongoing" },
  { "harmony=prisoners", "hand:wC3* hand:wC5* a8:wC4", "a8-a9", "ongoing" },
  { "harmony=prisoners prisoners=turned", "hand:wC3* hand:wC5* a1:wC7*", "h1-h2", "white magna" },
  { "", "a9:wC2 b12:wC4 e10:wC6", "h1-h2", "ongoing" },
  { "harmony-needs-prisoner=false", "a9:wC2 b12:wC4 e10:wC6", "h1-h2", "white magna" },
  { "", "a9:wC2 b12:wC4 e10:wC6 hand:wT4*", "h1-h2", "white magna" },
  { "", "a9:wP91 hand:wT90* hand:wT92*", "h1-h2", "white magna" },
  { "", "a9:wP91=4 hand:wC3* hand:wC5*", "h1-h2", "ongoing" },
  { "pyramid-first=true", "hand:wC3* hand:wC5* hand:wC7* a16:bP190", "h1-h2", "ongoing" },
  { "pyramid-first=true", "hand:wC3* hand:wC5* hand:wC7* h2:bP190 a1:wP91", "h1-h2",
    "white magna" },
  { "pyramid-first=true victories=corpore target-pieces=1", "hand:wC3* a16:bP190", "h1-h2",
    "white corpore" },
};

RITH_TEST_EACH (wins_by_a_harmony, harmonies) { check (&harmonies[_i]); }

#define ON_THE_BOARD "harmony=board harmony-needs-prisoner=false"

static const Case figures[] = {
  { ON_THE_BOARD, "a9:wC2 b9:wC4 c9:wC6", "h1-h2", "white magna" },
  { ON_THE_BOARD, "a9:wC2 c11:wC4 e13:wC6 b10:bC97", "h1-h2", "white magna" },
  { ON_THE_BOARD, "a9:wC2 c9:wC4 c11:wC6", "h1-h2", "white magna" },
  { ON_THE_BOARD, "a9:wC2 b10:wC4 c9:wC6", "h1-h2", "white magna" },
  { ON_THE_BOARD, "a9:wC4 b9:wC2 c9:wC6", "h1-h2", "ongoing" },
  { ON_THE_BOARD, "a9:wC2 b9:wC4 d9:wC6", "h1-h2", "ongoing" },
  { ON_THE_BOARD, "a9:wC2 b9:wC4 c10:wC6", "h1-h2", "ongoing" },
  { ON_THE_BOARD, "a9:wC2 b11:wC4 c13:wC6", "h1-h2", "ongoing" },
  { ON_THE_BOARD, "a8:wC2 a9:wC4 a10:wC6", "h1-h2", "ongoing" },
  { ON_THE_BOARD, "a9:wC4 b9:wC6 c9:wC9 d9:wT12", "h1-h2", "white grand" },
  { ON_THE_BOARD, "a9:wC4 c11:wC6 c9:wC9 a11:wT12", "h1-h2", "white grand" },
  { ON_THE_BOARD, "b9:wC4 b11:wC6 a10:wC9 c10:wT12", "h1-h2", "white grand" },
  { ON_THE_BOARD " victories=major;grand", "a9:wC4 c10:wC6 c9:wC9 a10:wT12", "h1-h2", "ongoing" },
  { "harmony=board prisoners=turned", "a9:wC2 b9:wC4 c9:wC6 hand:wC4*", "h1-h2", "ongoing" },
  { "harmony=board prisoners=turned", "a9:wC2 b9:wC4* c9:wC6", "h1-h2", "white magna" },
};

RITH_TEST_EACH (needs_a_figure_on_the_board, figures) { check (&figures[_i]); }

#define THERE_AND_BACK "h1-h2 h16-h15 h2-h1 h15-h16 "
#define LOW_TARGETS " target-pieces=4 target-value-white=1"

static const Case orders[] = {
  { "victories=corpore;bonis;lite;honore;liteque" LOW_TARGETS, PRISONERS, "h1-h2",
    "white liteque" },
  { "victories=corpore;bonis;lite;honore" LOW_TARGETS, PRISONERS, "h1-h2", "white honore" },
  { "victories=corpore;bonis;lite" LOW_TARGETS, PRISONERS, "h1-h2", "white lite" },
  { "victories=corpore;bonis" LOW_TARGETS, PRISONERS, "h1-h2", "white bonis" },
  { "victories=liteque;magna" LOW_TARGETS, PRISONERS " hand:wC6*", "h1-h2", "white magna" },

  /* Only the mover wins, and only after a move. */
  { "", "hand:wC3* hand:wC5* hand:wC7*", "", "ongoing" },
  { "", "hand:bC2* hand:bC4* hand:bC6*", "h1-h2", "ongoing" },
  { "quiet-limit=1", "hand:wC3* hand:wC5* hand:wC7*", "h1-h2", "white magna" },

  { "", "", THERE_AND_BACK "h1-h2 h16-h15 h2-h1", "ongoing" },
  { "", "", THERE_AND_BACK THERE_AND_BACK, "draw repetition" },
  { "quiet-limit=8", "", THERE_AND_BACK THERE_AND_BACK, "draw repetition" },
  { "", "a1:wP91", "a1-a2=1 h16-h15 a2-a1=1 h15-h16 a1-a2=1 h16-h15 a2-a1=1 h15-h16", "ongoing" },
  { "", "a1:wP91=1", "a1-a2=1 h16-h15 a2-a1=1 h15-h16 a1-a2=4 h16-h15 a2-a1=1 h15-h16",
    "draw repetition" },
  /* Two like pieces that change places make the same position. */
  { "", "a1:wC2 b2:wC2", "a1-a2 h16-h15 b2-b1 h15-h16 a2-b2 h16-h15 b1-a1 h15-h16 " THERE_AND_BACK,
    "draw repetition" },

  { "quiet-limit=3", "", "h1-h2 h16-h15", "ongoing" },
  { "quiet-limit=3", "", "h1-h2 h16-h15 h2-h3", "draw quiet" },
  { "quiet-limit=0", "", "h1-h2 h16-h15 h2-h3", "ongoing" },
  { "quiet-limit=3", "h3:bC3", "h1-h2 h16-h15 h2-h3 h15-h14 h3-h4", "ongoing" },
  { "quiet-limit=1", "c4:wC8 c8:bP190 a16:bC7", "c4-c5", "ongoing" },
  { "quiet-limit=1 pyramid=stack", "c4:wC8 c8:bP190", "c4-c5", "ongoing" },
};

RITH_TEST_EACH (ends_by_the_first_thing_that_holds, orders) { check (&orders[_i]); }

static const Case blocks[] = {
  { "", "a1:wC2 a2:bC3", "a1-a2", "white blocked" },
  { "quiet-limit=1", "a16:bT9 a15:wC2 c15:wC4", "c15-c16", "white blocked" },
  { "victories=corpore target-pieces=1", "a1:wC2 a2:bC3", "a1-a2", "white corpore" },
  { "prisoners=reserve", "a1:wC2 a2:bC3 hand:bC4*", "a1-a2", "ongoing" },
  { "", "a16:bC3", "", "black blocked" },
};

RITH_TEST_EACH (a_side_without_a_move_loses, blocks)
{
  g_autoptr (RithGame) game =
      rith_test_game (blocks[_i].options, blocks[_i].pieces, blocks[_i].moves);

  check_ending (game, blocks[_i].ending);
}

RITH_TEST (the_outcome_names_the_terms_of_a_harmony)
{
  g_autoptr (RithGame) game = play ("", "a9:wT6 b9:wC4 hand:wT12* hand:wC81*", "h1-h2");
  const RithOutcome *outcome = rith_game_get_outcome (game);
  const RithPosition *position = rith_game_get_position (game);

  rith_assert_takes (rith_harmony_to_string (&outcome->harmony), "4 6 12: harmonic");
  ck_assert_str_eq (rith_square_name (position->squares[outcome->terms[0]]), "b9");
  ck_assert_str_eq (rith_square_name (position->squares[outcome->terms[1]]), "a9");
  rith_assert_takes (rith_piece_to_string (&position->pieces[outcome->terms[2]]), "T12*");
  ck_assert_uint_eq (rith_set_size (outcome->tally.pieces), 3);
}

static gboolean
meets_targets (const RithRules *rules, RithReason victory, const RithTally *tally)
{
  return (victory == RITH_REASON_CORPORE || tally->sum >= rules->target_value[RITH_WHITE]) &&
         (victory == RITH_REASON_BONIS || victory == RITH_REASON_LITE ||
          tally->count == rules->target_pieces) &&
         ((victory != RITH_REASON_LITE && victory != RITH_REASON_LITEQUE) ||
          tally->digits <= rules->target_digits);
}

static gboolean
some_subset_wins (const RithRules *rules, const RithPosition *position, RithReason victory)
{
  for (guint64 subset = 0; subset < G_GUINT64_CONSTANT (1) << position->n_pieces; subset++)
    {
      RithTally tally = rith_tally_pieces (position, (RithSet){ subset, 0 });

      if (meets_targets (rules, victory, &tally))
        return TRUE;
    }
  return FALSE;
}

RITH_TEST_LOOP (minor_victories_agree_with_trying_every_subset, 4)
{
  static const int ceilings[] = { 10, 100, 150 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  for (guint round = 0; round < 100; round++)
    {
      RithRules rules = { .target_pieces = g_rand_int_range (rand, 1, 7),
                          .target_digits = g_rand_int_range (rand, 1, 14),
                          .target_value = { g_rand_int_range (rand, 1, 400) } };
      RithPosition position;

      rith_position_init (&position);
      for (int left = g_rand_int_range (rand, 0, 10); left > 0; left--)
        {
          RithPiece piece = rith_piece_plain (RITH_WHITE, RITH_CIRCLE,
                                              g_rand_int_range (rand, 1, ceilings[left % 3]));

          piece.prisoner = TRUE;
          rith_position_add (&position, &piece, RITH_NO_SQUARE, NULL);
        }

      for (RithReason victory = RITH_REASON_LITEQUE; victory <= RITH_REASON_CORPORE; victory++)
        {
          RithTally best;
          gboolean wins = rith_minor_find_best (&rules, &position, RITH_WHITE, victory, &best);

          ck_assert_int_eq (wins, some_subset_wins (&rules, &position, victory));
          ck_assert_int_eq (wins, meets_targets (&rules, victory, &best));
        }
    }
}
