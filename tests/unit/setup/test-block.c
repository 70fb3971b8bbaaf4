#include "rules/rith-notation.h"
#include "setup/rith-block.h"
#include "support/rith-test-layouts.h"

static RithBlock
block_of (const char *anchor, const char *corner)
{
  return (RithBlock){ rith_square_parse (anchor), rith_square_parse (corner) };
}

RITH_TEST (a_move_may_overlap_itself_and_replaces_only_what_it_lands_on)
{
  RithPosition position = position_of ("a1:wC2 b1:wC4 c1:bC3 c2:bC5");

  rith_block_move (&position, block_of ("b2", "a1"), block_of ("c2", "b1"));
  assert_pieces (&position, "b1:wC2 c1:wC4 c2:bC5");
}

RITH_TEST (a_block_stops_at_the_edges_of_a_small_board)
{
  RithBlock block = block_of ("b2", "c3");
  RithBlock far =
      rith_block_carry (block, (RithSize){ 6, 8 }, block.anchor, rith_square_parse ("f8"));
  RithBlock near = rith_block_carry (block, (RithSize){ 6, 8 }, block.corner, 0);

  ck_assert_str_eq (rith_square_name (far.anchor), "e7");
  ck_assert_str_eq (rith_square_name (near.corner), "b2");
}

RITH_TEST (copies_mirrors_and_clears)
{
  RithPosition position = position_of ("a1:wC2 b2:wT6 h1:bC3");

  ck_assert (rith_block_copy (&position, block_of ("a1", "b2"), block_of ("d5", "e6"), NULL));
  rith_block_mirror (&position, block_of ("a1", "c2"));
  assert_pieces (&position, "c1:wC2 b2:wT6 d5:wC2 e6:wT6 h1:bC3");
  rith_block_clear (&position, block_of ("d5", "a2"));
  assert_pieces (&position, "c1:wC2 e6:wT6 h1:bC3");
}

RITH_TEST (a_copy_past_a_limit_changes_nothing)
{
  const char *pyramids = "a1:wP91 b1:wP91 c1:wP91 d1:wP91 e1:wP91";
  RithPosition position = position_of (pyramids);

  ck_assert (!rith_block_copy (&position, block_of ("a1", "e1"), block_of ("a2", "e2"), NULL));
  assert_pieces (&position, pyramids);
}
