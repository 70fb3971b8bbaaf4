#include "rules/rith-notation.h"
#include "setup/rith-arrange.h"
#include "setup/rith-edit.h"
#include "support/rith-test-layouts.h"

RITH_TEST (mirrors_the_board_and_not_the_hands)
{
  RithPosition position = position_of ("a1:wC2 h1:bC3 d9:wT6 hand:wC5*");

  position.turn = RITH_BLACK;
  rith_arrange_mirror (&position);
  assert_pieces (&position, "h1:wC2 a1:bC3 e9:wT6 hand:wC5*");
  ck_assert_int_eq (position.turn, RITH_BLACK);
}

RITH_TEST (a_board_shrinks_at_the_sides_and_in_the_middle)
{
  RithPosition position = position_of ("a1:wC2 b1:wC4 c5:wC6 g16:bC3 d13:bC5 d12:bC7 hand:wC5*");
  RithSet lost = rith_arrange_resize (&position, (RithSize){ 6, 8 });
  RithPosition expected = position_of ("b1:wC4 g16:bC3 d13:bC5 hand:wC5*");

  ck_assert_uint_eq (rith_set_size (lost), 3);
  ck_assert (rith_set_has (lost, rith_square_parse ("a1")) &&
             rith_set_has (lost, rith_square_parse ("c5")) &&
             rith_set_has (lost, rith_square_parse ("d12")));
  ck_assert_uint_eq (rith_position_piece_at (&position, rith_square_parse ("f8"))->value, 3);
  ck_assert (rith_position_is_consistent (&position));
  ck_assert (rith_set_is_empty (rith_arrange_resize (&position, RITH_SIZE_FULL)));
  ck_assert (rith_position_equal (&position, &expected));
}

RITH_TEST_LOOP (both_armies_deploy_alike_on_any_board, RITH_N_RANKS - RITH_MIN_RANKS + 1)
{
  RithArmies armies = armies_of (standard_position ());

  for (guint8 files = RITH_MIN_FILES; files <= RITH_N_FILES; files++)
    {
      RithPosition position;

      rith_position_init_sized (&position, (RithSize){ files, (guint8) (RITH_MIN_RANKS + _i) });
      ck_assert (rith_arrange_deploy (&position, &armies, RITH_WHITE, NULL));
      ck_assert (rith_arrange_deploy (&position, &armies, RITH_BLACK, NULL));
      ck_assert_uint_ge (rith_set_size (position.army[RITH_WHITE]), 8);
      RITH_SET_FOREACH (square, position.occupied[RITH_WHITE])
        ck_assert (rith_set_has (position.occupied[RITH_BLACK],
                                 rith_square_seen_by (position.size, square, RITH_BLACK)));
    }
}

#define BEFORE_SHIFT "a1:wC2 a2:wC4 b5:wC6 b7:bC3 c16:bC5"

static const struct
{
  RithSide side;
  int ranks;
  const char *expected;
  const char *refusal;
} shifts[] = {
  { RITH_WHITE, 1, "a2:wC2 a3:wC4 b6:wC6 b7:bC3 c16:bC5" },
  { RITH_BLACK, 1, "a1:wC2 a2:wC4 b5:wC6 b6:bC3 c15:bC5" },
  { RITH_WHITE, -1, BEFORE_SHIFT, "The army is at the edge of the board" },
  { RITH_BLACK, -1, BEFORE_SHIFT, "The army is at the edge of the board" },
  { RITH_WHITE, 2, BEFORE_SHIFT, "The other army is in the way on b7" },
};

RITH_TEST_EACH (shifts_an_army, shifts)
{
  RithPosition position = position_of (BEFORE_SHIFT);
  g_autoptr (GError) error = NULL;

  rith_arrange_shift (&position, shifts[_i].side, shifts[_i].ranks, &error);
  ck_assert_pstr_eq (error != NULL ? error->message : NULL, shifts[_i].refusal);
  assert_pieces (&position, shifts[_i].expected);
}

RITH_TEST_LOOP (either_standard_army_is_answered_by_the_other, RITH_N_SIDES)
{
  RithPosition position = *standard_position ();
  RithArmies armies = armies_of (&position);

  rith_edit_remove_army (&position, rith_side_other ((RithSide) _i));
  ck_assert (rith_arrange_answer (&position, &armies, (RithSide) _i, NULL));
  ck_assert (rith_position_equal (&position, standard_position ()));
}

RITH_TEST (answers_custom_pieces_and_prisoners)
{
  RithPosition position = position_of ("a1:wT500 b1:wP(C1+S7)=7 c1:wC3* d1:wS153 e9:bC7");
  RithArmies armies = armies_of (&position);

  ck_assert (rith_arrange_answer (&position, &armies, RITH_WHITE, NULL));
  assert_pieces (&position, "a1:wT500 b1:wP(C1+S7)=7 c1:wC3* d1:wS153 "
                            "h16:bT500 g16:bP(C1+S7)=7 f16:bC2* e16:bP190");
}

RITH_TEST (refuses_a_formation_that_overlaps_its_answer)
{
  RithPosition position = position_of ("a1:wC2 h16:wC4 d9:bC3");
  RithArmies armies = armies_of (&position);
  g_autoptr (GError) error = NULL;

  ck_assert (!rith_arrange_answer (&position, &armies, RITH_WHITE, &error));
  rith_assert_contains (error->message, "h16");
  assert_pieces (&position, "a1:wC2 h16:wC4 d9:bC3");
}

RITH_TEST_LOOP (a_shuffle_deals_both_armies_alike, 20)
{
  RithPosition position = *standard_position ();
  RithArmies armies = armies_of (&position);
  RithArmySlots army_slots;

  rith_arrange_shuffle (&position, &armies, (guint32) _i + 1);
  rith_army_slots_find (&army_slots, &armies, &position);
  ck_assert (rith_position_is_consistent (&position));
  ck_assert (!rith_position_equal (&position, standard_position ()));
  ck_assert_uint_eq (rith_set_size (army_slots.placed[RITH_WHITE]), RITH_N_SLOTS);
  ck_assert_uint_eq (rith_set_size (army_slots.placed[RITH_BLACK]), RITH_N_SLOTS);

  RITH_SET_FOREACH (square, standard_position ()->occupied[RITH_WHITE])
    {
      const RithPiece *white = rith_position_piece_at (&position, square);
      const RithPiece *black = rith_position_piece_at (
          &position, rith_square_seen_by (position.size, square, RITH_BLACK));
      gboolean correspond = FALSE;

      for (guint slot = 0; slot < RITH_N_SLOTS; slot++)
        correspond |= rith_piece_equal (white, rith_armies_get_piece (&armies, RITH_WHITE, slot)) &&
                      rith_piece_equal (black, rith_armies_get_piece (&armies, RITH_BLACK, slot));
      ck_assert_msg (correspond, "%s has no counterpart", rith_square_name (square));
    }
}

RITH_TEST (a_seed_gives_one_result_whatever_was_dealt_before)
{
  RithPosition first = *standard_position ();
  RithPosition second = first;
  RithArmies armies = armies_of (&first);

  rith_arrange_shuffle (&first, &armies, 1563);
  rith_arrange_shuffle (&second, &armies, 1616);
  ck_assert (!rith_position_equal (&first, &second));
  rith_arrange_shuffle (&second, &armies, 1563);
  ck_assert (rith_position_equal (&first, &second));
}

RITH_TEST (the_standard_bases_deploy_as_the_standard_layout)
{
  RithPosition position = position_of ("d8:wC1");
  RithArmies armies = armies_of (&position);

  ck_assert (rith_arrange_deploy (&position, &armies, RITH_WHITE, NULL));
  ck_assert (rith_arrange_deploy (&position, &armies, RITH_BLACK, NULL));
  ck_assert (rith_position_equal (&position, standard_position ()));
}

static const struct
{
  guint bases[RITH_ARMY_COLUMNS];
  guint pyramids;
} generated[] = {
  { { 1, 2, 3, 4 }, 0 },
  { { 1, 6, 9, 15 }, 2 },
  { { 6, 6, 6, 6 }, 4 },
  { { 12, 13, 14, 15 }, 0 },
};

RITH_TEST_EACH (a_generated_army_is_known_again, generated)
{
  RithPosition position = position_of ("");
  RithArmies armies = armies_of (&position);

  rith_army_derive (&armies.of[RITH_BLACK], RITH_BLACK, generated[_i].bases);
  ck_assert (rith_arrange_deploy (&position, &armies, RITH_BLACK, NULL));
  ck_assert_uint_eq (position.n_pieces, RITH_N_SLOTS);
  ck_assert_uint_eq (rith_set_size (position.pyramids), generated[_i].pyramids);

  armies = armies_of (&position);
  ck_assert_mem_eq (armies.of[RITH_BLACK].bases, generated[_i].bases, sizeof generated[_i].bases);
}

RITH_TEST (lists_values_side_by_side)
{
  RithPosition position = position_of ("a1:wT20 b1:wC4 c1:wC6 h16:bC3");
  g_autofree char *text = rith_arrange_list_values (
      &position, rith_set_difference (rith_position_occupied (&position), rith_set_of (2)));

  ck_assert_str_eq (text, "White: 4, 20. Black: 3.");
}
