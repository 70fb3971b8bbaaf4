#include "rules/rith-notation.h"
#include "setup/rith-edit.h"
#include "support/rith-test-layouts.h"

RITH_TEST (placing_replaces_what_is_there)
{
  RithPosition position = position_of ("c4:wC2 d4:wC4");
  RithPiece piece = rith_piece_plain (RITH_BLACK, RITH_SQUARE, 999);

  ck_assert (rith_edit_place (&position, &piece, rith_square_parse ("c4"), NULL));
  ck_assert (rith_edit_place (&position, &piece, RITH_NO_SQUARE, NULL));
  assert_pieces (&position, "c4:bS999 d4:wC4 hand:bS999");
}

static const struct
{
  const char *to;
  const char *expected;
} moves[] = {
  { "h16", "h16:wC2 d4:bP190=25" },
  { "d4", "d4:wC2 c4:bP190=25" },
  { "c4", "c4:wC2 d4:bP190=25" },
};

RITH_TEST_EACH (moves_and_swaps, moves)
{
  RithPosition position = position_of ("c4:wC2 d4:bP190=25");

  rith_edit_move (&position, rith_square_parse ("c4"), rith_square_parse (moves[_i].to));
  assert_pieces (&position, moves[_i].expected);
}

RITH_TEST (an_enemy_piece_in_hand_is_a_prisoner)
{
  RithPosition position = position_of ("d4:bP190=25 e4:wP91=9");

  for (RithSquare square = rith_square_parse ("d4"); square <= rith_square_parse ("e4"); square++)
    {
      RithPiece held =
          rith_piece_in_hand_of (rith_position_piece_at (&position, square), RITH_WHITE);

      ck_assert (rith_edit_replace (&position, position.ids[square], &held, RITH_NO_SQUARE, NULL));
    }
  assert_pieces (&position, "hand:wP190* hand:wP91");
}

RITH_TEST (a_ninth_pyramid_is_refused_and_displaces_nothing)
{
  const char *pieces = "a1:wP91 b1:wP91 c1:wP91 d1:wP91 e1:wP91 f1:wP91 g1:wP91 h1:wP91 a2:bC3";
  RithPosition position = position_of (pieces);
  RithPiece pyramid = position.pieces[0];
  g_autoptr (GError) error = NULL;

  ck_assert (!rith_edit_place (&position, &pyramid, rith_square_parse ("a2"), &error));
  rith_assert_contains (error->message, "at most 8 pyramids");
  assert_pieces (&position, pieces);
  ck_assert (rith_edit_place (&position, &pyramid, rith_square_parse ("b1"), NULL));
}

RITH_TEST (a_full_board_takes_a_replacement_but_no_more)
{
  RithPosition position = position_of ("");
  RithPiece piece = rith_piece_plain (RITH_WHITE, RITH_CIRCLE, 1);
  g_autoptr (GError) error = NULL;

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    ck_assert (rith_edit_place (&position, &piece, square, NULL));
  ck_assert (rith_edit_place (&position, &piece, 0, NULL));
  ck_assert (!rith_edit_place (&position, &piece, RITH_NO_SQUARE, &error));
  rith_assert_contains (error->message, "at most 128 numbers");
}

RITH_TEST (the_slots_count_twins_prisoners_and_hands)
{
  RithPosition position = position_of ("c4:wC4 d4:wC5* e4:wC999 f4:wP91=9 hand:bC2*");
  RithArmies armies = armies_of (&position);
  RithArmySlots army_slots;

  rith_army_slots_find (&army_slots, &armies, &position);
  ck_assert_uint_eq (army_slots.placed[RITH_WHITE].low, 1U << 0 | 1U << 1 | 1U << 18);
  ck_assert_uint_eq (army_slots.placed[RITH_BLACK].low, 1U << 1);
  ck_assert_uint_eq (army_slots.slots[2], RITH_NO_SLOT);
}

RITH_TEST (measures_the_standard_armies)
{
  ck_assert_uint_eq (rith_strength_measure (standard_position (), RITH_WHITE).count, 24);
  ck_assert_uint_eq (rith_strength_measure (standard_position (), RITH_WHITE).sum, 1312);
  ck_assert_uint_eq (rith_strength_measure (standard_position (), RITH_BLACK).sum, 1752);
}
