/* Plans, against the victories that the rules find. */

#include "analysis/rith-planner.h"
#include "analysis/rith-survey.h"
#include "support/rith-test-layouts.h"

#define N_ROUNDS 600
#define N_SHOWN 3

static const RithRules *
standard_rules (void)
{
  return rith_variant_get_rules (rith_variant_get_standard ());
}

static GArray *
list_plans (const RithRules *rules, const RithPosition *position, const GArray *before, guint count)
{
  g_autoptr (RithPlanner) planner = rith_planner_new (rules, position, position->turn);

  return rith_planner_list (planner, before, count);
}

static const RithPlan *
plan_at (const GArray *plans, guint index)
{
  ck_assert_uint_lt (index, plans->len);
  return &g_array_index (plans, RithPlan, index);
}

RITH_TEST (a_plan_says_what_each_piece_must_do)
{
  RithPosition position = position_of ("c7:wC4 e9:wC8 e11:bT12 h16:bS361");
  g_autoptr (GArray) plans = list_plans (standard_rules (), &position, NULL, N_SHOWN);
  const RithPlan *plan = plan_at (plans, 0);

  ck_assert_uint_eq (plans->len, 1);
  rith_assert_takes (rith_harmony_to_string (&plan->harmony), "4 8 12: arithmetic");
  ck_assert_int_eq (plan->steps[0].source.way, RITH_WAY_ADVANCE);
  ck_assert_int_eq (plan->steps[1].source.way, RITH_WAY_NONE);
  ck_assert_int_eq (plan->steps[2].source.way, RITH_WAY_CAPTURE);
  ck_assert_uint_eq (plan->moves, 4);
}

RITH_TEST_LOOP (every_victory_has_a_plan_from_the_first_move, RITH_REASON_CORPORE)
{
  RithRules rules = *standard_rules ();
  g_autoptr (GArray) plans = NULL;

  rules.victories = 1U << (_i + 1);
  rules.pyramid_first = TRUE;
  plans = list_plans (&rules, standard_position (), NULL, N_SHOWN);
  ck_assert_int_eq (plan_at (plans, 0)->victory, _i + 1);
}

RITH_TEST (plans_that_need_as_many_moves_keep_their_order)
{
  g_autoptr (GArray) all = list_plans (standard_rules (), standard_position (), NULL, 30);
  g_autoptr (GArray) reversed = g_array_new (FALSE, FALSE, sizeof (RithPlan));
  g_autoptr (GArray) again = NULL;
  guint n_ties = 0;

  for (guint i = 0; i < all->len; i++)
    g_array_prepend_vals (reversed, plan_at (all, i), 1);
  again = list_plans (standard_rules (), standard_position (), reversed, all->len);
  for (guint first = 0, end = 0; first < all->len; first = end)
    {
      while (end < all->len && plan_at (all, end)->moves == plan_at (all, first)->moves)
        end++;
      n_ties += end - first - 1;
      for (guint i = first; i < end; i++)
        ck_assert (rith_plan_is_same (plan_at (again, i), plan_at (all, first + end - 1 - i)));
    }
  ck_assert_uint_gt (n_ties, 0);
}

/* Takes each piece of a plan to where the plan wants it, and clears the squares for that. */
static void
carry_out (const RithPlan *plan, RithPosition *position)
{
  RithSide side = position->turn;
  RithPosition before = *position;
  RithPieceId ids[RITH_MAX_STEPS];

  for (guint i = 0; i < plan->n_steps; i++)
    {
      RithPiece piece = rith_source_get_piece (&plan->steps[i].source, &before);

      ids[i] = plan->steps[i].source.way == RITH_WAY_WIN_FACE ? (RithPieceId) position->n_pieces
                                                              : plan->steps[i].source.id;
      if (piece.side != side)
        piece = rith_piece_captured (&piece);
      if (plan->steps[i].moves > 0)
        rith_position_set (position, ids[i], &piece, RITH_NO_SQUARE);
    }
  RITH_SET_FOREACH (id, rith_set_intersection (plan->pieces, position->army[1 - side]))
    {
      RithPiece piece = rith_piece_captured (&position->pieces[id]);

      rith_position_set (position, id, &piece, RITH_NO_SQUARE);
    }
  for (guint i = 0; i < plan->n_steps; i++)
    {
      RithSquare place = plan->steps[i].place;
      RithPiece piece = position->pieces[ids[i]];

      if (plan->steps[i].moves == 0 || place == RITH_NO_SQUARE)
        continue;

      /* Outside a figure two pieces may be sent to one square, and any free one will do. */
      if (position->ids[place] != RITH_NO_PIECE)
        {
          RithPieceId other = position->ids[place];
          RithPiece moved = position->pieces[other];
          RithSet room = rith_set_intersection (rith_position_vacant (position),
                                                rith_size_enemy_half (position->size, side));
          RithSquare aside = RITH_NO_SQUARE;

          rith_set_pop (&room, &aside);
          rith_position_set (position, other, &moved, aside);
        }
      rith_position_set (position, ids[i], &piece, place);
    }
}

static gboolean
some_move_wins (const RithRules *rules, const RithPosition *position)
{
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      RithPosition after = *position;

      rith_play (rules, &after, &list.moves[i], NULL, NULL);
      if (rith_reason_is_victory (rith_find_sure_victory (rules, &after)))
        return TRUE;
    }
  return FALSE;
}

RITH_TEST_LOOP (plans_are_the_nearest_and_win_once_carried_out, 2)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  guint n_far = 0;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (RithPlanner) planner = NULL;
      g_autoptr (GArray) few = NULL;
      g_autoptr (GArray) many = NULL;
      RithPosition position;
      RithRules rules;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &position);
      planner = rith_planner_new (&rules, &position, position.turn);
      few = rith_planner_list (planner, NULL, N_SHOWN);
      many = rith_planner_list (planner, NULL, 3 * N_SHOWN);
      ck_assert_msg ((few->len > 0 && plan_at (few, 0)->moves == 1) ==
                         some_move_wins (&rules, &position),
                     "Round %u", round);

      for (guint i = 0; i < few->len; i++)
        {
          const RithPlan *plan = plan_at (few, i);
          g_autoptr (GArray) routes = rith_planner_trace (planner, plan);
          RithRules only = rules;
          RithPosition after = position;

          ck_assert_uint_eq (plan->moves, plan_at (many, i)->moves);
          ck_assert_uint_ge (plan->moves, plan_at (few, MAX (i, 1) - 1)->moves);
          ck_assert (routes->len > 0 || plan->n_left == 0);
          n_far += plan->n_left > 1;

          only.victories = 1U << plan->victory;
          carry_out (plan, &after);
          ck_assert_msg (rith_victory_find (&only, &after, position.turn, NULL) == plan->victory,
                         "Round %u, plan %u", round, i);
        }
    }
  ck_assert_uint_gt (n_far, 30);
}
