/* Routes and attacks, against the moves that the rules allow. */

#include "analysis/rith-reach.h"
#include "support/rith-test-layouts.h"

#define N_ROUNDS 150

static const RithRules *
standard_rules (void)
{
  return rith_variant_get_rules (rith_variant_get_standard ());
}

/* Fills in the fewest legal moves to each square, for a piece that is alone on the board. */
static void
count_by_playing (const RithRules *rules, RithPosition alone, guint8 *moves)
{
  RithPiece piece = alone.pieces[0];
  RithSet reached = rith_set_of (alone.squares[0]);
  RithMoveList list;

  memset (moves, RITH_NEVER, RITH_N_SQUARES);
  moves[alone.squares[0]] = 0;
  for (guint8 count = 1; !rith_set_is_empty (reached); count++)
    {
      RithSet starts = reached;

      reached = RITH_SET_EMPTY;
      RITH_SET_FOREACH (from, starts)
        {
          rith_position_set (&alone, 0, &piece, from);
          rith_moves_of_piece (rules, &alone, 0, &list);
          for (guint i = 0; i < list.count; i++)
            if (moves[list.moves[i].to] == RITH_NEVER)
              {
                moves[list.moves[i].to] = count;
                rith_set_add (&reached, list.moves[i].to);
              }
        }
    }
}

RITH_TEST (a_lone_piece_needs_as_many_moves_as_the_rules_make_it_take)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      RithSize size = { (guint8) g_rand_int_range (rand, RITH_MIN_FILES, RITH_N_FILES + 1),
                        (guint8) g_rand_int_range (rand, RITH_MIN_RANKS, RITH_N_RANKS + 1) };
      RithSquare start = rith_square_at (g_rand_int_range (rand, 0, size.files),
                                         g_rand_int_range (rand, 0, size.ranks));
      RithPiece piece = rith_piece_plain (RITH_WHITE, round % RITH_N_PLAIN_SHAPES, 4);
      guint8 expected[RITH_N_SQUARES];
      RithPosition alone;
      RithRoutes routes;
      RithRules rules;

      if (round % 4 == 0)
        rith_piece_standard_pyramid (RITH_WHITE, 91, &piece);
      rith_test_random_rules (rand, &rules);
      rith_position_init_sized (&alone, size);
      rith_position_add (&alone, &piece, start, NULL);
      count_by_playing (&rules, alone, expected);
      rith_routes_init (&routes, &rules, &alone, &piece, start);
      ck_assert_mem_eq (routes.moves, expected, sizeof expected);
    }
}

RITH_TEST (a_friend_in_the_way_costs_a_move_and_an_enemy_two)
{
  RithPosition position = position_of ("a1:wT6 a2:wC2 b1:bC3");
  RithRoutes routes;

  rith_routes_init (&routes, standard_rules (), &position, &position.pieces[position.ids[0]], 0);
  ck_assert_uint_eq (routes.moves[rith_square_at (0, 3)], 2);
  ck_assert_uint_eq (routes.moves[rith_square_at (3, 0)], 3);
  ck_assert_uint_eq (routes.moves[rith_square_at (1, 1)], RITH_NEVER);
}

static const struct
{
  const char *pieces;
  RithCaptureKind kind;
  guint moves;
} attacks[] = {
  { "d9:bT12 d3:wT6", RITH_CAPTURE_ENCOUNTER, 2 },
  { "d9:bT12 d4:wT6", RITH_CAPTURE_ENCOUNTER, RITH_NEVER },
  { "d9:bT12 c3:wC4", RITH_CAPTURE_ASSAULT, 3 },
  { "d9:bT12 d5:wC4", RITH_CAPTURE_ASSAULT, 2 }, /* out and back, to make the threat anew */
  { "d9:bT12 c7:wC4 e6:wC8", RITH_CAPTURE_AMBUSH, 5 },
  { "d9:bT12 a9:wC2 e9:wC2 d10:wC2 d7:wC2", RITH_CAPTURE_SIEGE, 3 },
};

RITH_TEST_EACH (each_kind_of_capture_has_its_count, attacks)
{
  RithPosition position = position_of (attacks[_i].pieces);
  g_autoptr (RithReach) reach = rith_reach_new (standard_rules (), &position, RITH_WHITE);
  RithPieceId victim = position.ids[rith_square_at (3, 8)];

  ck_assert_uint_eq (rith_reach_find_attack_by (reach, victim, 12, attacks[_i].kind).moves,
                     attacks[_i].moves);
}

/* Whether @side can take the victim by moving along @route, with any faces, while the enemy keeps
 * still. A capture on the way upsets the count, and so passes too. */
static gboolean
captures_along (const RithRules *rules,
                const RithPosition *position,
                const RithRoute *route,
                RithPieceId id,
                RithPieceId victim)
{
  RithPosition now = *position;
  RithMoveList list;

  for (guint stop = 1; stop < route->count; stop++)
    {
      RithPosition after = now;
      gboolean moved = FALSE;

      rith_moves_of_piece (rules, &now, id, &list);
      for (guint i = 0; i < list.count; i++)
        if (list.moves[i].to == route->squares[stop])
          {
            after = now;
            moved = TRUE;
            if (rith_play (rules, &after, &list.moves[i], NULL, NULL) &&
                (stop + 1 < route->count || after.pieces[victim].side == position->turn))
              return TRUE;
          }
      if (!moved)
        return FALSE;
      now = after;
      now.turn = position->turn;
    }
  return FALSE;
}

RITH_TEST (an_attack_with_a_clear_way_captures_when_it_is_played)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_long = 0;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (RithReach) reach = NULL;
      RithPosition position;
      RithRules rules;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &position);
      reach = rith_reach_new (&rules, &position, position.turn);
      RITH_SET_FOREACH (id, position.army[rith_side_other (position.turn)])
        {
          RithAttack attack = rith_reach_find_attack (reach, id, position.pieces[id].value);
          RithRoute route;

          if (attack.n_posts != 1 || position.squares[attack.posts[0].id] == RITH_NO_SQUARE)
            continue;
          rith_reach_trace (reach, &attack.posts[0], &route);
          if (route.count != attack.moves + 1)
            continue;
          n_long += attack.moves > 1;
          ck_assert_msg (captures_along (&rules, &position, &route, attack.posts[0].id, id),
                         "Round %u: the piece on %s", round,
                         rith_square_name (position.squares[id]));
        }
    }
  ck_assert_uint_gt (n_long, 100);
}
