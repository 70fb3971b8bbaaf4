/* Which moves are legal, and why the others are not. */

#include "support/rith-test.h"

#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-refusal.h"

static const struct
{
  const char *options, *pieces, *moves;
} lists[] = {
  /* Steps */
  { "", "d8:wC2", "d8-c8 d8-d7 d8-d9 d8-e8" },
  { "", "d8:wT9", "d8-a8 d8-d11 d8-d5 d8-g8" },
  { "", "d8:wS15", "d8-d12 d8-d4 d8-h8" },
  { "", "a1:wC2", "a1-a2 a1-b1" },
  { "", "h16:bS49 a1:wC2 turn:black", "h16-d16 h16-h12" },
  { "circle-steps=2", "a1:wC2", "a1-a3 a1-c1" },
  { "triangle-steps=1", "a1:wT9", "a1-a2 a1-b1" },
  { "square-steps=7", "a1:wS15", "a1-a8 a1-h1" },

  /* Lines */
  { "circle-lines=diagonal", "d8:wC2", "d8-c7 d8-c9 d8-e7 d8-e9" },
  { "circle-lines=both", "h1:wC2", "h1-g1 h1-g2 h1-h2" },
  { "triangle-lines=diagonal", "a1:wT9 h1:wC2", "a1-d4 h1-g1 h1-h2" },
  { "square-lines=both", "a1:wS15", "a1-a5 a1-e1 a1-e5" },

  /* Obstacles and encounters */
  { "", "a1:wT9 a2:bC3 c1:bC5", "" },
  { "", "a1:wC2 a2:wS15 b2:bC3 a3:bC5", "a1-b1" },
  { "", "a1:wT9 a4:bC3 d1:bP190", "a1-a4 a1-d1" },
  { "encounter=equal", "a1:wT9 a4:bC9 d1:bC3", "a1-a4" },
  { "encounter=equal", "a1:wT25 a4:bP190 d1:bP(C9+T16)", "a1-d1" },
  { "encounter=reach", "a1:wT9 a4:bC9", "a1-d1" },
  { "encounter=off", "a1:wT9 a4:bC9", "a1-d1" },

  /* Flights */
  { "flights=true", "a1:wT9 a2:bC3 b1:bC5", "a1-b4 a1-d2" },
  { "flights=true", "a1:wS15 a2:bC3 b1:bC5 b5:bC7", "a1-e2" },
  { "flights=true", "a1:wC2", "a1-a2 a1-b1" },
  { "flights=true triangle-lines=diagonal", "a1:wT9", "a1-b4 a1-d2 a1-d4" },
  { "flights=true triangle-steps=1 triangle-lines=both", "a1:wT9", "a1-a2 a1-b1 a1-b2" },
  { "flights=true encounter=off", "a1:wP(C1+T9) a2:bC3 b1:bC5", "a1-b4=9 a1-d2=9" },

  /* Pyramids */
  { "", "a1:wP91 b1:bC3 a4:bC5", "a1-a2=1 a1-a2=4 a1-a4=16 a1-a4=9 a1-b1=1 a1-b1=4" },
  { "pyramid-values=layers", "a1:wP91", "a1-a2 a1-a4 a1-a5 a1-b1 a1-d1 a1-e1" },
  { "pyramid-values=layers triangle-steps=1", "a1:wP(C1+T9)", "a1-a2 a1-b1" },
  { "encounter=equal", "a1:wP(C1+C4) a2:bC4 b1:bC5", "a1-a2=4 a1-b1=1 a1-b1=4" },
  { "encounter=equal pyramid-values=layers", "a1:wP(C1+T9) a2:bC9 b1:bC1", "a1-b1" },

  /* Entering */
  { "", "a1:wC2 hand:wT16*", "a1-a2 a1-b1" },
  { "prisoners=reserve",
    "hand:wT16* hand:wT16* hand:wT16 hand:wP190* hand:bC2* a1:bC3 b1:bC3 c1:bC3 d1:bC3 e1:bC3 "
    "f1:bC3",
    "T16*@g1 T16*@h1 T16@g1 T16@h1" },
  { "prisoners=turned",
    "hand:bC2* a16:wC4 b16:wC4 c16:wC4 d16:wC4 e16:wC4 f16:wC4 h16:wC4 turn:black", "C2*@g16" },
};

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

RITH_TEST_EACH (lists_the_legal_moves, lists)
{
  g_autoptr (RithGame) game = rith_test_game (lists[_i].options, lists[_i].pieces, "");
  g_auto (GStrv) moves = rith_game_list_moves (game);

  qsort (moves, g_strv_length (moves), sizeof *moves, compare_strings);
  rith_assert_takes (g_strjoinv (" ", moves), lists[_i].moves);
}

static const struct
{
  const char *options, *pieces, *move, *reason;
} refusals[] = {
  { "", "c3:wC2", "c3-c5", "Circles move exactly 1 square" },
  { "", "c3:wT9", "c3-c5", "Triangles move exactly 3 squares" },
  { "square-steps=3", "c3:wS15", "c3-c7", "Squares move exactly 3 squares" },
  { "", "c3:wC2", "c3-d4", "Circles move along ranks and files" },
  { "", "c3:wT9", "c3-d6", "Triangles move along ranks and files" },
  { "square-lines=diagonal", "c3:wS15", "c3-c7", "Squares move along diagonals" },
  { "circle-lines=both", "c3:wC2", "c3-d5", "A piece moves along one rank, file or diagonal" },
  { "", "c3:wT9 c5:wC4", "c3-c6", "Blocked at c5" },
  { "", "c3:wS15 c4:bC3 c6:bC5", "c3-c7", "Blocked at c4" },
  { "", "c3:wT9 c6:wC4", "c3-c6", "Your own piece stands on c6" },
  { "encounter=equal", "c3:wT9 c6:bC3", "c3-c6", "Only a piece worth 3 can land on c6" },
  { "encounter=reach", "c3:wT9 c6:bC9", "c3-c6",
    "Under these rules a move ends on an empty square" },
  { "flights=true", "c3:wT9 d6:bC9", "c3-d6", "A flight ends on an empty square" },
  { "", "c3:wC2", "d3-d4", "There is no piece on d3" },
  { "", "c3:wC2 c9:bC3", "c9-c8", "It is White’s turn" },
  { "", "c3:wC2 turn:black", "c3-c4", "It is Black’s turn" },
  { "landing=true", "c3:wC4 c7:bT13", "c3-c7",
    "To land on c7, the piece must already strike its whole value" },
  { "landing=true", "c3:wP91=4 c7:bT12", "c3-c7=9",
    "A pyramid that lands on its victim keeps its face in use" },
  { "", "c3:wC2", "give-c3", "No ransom is owed" },
  { "", "c3:wC2", "c3-c3", "A side cannot pass" },
  { "", "c3:wC2", "c3-c4=2", "The piece has no face worth 2" },
  { "", "c3:wP91", "c3-c4=7", "The piece has no face worth 7" },
  { "", "c3:wP91", "c3-c4=9", "Triangles move exactly 3 squares" },
  { "", "c3:wP91", "c3-c6", "Name the face that the pyramid moves as, like c3-c6=9" },
  { "", "c3:wP91", "c3-c5", "A pyramid moves as one of its faces, and none of them goes there" },
  { "", "c3:wP91 c5:bC3", "c3-c7", "Blocked at c5" },
  { "pyramid-values=layers", "c3:wP91", "c3-c6=9",
    "Under these rules a pyramid’s move names no face" },
  { "", "hand:wC3*", "C3*@a1", "Under these rules a captured piece stays off the board" },
  { "prisoners=reserve", "hand:wP190*", "P190*@a1", "A captured pyramid stays off the board" },
  { "prisoners=reserve", "hand:bC3*", "C3*@a1",
    "That piece is not in the hand of the side to move" },
  { "prisoners=reserve", "hand:wC3*", "C3*@a2", "A piece enters on its side’s back rank, rank 1" },
  { "prisoners=reserve", "hand:bC2* turn:black", "C2*@a1",
    "A piece enters on its side’s back rank, rank 16" },
  { "prisoners=reserve", "hand:wC3* a1:bC5", "C3*@a1", "A piece enters on an empty square" },
};

RITH_TEST_EACH (says_why_a_move_is_illegal, refusals)
{
  RithRules rules = rith_test_rules (refusals[_i].options);
  RithPosition position = rith_test_position (refusals[_i].pieces);
  g_autoptr (GError) error = NULL;
  RithMove move;

  ck_assert (!rith_move_parse (refusals[_i].move, &rules, &position, &move, &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_ILLEGAL));
  ck_assert_str_eq (error->message, refusals[_i].reason);
}

static guint
count_in_list (const RithMoveList *list, const RithMove *move)
{
  guint count = 0;

  for (guint i = 0; i < list->count; i++)
    count += rith_move_equal (&list->moves[i], move);
  return count;
}

/* Changes one field of a move to anything, off the board too. */
static RithMove
spoil (GRand *rand, RithMove move)
{
  guint8 byte = (guint8) g_rand_int (rand);

  switch (g_rand_int_range (rand, 0, 5))
    {
    case 0:
      move.from = byte;
      break;
    case 1:
      move.to = byte;
      break;
    case 2:
      move.value = byte % 10;
      break;
    case 3:
      move.shape = byte % 6;
      break;
    default:
      move.prisoner = byte % 3;
      break;
    }
  return move;
}

RITH_TEST_LOOP (a_move_is_legal_only_if_it_is_listed, 8)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  for (guint round = 0; round < 25; round++)
    {
      RithRules rules;
      RithPosition position;
      RithMoveList list;
      RithMove move;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &position);
      for (guint i = 0; i < 6 && rith_test_random_move (rand, &rules, &position, &move); i++)
        rith_play (&rules, &position, &move, NULL, NULL);

      rith_moves_generate (&rules, &position, &list);
      ck_assert_int_eq (rith_moves_exist (&rules, &position), list.count > 0);
      for (guint i = 0; i < list.count; i++)
        {
          g_autoptr (GError) error = NULL;

          move = spoil (rand, list.moves[i]);
          ck_assert (count_in_list (&list, &list.moves[i]) == 1 &&
                     rith_move_is_legal (&rules, &position, &list.moves[i]));
          ck_assert_int_eq (rith_move_check (&rules, &position, &move, &error),
                            count_in_list (&list, &move));
        }
    }
}

RITH_TEST (lists_the_moves_of_one_piece_out_of_turn)
{
  RithRules rules = rith_test_rules ("");
  RithPosition position = rith_test_position ("a1:wC2 h16:bC3 g16:bC5");
  RithMoveList list;

  rith_moves_of_piece (&rules, &position, position.ids[rith_square_parse ("h16")], &list);
  ck_assert_uint_eq (list.count, 1);
  rith_assert_takes (rith_move_to_string (&list.moves[0]), "h16-h15");
}
