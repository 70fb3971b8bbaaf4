/* Every claim of a timeline is put to the rules, in random games under random rules. */

#include "support/rith-test.h"

#include "analysis/rith-survey.h"
#include "analysis/rith-timeline.h"
#include "rules/rith-notation.h"
#include "text/rith-timeline-words.h"

#define N_GAMES 120
#define MAX_MOVES 24

static gboolean
is_complete (const RithRules *rules,
             const RithPosition *position,
             RithSide side,
             const RithHarmony *harmony)
{
  RithPieceId terms[4];

  return rith_victory_pick_terms (rules, position, rith_victory_pool (rules, position, side),
                                  harmony, terms);
}

static GArray *
list_complete (const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithNumbers held;
  GArray *all;

  rith_numbers_of_pieces (&held, position, rith_victory_pool (rules, position, side));
  all = rith_harmonies_list (held.values, held.count, rules->four_term_proportion);
  for (guint i = all->len; i > 0; i--)
    if (!is_complete (rules, position, side, &g_array_index (all, RithHarmony, i - 1)))
      g_array_remove_index_fast (all, i - 1);
  return all;
}

static guint
count_complete (const RithRules *rules, const RithPosition *position, RithSide side)
{
  g_autoptr (GArray) all = list_complete (rules, position, side);

  return all->len;
}

static void
check_completion (const RithRules *rules, RithPosition position, const RithEvent *event)
{
  g_autofree char *notation = rith_move_to_string (&event->completion);
  RithMove move;

  rith_position_suppose_turn (&position, event->side);
  ck_assert (rith_move_parse (notation, rules, &position, &move, NULL));
  rith_play (rules, &position, &move, NULL, NULL);
  ck_assert (is_complete (rules, &position, event->side, &event->harmony));
}

static void
check_event (const RithLine *line, const RithPosition *before, const RithEvent *event)
{
  const RithRules *rules = rith_line_get_rules (line);
  const RithPosition *after = rith_line_get_position (line);
  const RithMove *move = rith_line_get_move (line, event->move - 1);
  RithEventKind kind = event->kind;

  if (kind == RITH_EVENT_ADVANCED || kind == RITH_EVENT_WITHDREW)
    {
      ck_assert_int_eq (before->turn, event->side);
      ck_assert_int_eq (rith_size_in_enemy_half (after->size, move->to, event->side),
                        kind == RITH_EVENT_ADVANCED);
      ck_assert_int_eq (rith_size_in_enemy_half (after->size, move->from, event->side),
                        kind == RITH_EVENT_WITHDREW);
    }
  else if (kind == RITH_EVENT_WON)
    {
      ck_assert_int_eq (rith_line_get_outcome (line)->result, rith_result_win_for (event->side));
      ck_assert_int_eq (rith_line_get_outcome (line)->reason, event->victory);
    }
  else if (kind != RITH_EVENT_CAPTURED)
    {
      ck_assert_int_eq (is_complete (rules, before, event->side, &event->harmony),
                        kind == RITH_EVENT_BROKEN);
      ck_assert_int_eq (is_complete (rules, after, event->side, &event->harmony),
                        kind == RITH_EVENT_COMPLETED);
    }
  if (kind == RITH_EVENT_ONE_MOVE)
    check_completion (rules, *after, event);
}

/* The pieces that have come over to @side, counted in the positions alone. */
static guint
count_gained (const RithPosition *before, const RithPosition *after, RithSide side)
{
  guint count = 0;

  for (guint id = 0; id < after->n_pieces; id++)
    count += after->pieces[id].side == side &&
             (id >= before->n_pieces || before->pieces[id].side != side);
  return count;
}

static void
check_tracks (const RithTimeline *timeline, const RithLine *line, RithSide side)
{
  guint n_complete = 0;

  for (guint i = 0; i < timeline->tracks[side]->len; i++)
    {
      const RithTrack *track = g_ptr_array_index (timeline->tracks[side], i);

      n_complete +=
          rith_track_get_standing (track, rith_line_get_length (line)) == RITH_STANDING_COMPLETE;
      for (guint term = 0; term < track->harmony.size; term++)
        ck_assert_uint_eq (track->terms[term].piece.value, track->harmony.values[term]);
    }
  ck_assert_uint_eq (
      n_complete, count_complete (rith_line_get_rules (line), rith_line_get_position (line), side));
}

static void
check_best_capture (const RithLine *line, RithSide side, const RithBestCapture *best)
{
  const RithRules *rules = rith_line_get_rules (line);
  const RithPosition *position = rith_line_get_position (line);
  guint held = count_complete (rules, position, side);

  RITH_SET_FOREACH (square, position->occupied[rith_side_other (side)])
    {
      RithPosition after = *position;
      RithReason victory;

      rith_suppose_capture (rules, &after, square);
      victory = rith_victory_find (rules, &after, side, NULL);
      ck_assert (victory == RITH_REASON_NONE || best->victory != RITH_REASON_NONE);
      if (best->piece.value == 0)
        ck_assert_uint_eq (count_complete (rules, &after, side), held);
      else if (square == best->square)
        {
          ck_assert_uint_eq (count_complete (rules, &after, side), held + best->count);
          ck_assert_int_eq (victory, best->victory);
        }
    }
}

typedef struct
{
  guint events[RITH_N_EVENT_KINDS];
  guint twice_in_a_row;
  guint small_boards;
} Seen;

static void
check_moment (const RithTimeline *timeline,
              const RithLine *line,
              const RithPosition *before,
              Seen *seen)
{
  const RithMoment *moment = rith_timeline_get_moment (timeline, rith_line_get_length (line));
  const RithPosition *after = rith_line_get_position (line);
  guint captured[RITH_N_SIDES] = { 0 };

  ck_assert_int_eq (moment->mover, before->turn);
  seen->twice_in_a_row += after->turn == before->turn;
  for (guint i = 0; i < moment->n_events; i++)
    {
      const RithEvent *event =
          &g_array_index (timeline->events, RithEvent, moment->first_event + i);

      check_event (line, before, event);
      captured[event->side] += event->kind == RITH_EVENT_CAPTURED;
      seen->events[event->kind]++;
    }
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      ck_assert_uint_eq (captured[side], count_gained (before, after, side));
      check_tracks (timeline, line, side);
      if (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING &&
          rith_line_get_length (line) % 6 == 1)
        check_best_capture (line, side, &moment->best[side]);
    }
}

static void
check_game (GRand *rand, gboolean plays_on, Seen *seen)
{
  g_autoptr (RithTimeline) timeline = NULL;
  g_autoptr (RithLine) line = NULL;
  RithPosition position;
  RithRules rules;
  RithMove move;

  rith_test_random_rules (rand, &rules);
  if (plays_on)
    rules.victories = 0;
  rith_test_random_position (rand, &rules, &position);
  seen->small_boards += !rith_size_equal (position.size, RITH_SIZE_FULL);
  line = rith_line_new (&rules, &position);
  timeline = rith_timeline_new (&rules, &position);

  while (rith_line_get_length (line) < MAX_MOVES &&
         rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING &&
         rith_test_random_move (rand, &rules, rith_line_get_position (line), &move))
    {
      position = *rith_line_get_position (line);
      rith_line_push (line, &move, NULL);
      ck_assert (rith_timeline_push (timeline, &move));
      check_moment (timeline, line, &position, seen);
    }
}

RITH_TEST (every_claim_holds_under_random_rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Seen seen = { 0 };

  for (guint game = 0; game < N_GAMES; game++)
    check_game (rand, game % 3 == 0, &seen);
  for (guint kind = 0; kind < RITH_N_EVENT_KINDS; kind++)
    ck_assert_msg (seen.events[kind] > 0, "No event of kind %u", kind);
  ck_assert_uint_gt (seen.twice_in_a_row, 0);
  ck_assert_uint_gt (seen.small_boards, 0);
}

/* White takes the 3, the 5 and the 7, while Black's square goes to and fro. */
static RithTimeline *
new_short_win (void)
{
  g_autoptr (RithGame) game = rith_test_game ("", "a4:wC2 a5:bC3 a6:bC5 a7:bC7 h16:bS361",
                                              "a4-a5 h16-h12 a5-a6 h12-h16 a6-a7");
  RithTimeline *timeline =
      rith_timeline_new (rith_game_get_rules (game), rith_game_get_start (game));

  for (guint move = 1; move <= rith_game_get_n_turns (game); move++)
    rith_timeline_push (timeline, rith_turn_get_move (rith_game_get_turn (game, move)));
  return timeline;
}

RITH_TEST (a_game_as_a_table)
{
  g_autoptr (RithTimeline) timeline = new_short_win ();

  rith_assert_takes (rith_timeline_to_csv (timeline),
                     "move,mover,notation,side,event,piece,values,kinds,completion,victory\r\n"
                     "1,white,a4-a5,white,captured,3,,,,\r\n"
                     "3,white,a5-a6,white,captured,5,,,,\r\n"
                     "3,white,a5-a6,white,one-move,7,3 5 7,arithmetic,a6-a7,\r\n"
                     "5,white,a6-a7,white,captured,7,,,,\r\n"
                     "5,white,a6-a7,white,won,,3 5 7,arithmetic,,magna\r\n"
                     "5,white,a6-a7,white,completed,,3 5 7,arithmetic,,\r\n");
}

RITH_TEST (a_game_in_words)
{
  g_autoptr (RithTimeline) timeline = new_short_win ();

  rith_assert_takes (rith_moment_describe (timeline, 3, RITH_WHITE),
                     "Captured: 5\nOne move away: 3\u20075\u20077 (a6-a7)");
  rith_assert_takes (rith_moment_describe (timeline, 3, RITH_BLACK), "");
  rith_assert_takes (
      rith_best_capture_describe (&rith_timeline_get_moment (timeline, 3)->best[RITH_WHITE]),
      "the 7 on a7 completes 3\u20075\u20077, and wins (Victoria magna)");
  ck_assert_uint_eq (rith_timeline_find_event (timeline, 1, TRUE), 3);
  ck_assert_uint_eq (rith_timeline_find_event (timeline, 5, TRUE), 5);
  ck_assert_uint_eq (rith_timeline_find_event (timeline, 1, FALSE), 0);
}

RITH_TEST (the_best_capture_for_numbers_is_an_enemy_piece_with_the_greatest_harmony)
{
  g_autoptr (RithGame) game = rith_test_game ("", "a1:wC20 a2:wC36 h16:bC3 h15:bC9 h14:bC8", "");
  g_autoptr (GArray) one_short = rith_entries_one_short (&(RithNumbers){ 3, { 4, 6, 12 } }, FALSE);
  RithValueIndex value_index;
  RithBestCapture best;

  rith_value_index_init (&value_index, rith_game_get_rules (game), rith_game_get_start (game));
  best = rith_best_capture_for_numbers (one_short, &value_index, RITH_WHITE);
  rith_assert_takes (rith_best_capture_describe (&best),
                     "the 9 completes 4\u20076\u20079\u200712 and 2 other harmonies");
  best = rith_best_capture_for_numbers (one_short, &value_index, RITH_BLACK);
  ck_assert_int_eq (best.piece.side, RITH_WHITE);
}
