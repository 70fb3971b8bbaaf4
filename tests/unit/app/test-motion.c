#include "app/board/rith-motion.h"
#include "rules/rith-play.h"
#include "support/rith-test-boards.h"

static RithGeometry
lying_board (void)
{
  return rith_geometry_fit (RITH_SIZE_FULL, &(RithFraming){ 0 }, FALSE,
                            (RithRect){ 0, 0, 1000, 600 });
}

/* What is to be seen at one moment, as a position. */
static RithPosition
seen_at (const RithReport *report, const RithPosition *after, double time)
{
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (RithSprite));
  RithGeometry geometry = lying_board ();
  RithSet hidden = rith_motion_get_frame (report, &geometry, time, sprites);
  RithPosition seen;

  rith_position_init (&seen);
  RITH_SET_FOREACH (square, rith_set_difference (rith_set_union (after->occupied[RITH_WHITE],
                                                                 after->occupied[RITH_BLACK]),
                                                 hidden))
    ck_assert (rith_position_add (&seen, rith_position_piece_at (after, square), square, NULL));
  for (guint i = 0; i < sprites->len; i++)
    {
      const RithSprite *sprite = &g_array_index (sprites, RithSprite, i);

      if (sprite->opacity > 0.01)
        ck_assert (rith_position_add (&seen, &sprite->piece,
                                      rith_geometry_square_at (&geometry, sprite->center), NULL));
    }
  return seen;
}

/* A pyramid travels with the face that it moves as, so only values and sides are compared. */
static void
assert_same_board (const RithPosition *seen, const RithPosition *position)
{
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      const RithPiece *shown = rith_position_piece_at (seen, square);
      const RithPiece *piece = rith_position_piece_at (position, square);

      ck_assert_msg (shown == NULL ? piece == NULL
                                   : piece != NULL && shown->value == piece->value &&
                                         shown->side == piece->side,
                     "The wrong piece is on %s", rith_square_name (square));
    }
}

RITH_TEST (runs_from_one_position_to_the_next)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint fates = 0;

  for (int game = 0; game < 200; game++)
    {
      RithPosition before;
      RithPosition after;
      RithRules rules;
      RithMove move;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &before);
      for (int turn = 0; turn < 8 && rith_test_random_move (rand, &rules, &before, &move); turn++)
        {
          g_autoptr (RithReport) report = rith_preview (&rules, &before, &move, &after);
          RithPosition first = seen_at (report, &after, 0);
          RithPosition last = seen_at (report, &after, rith_motion_get_duration (report));

          assert_same_board (&first, &before);
          assert_same_board (&last, &after);
          for (guint i = 0; i < rith_report_get_n_captures (report); i++)
            fates |= 1U << rith_report_get_capture (report, i)->fate;
          before = after;
        }
    }
  for (RithFate fate = RITH_FATE_TAKEN; fate <= RITH_FATE_RANSOMED; fate++)
    ck_assert_msg ((fates & 1U << fate) != 0, "No capture had fate %d", fate);
}

RITH_TEST (a_ransom_goes_to_the_agent)
{
  g_autoptr (RithGame) game = sample_example ("ransom-lower");
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (RithSprite));
  const RithReport *report = sample_last_report (game);
  RithGeometry geometry = lying_board ();

  rith_motion_get_frame (report, &geometry, RITH_MOTION_ARRIVAL, sprites);
  rith_motion_get_frame (report, &geometry, rith_motion_get_duration (report), sprites);
  ck_assert_uint_eq (sprites->len, 2);
  ck_assert_int_eq (
      rith_geometry_square_at (&geometry, g_array_index (sprites, RithSprite, 0).center),
      SQUARE ("g14"));
  ck_assert_int_eq (
      rith_geometry_square_at (&geometry, g_array_index (sprites, RithSprite, 1).center),
      SQUARE ("c4"));
}
