#include "rules/rith-notation.h"
#include "setup/rith-typing.h"
#include "support/rith-test-layouts.h"

static const struct
{
  const char *text;
  gunichar character;
  RithTyped typed;
} keys[] = {
  { "", 'c', RITH_TYPED_NEXT },      { "", '3', RITH_TYPED_OTHER },
  { "", ' ', RITH_TYPED_OTHER },     { "", '.', RITH_TYPED_GAP },
  { "c3", '6', RITH_TYPED_MORE },    { "c3", 'T', RITH_TYPED_NEXT },
  { "c3", 'b', RITH_TYPED_NEXT },    { "b", 'c', RITH_TYPED_MORE },
  { "p(c1+", 't', RITH_TYPED_MORE }, { "p(c1+t4)", 't', RITH_TYPED_NEXT },
  { "c3", ' ', RITH_TYPED_END },     { "c3", '\r', RITH_TYPED_END },
  { "c3", '\t', RITH_TYPED_OTHER },  { "c3", 0x163, RITH_TYPED_OTHER },
};

RITH_TEST_EACH (a_key_goes_on_ends_or_begins, keys)
{
  ck_assert_int_eq (rith_typing_classify (keys[_i].text, keys[_i].character), keys[_i].typed);
}

static const struct
{
  const char *text, *square, *pieces;
} typed[] = {
  { "c36", "a8", "a8:wC36" },  { "T16", "a9", "a9:bT16" },
  { "bp91", "a1", "a1:bP91" }, { "wp(c1+t4)", "h16", "h16:wP(C1+T4)" },
  { "c", "a1", "" },           { "w", "a1", "" },
  { "c1000", "a1", "" },       { "p92", "a1", "" },
};

RITH_TEST_EACH (a_piece_belongs_to_its_half_unless_it_says_otherwise, typed)
{
  RithPosition position = position_of ("");
  g_autoptr (GError) error = NULL;

  rith_typing_place (&position, typed[_i].text, rith_square_parse (typed[_i].square), &error);
  assert_pieces (&position, typed[_i].pieces);
  ck_assert_int_eq (error != NULL, position.n_pieces == 0);
}

static const char *const steps[][2] = { { "a1", "b1" }, { "f1", "a2" }, { "f8", "a7" } };

RITH_TEST_EACH (steps_along_a_rank_and_then_toward_the_enemy, steps)
{
  RithSquare next = rith_typing_step ((RithSize){ 6, 8 }, rith_square_parse (steps[_i][0]));

  ck_assert_str_eq (rith_square_name (next), steps[_i][1]);
}
