#include "setup/rith-symmetry.h"
#include "support/rith-test-layouts.h"

static const struct
{
  const char *before, *edited, *after;
} edits[] = {
  { "", "b1:wC2", "b1:wC2 g16:bC3" },
  { "", "g16:bT12", "b1:wT6 g16:bT12" },
  { "", "a1:wC13", "a1:wC13 h16:bC13" },
  { "a1:wC2 h16:bC3", "h16:bC3", "" },
  { "a1:wC2 h16:bC3", "a1:wC6 h16:bC3", "a1:wC6 h16:bC7" },
  /* A piece that moves keeps its enemy, whatever that is. */
  { "a1:wC2 h16:bS77", "b2:wC2 h16:bS77", "b2:wC2 g15:bS77" },
  { "a1:wC2 h16:bS77", "h16:wC2", "a1:bS77 h16:wC2" },
  /* White has two circles worth 4. */
  { "a1:wC4 h16:bC5", "a1:wC4 a2:wC4 h16:bC5", "a1:wC4 a2:wC4 h15:bC9 h16:bC5" },
  { "c3:wC8", "c3:wC8 hand:wC2", "c3:wC8 hand:wC2" },
};

RITH_TEST_EACH (the_other_side_follows_an_edit, edits)
{
  RithPosition before = position_of (edits[_i].before);
  RithPosition position = position_of (edits[_i].edited);
  RithArmies armies = armies_of (&before);

  ck_assert (rith_symmetry_follow (&position, &before, &armies, NULL));
  assert_pieces (&position, edits[_i].after);
}

RITH_TEST (the_centre_of_a_board_faces_itself)
{
  RithPiece piece = rith_piece_plain (RITH_WHITE, RITH_CIRCLE, 2);
  RithArmies armies = armies_of (standard_position ());
  RithPosition before;
  RithPosition position;
  RithPosition wanted;

  rith_position_init_sized (&before, (RithSize){ 5, 7 });
  wanted = before;
  ck_assert (rith_position_add (&wanted, &piece, rith_square_at (2, 3), NULL));
  position = wanted;
  ck_assert (rith_symmetry_follow (&position, &before, &armies, NULL));
  ck_assert (rith_position_equal (&position, &wanted));
}
