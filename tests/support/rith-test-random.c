#include "support/rith-test-random.h"

#define CROWD_RANKS 5

#define PICK(rand, ...)                                                                            \
  ((const guint[]){ __VA_ARGS__ }[below (rand, G_N_ELEMENTS (((const guint[]){ __VA_ARGS__ })))])

static guint
below (GRand *rand, guint limit)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) limit);
}

static void
draw_move_rules (GRand *rand, RithRules *rules)
{
  rules->steps[RITH_CIRCLE] = (int) PICK (rand, 1, 1, 2);
  rules->steps[RITH_TRIANGLE] = (int) PICK (rand, 1, 2, 3);
  rules->steps[RITH_SQUARE] = (int) PICK (rand, 2, 3, 4, 7);
  for (guint shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    rules->lines[shape] = PICK (rand, RITH_LINES_ORTHOGONAL, RITH_LINES_DIAGONAL, RITH_LINES_BOTH);
  rules->flights = g_rand_boolean (rand);
  rules->quiet_flights = g_rand_boolean (rand);
  rules->pyramid_values = below (rand, RITH_PYRAMID_VALUES_LAYERS + 1);
}

static void
draw_capture_rules (GRand *rand, RithRules *rules)
{
  rules->encounter = below (rand, RITH_ENCOUNTER_OFF + 1);
  rules->ambush = below (rand, RITH_AMBUSH_OFF + 1);
  rules->ambush_lines = PICK (rand, RITH_LINES_ORTHOGONAL, RITH_LINES_BOTH);
  rules->ambush_operations = 1 + below (rand, (1U << (RITH_OPERATION_QUOTIENT + 1)) - 1);
  rules->assault = below (rand, RITH_ASSAULT_OFF + 1);
  rules->assault_lines = below (rand, RITH_ASSAULT_LINES_BOTH + 1);
  rules->assault_division = g_rand_boolean (rand);
  rules->assault_min_distance = (int) PICK (rand, 1, 1, 2, 3);
  rules->capture_by_power = g_rand_boolean (rand);
  rules->capture_by_progression = g_rand_boolean (rand);
  rules->landing = g_rand_boolean (rand);
  rules->ransom = below (rand, RITH_RANSOM_OWNER + 1);
  rules->siege = below (rand, RITH_SIEGE_IMMOBILE + 1);
  rules->siege_edges = g_rand_boolean (rand);
  rules->timing = below (rand, RITH_TIMING_STANDING + 1);
  rules->pyramid = below (rand, RITH_PYRAMID_STACK + 1);
  rules->prisoners = below (rand, RITH_PRISONERS_TURNED + 1);
}

static void
draw_victory_rules (GRand *rand, RithRules *rules)
{
  rules->victories = 0;
  for (guint left = PICK (rand, 0, 1, 1, 1, 2, 3); left > 0; left--)
    rules->victories |= 1U << g_rand_int_range (rand, RITH_REASON_GRAND, RITH_REASON_CORPORE + 1);
  rules->target_pieces = PICK (rand, 2, 4, 7);
  rules->target_value[RITH_WHITE] = PICK (rand, 20, 60, 250);
  rules->target_value[RITH_BLACK] = PICK (rand, 25, 50, 200);
  rules->target_digits = PICK (rand, 3, 5, 9);
  rules->harmony = below (rand, RITH_POOL_BOARD + 1);
  rules->harmony_needs_prisoner = g_rand_boolean (rand);
  rules->right_angles = below (rand, RITH_RIGHT_ANGLES_NONE + 1);
  rules->pyramid_first = g_rand_boolean (rand);
  rules->four_term_proportion = g_rand_boolean (rand);
  rules->quiet_limit = PICK (rand, 0, 6, 100);
}

void
rith_test_random_rules (GRand *rand, RithRules *rules)
{
  draw_move_rules (rand, rules);
  draw_capture_rules (rand, rules);
  draw_victory_rules (rand, rules);
}

static RithPiece
draw_pyramid (GRand *rand, RithSide side)
{
  RithPiece pyramid = rith_piece_pyramid (side);

  /* A value that is drawn twice is refused, and the pyramid has a face less. */
  for (guint left = 1 + below (rand, 4); left > 0; left--)
    {
      RithShape shape = below (rand, RITH_N_PLAIN_SHAPES);

      rith_piece_add_face (&pyramid, shape, PICK (rand, 1, 2, 3, 4, 6, 8, 9), NULL);
    }
  return pyramid;
}

static RithPiece
draw_plain_piece (GRand *rand, RithSide side)
{
  RithShape shape = PICK (rand, RITH_CIRCLE, RITH_CIRCLE, RITH_TRIANGLE, RITH_SQUARE);
  guint value = PICK (rand, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 8, 9, 9, 12, 15, 16, 18, 20, 25, 36, 100);
  RithPiece piece = rith_piece_plain (side, shape, value);

  piece.prisoner = below (rand, 20) == 0;
  return piece;
}

static RithSize
draw_size (GRand *rand)
{
  RithSize size = RITH_SIZE_FULL;

  if (g_rand_boolean (rand))
    {
      size.files = (guint8) g_rand_int_range (rand, RITH_MIN_FILES, RITH_N_FILES + 1);
      size.ranks = (guint8) g_rand_int_range (rand, RITH_MIN_RANKS, RITH_N_RANKS + 1);
    }
  return size;
}

void
rith_test_random_position (GRand *rand, const RithRules *rules, RithPosition *position)
{
  RithSize size = draw_size (rand);
  guint first_rank = PICK (rand, 0, 0, 3, 5, 6, 8, 11, 11) * (size.ranks - CROWD_RANKS) /
                     (RITH_N_RANKS - CROWD_RANKS);
  guint n_pieces = PICK (rand, 4, 6, 12, 20, 28, 32) * size.files / RITH_N_FILES;
  guint n_pyramids = PICK (rand, 0, 2, 4);
  guint white_tenths = PICK (rand, 2, 5, 5, 8);

  rith_position_init_sized (position, size);
  while (position->n_pieces < n_pieces)
    {
      int file = (int) below (rand, size.files);
      RithSquare square = rith_square_at (file, (int) (first_rank + below (rand, CROWD_RANKS)));
      RithSide side = below (rand, 10) < white_tenths ? RITH_WHITE : RITH_BLACK;
      RithPiece piece = position->n_pieces < n_pyramids ? draw_pyramid (rand, side)
                                                        : draw_plain_piece (rand, side);

      if (rith_position_piece_at (position, square) == NULL)
        rith_position_add (position, &piece, square, NULL);
    }
  position->turn = below (rand, RITH_N_SIDES);
  rith_rules_prepare (rules, position);
}

gboolean
rith_test_random_move (GRand *rand,
                       const RithRules *rules,
                       const RithPosition *position,
                       RithMove *move)
{
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  if (list.count == 0)
    return FALSE;

  for (guint tries = PICK (rand, 1, 16); tries > 0; tries--)
    {
      RithPosition after = *position;

      *move = list.moves[below (rand, list.count)];
      if (rith_play (rules, &after, move, NULL, NULL))
        break;
    }
  return TRUE;
}
