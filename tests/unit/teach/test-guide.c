#include "support/rith-test-scenes.h"
#include "teach/rith-guide-words.h"

#define N_PUPILS 65
#define LONGEST_WHIM 40
#define LONGEST_RECOVERY 25

typedef enum
{
  PUPIL_RANDOM,
  PUPIL_CONTRARY, /* never does as asked, and never captures if that can be helped */
  PUPIL_GREEDY,   /* captures what the goal does not need */
  PUPIL_FICKLE,   /* does as asked every other time */
  N_PUPIL_SORTS,
} Pupil;

static RithGuide *
new_guide (void)
{
  return rith_guide_new (rith_variant_get_rules (rith_variant_get_standard ()));
}

static void
check_words (const RithGuide *guide)
{
  g_autoptr (RithGuideWords) words = rith_guide_words_new (guide);

  ck_assert_str_ne (words->title, "");
  if (guide->state != RITH_GUIDE_TO_MOVE)
    return;

  ck_assert (rith_move_is_legal (&guide->rules, &guide->position, &guide->errand.first));
  rith_assert_contains (words->task, rith_square_name (guide->errand.first.to));
}

static void
play_turn (RithGuide *guide, RithMove move)
{
  rith_guide_play (guide, &move);
  check_words (guide);
  if (guide->state != RITH_GUIDE_TO_REPLY)
    return;

  rith_guide_reply (guide);
  ck_assert (rith_move_is_legal (&guide->rules, guide->reply->before, &guide->reply->report->move));
  check_words (guide);
}

static void
play_named (RithGuide *guide, const char *move)
{
  play_turn (guide, scene_move (&guide->rules, &guide->position, move));
}

static const char *const steps[][4] = {
  { "c3-c4", "Advance the 6", "Black’s half", "" },
  { "c4-c5", "Advance the 6", "Black’s half", "" },
  { "e1-e4", "Capture the 9", "Land on it", "The 6 now counts" },
  { "e4-e7", "Capture the 9", "Land on it", "" },
  { "b2-b3", "Capture the 12", "4 × 3 = 12", "The 9 now counts" },
  { "b3-b4", "Capture the 12", "4 × 3 = 12", "" },
};

RITH_TEST (a_willing_pupil_advances_lands_and_assaults_to_win_in_six_moves)
{
  g_autoptr (RithGuide) guide = new_guide ();
  g_autoptr (RithGuideWords) goal = rith_guide_words_new (guide);
  g_autoptr (RithGuideWords) end = NULL;

  rith_assert_contains (goal->idea, "three numbers in a progression");
  rith_guide_begin (guide);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (RithGuideWords) words = rith_guide_words_new (guide);
      RithMove move = scene_move (&guide->rules, &guide->position, steps[i][0]);

      ck_assert_msg (rith_move_equal (&guide->errand.first, &move), "%s", words->task);
      ck_assert_str_eq (words->title, steps[i][1]);
      rith_assert_contains (words->idea, steps[i][2]);
      rith_assert_contains (words->remark, steps[i][3]);
      play_turn (guide, move);
      ck_assert (!guide->strayed);
    }

  ck_assert_int_eq (guide->state, RITH_GUIDE_WON);
  end = rith_guide_words_new (guide);
  rith_assert_contains (end->remark, "6, 9 and 12 are an arithmetic");
}

RITH_TEST (a_step_back_is_remarked_on_and_asked_for_again)
{
  g_autoptr (RithGuide) guide = new_guide ();
  g_autoptr (RithGuideWords) words = NULL;

  play_named (guide, "c3-c4");
  play_named (guide, "c4-c5");
  play_named (guide, "c5-c4");
  words = rith_guide_words_new (guide);
  ck_assert (guide->strayed);
  ck_assert_str_eq (words->title, "Advance the 6");
  rith_assert_contains (words->remark, "no longer counts");
}

static int
rate_whim (const RithGuide *guide, Pupil pupil, const RithMove *move)
{
  g_autoptr (RithTry) trial = rith_try_new (&guide->rules, &guide->position, move);
  int captures = (int) rith_report_get_n_captures (trial->report);

  if (pupil != PUPIL_CONTRARY && pupil != PUPIL_GREEDY)
    return 0;
  if (rith_move_equal (move, &guide->errand.first) || trial->outcome.reason != RITH_REASON_NONE)
    return -10;
  if (pupil == PUPIL_CONTRARY)
    return -captures;
  return 2 * captures + (rith_square_rank (move->to) > rith_square_rank (move->from));
}

static RithMove
choose_whim (const RithGuide *guide, Pupil pupil, GRand *rand)
{
  double highest = -G_MAXDOUBLE;
  RithMove best = guide->errand.first;
  RithMoveList list;

  if (pupil == PUPIL_FICKLE && g_rand_boolean (rand))
    return best;

  rith_moves_generate (&guide->rules, &guide->position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      double rating = rate_whim (guide, pupil, &list.moves[i]) + g_rand_double (rand);

      if (rating > highest)
        {
          highest = rating;
          best = list.moves[i];
        }
    }
  return best;
}

RITH_TEST_LOOP (whatever_a_pupil_has_done_the_advice_still_wins, N_PUPIL_SORTS)
{
  for (guint32 seed = 0; seed < N_PUPILS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (RithGuide) guide = new_guide ();
      int whims = g_rand_int_range (rand, 1, LONGEST_WHIM + 1);

      for (int i = 0; i < whims && rith_guide_awaits_pupil (guide); i++)
        play_turn (guide, choose_whim (guide, (Pupil) _i, rand));
      for (int i = 0; i < LONGEST_RECOVERY && rith_guide_awaits_pupil (guide); i++)
        play_turn (guide, guide->errand.first);

      ck_assert_msg (guide->state == RITH_GUIDE_WON, "Seed %u ends in state %d", seed,
                     guide->state);
    }
}

/* Black has only its 9 and 12, in a corner, and the pupil's 4 stands on @square. */
static RithGuide *
corner_black (const char *square)
{
  const char *const squares[] = { "a6", "a8", "b8", square, "c8" };
  RithGuide *guide = new_guide ();
  RithPosition start = guide->position;

  rith_position_init_sized (&guide->position, start.size);
  for (guint id = 0; id < G_N_ELEMENTS (squares); id++)
    rith_position_add (&guide->position, &start.pieces[id], rith_square_parse (squares[id]), NULL);
  guide->errand.first = scene_move (&guide->rules, &guide->position, "a6-a7");
  play_turn (guide, guide->errand.first);
  return guide;
}

RITH_TEST (forced_to_capture_black_spares_the_goal)
{
  g_autoptr (RithGuide) guide = corner_black ("b5");

  ck_assert_str_eq (rith_square_name (guide->reply->report->move.to), "b5");
  ck_assert_int_eq (guide->state, RITH_GUIDE_TO_MOVE);
}

RITH_TEST (forced_to_take_the_six_black_ends_the_game)
{
  g_autoptr (RithGuide) guide = corner_black ("b7");

  ck_assert_int_eq (guide->state, RITH_GUIDE_LOST);
}
