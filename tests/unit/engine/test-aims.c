/* The evaluation counts real moves toward captures and figures, and presses on. */

#include "engine/rith-cursor.h"
#include "support/rith-test-lines.h"

#define FIGURES "[Rules]\nharmony=board\nharmony-needs-prisoner=false\n"
#define NO_LANDING "[Rules]\nencounter=off\nvictories=corpore\ntarget-pieces=1\n"

static RithSquare
square_of (const char *name)
{
  return rith_square_at (name[0] - 'a', (int) g_ascii_strtoll (name + 1, NULL, 10) - 1);
}

static const struct
{
  RithSize size;
  guint shapes;
  const char *from;
  const char *target;
  guint steps;
  guint moves;
} trips[] = {
  { { 8, 16 }, 1 << RITH_CIRCLE, "a1", "c4", 0, 5 },
  { { 8, 16 }, 1 << RITH_TRIANGLE, "a1", "d7", 0, 3 },
  { { 8, 16 }, 1 << RITH_TRIANGLE, "a1", "a2", 0, RITH_NEVER },
  { { 8, 16 }, 1 << RITH_TRIANGLE, "a1", "a9", 2, 2 },
  { { 8, 16 }, 1 << RITH_TRIANGLE | 1 << RITH_SQUARE, "a1", "b1", 0, 2 },
  { { 4, 6 }, 1 << RITH_TRIANGLE | 1 << RITH_SQUARE, "a1", "b1", 0, RITH_NEVER },
};

RITH_TEST_EACH (distances_go_by_stride_and_board, trips)
{
  g_autoptr (RithLine) line = rith_test_variant_line (0);
  g_autoptr (RithDistances) distances =
      rith_distances_new (rith_line_get_rules (line), trips[_i].size);
  const guint8 *moves = rith_distances_to_post (
      distances, trips[_i].shapes, square_of (trips[_i].target), FALSE, trips[_i].steps);

  ck_assert_uint_eq (moves[square_of (trips[_i].from)], trips[_i].moves);
}

/* White's aims gain more by the first move than by the second. */
static const struct
{
  const char *text;
  const char *better;
  const char *worse;
} choices[] = {
  /* The 4 takes the 12 from c4, across three squares. */
  { NO_LANDING "[Position]\n8=. . bC12 . . . . .\n4=. . . . . wC4 . .", "f4-e4", "f4-f3" },
  /* The 6 is three strides from its place next to the others. */
  { FIGURES "[Position]\n16=. . . . . . . bC81\n12=wC2 wC4 . . . . . .\n3=. . wT6 . . . . .",
    "c3-c6", "c3-f3" },
  /* The 11 can strike nothing, but closes in on the pyramid. */
  { "[Rules]\npyramid-first=true\n[Position]\n16=bP190 . . . . . . .\n13=. . . wC11 . . . .",
    "d13-d14", "d13-e13" },
};

static int
aims_after (const char *text, const char *notation)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (RithLine) start = rith_line_copy (rith_game_get_line (game));
  g_autoptr (RithCursor) cursor = rith_cursor_new ();

  ck_assert (rith_game_play_notation (game, notation, NULL));
  rith_cursor_start (cursor, start);
  rith_evaluator_take_aim (&cursor->evaluator, &cursor->position, RITH_WHITE);
  rith_cursor_push (cursor, rith_line_get_move (rith_game_get_line (game), 0), NULL);
  return -rith_evaluator_score_aims (&cursor->evaluator, &cursor->position);
}

RITH_TEST_EACH (a_move_toward_an_aim_scores_more, choices)
{
  ck_assert_int_gt (aims_after (choices[_i].text, choices[_i].better),
                    aims_after (choices[_i].text, choices[_i].worse));
}

/* Wins that lie far beyond a short search, against a piece that only waits. */
static const struct
{
  const char *text;
  guint most_moves;
} errands[] = {
  { FIGURES "[Position]\n16=. . . . . . . bC81\n2=wC2 . wT4 . . . wS6 .", 40 },
  { FIGURES "right-angles=none\n[Position]\nfiles=5\nranks=9\n9=. . . . bC81\n1=wC2 . wC4 . wT6",
    34 },
  { FIGURES "victories=grand\n[Position]\n16=. . . . . . . bC81\n6=wC4 . wC6 . wC9 . . wC12", 50 },
  { "[Rules]\nprisoners=turned\nharmony=board\n"
    "[Position]\n16=. . . . . . . bC81\n9=wC2 . wC4 . . . . .\nwhite-hand=T6*",
    24 },
  { NO_LANDING "[Position]\n16=. . . . . . . bC12\n1=. wC4 . . . . . .", 44 },
};

RITH_TEST_EACH (it_carries_out_a_long_plan, errands)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (errands[_i].text);
  g_autoptr (RithLine) line = rith_line_copy (rith_game_get_line (game));
  g_autoptr (RithEngine) engine = rith_engine_new ();
  RithSize size = rith_line_get_position (line)->size;
  RithSquare corner = rith_square_at (size.files - 1, size.ranks - 1);
  RithSearchResult choice;

  while (!rith_test_line_is_over (line))
    {
      const RithPosition *position = rith_line_get_position (line);
      RithMoveList list;

      if (position->turn == RITH_WHITE)
        rith_engine_search (engine, line, &(RithLimits){ .nodes = 1000 }, &choice);
      else
        {
          /* It goes to and fro between its corner and the next square. */
          rith_moves_generate (rith_line_get_rules (line), position, &list);
          choice.line[0] = list.moves[0];
          for (guint i = 0; i < list.count; i++)
            if (list.moves[i].to == corner)
              choice.line[0] = list.moves[i];
        }
      rith_line_push (line, &choice.line[0], NULL);
    }
  ck_assert_int_eq (rith_line_get_outcome (line)->result, RITH_RESULT_WHITE);
  ck_assert (rith_reason_is_victory (rith_line_get_outcome (line)->reason));
  ck_assert_uint_le (rith_line_get_length (line), errands[_i].most_moves);
}

static int
search_score (const char *text, RithLimits limits)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  return rith_test_search (rith_game_get_line (game), limits).score;
}

#define AHEAD                                                                                      \
  "[Position]\n16=. . . . . . . bC81\n1=wC2 wC11 wC23 . . . . .\n"                                 \
  "[Game]\nmoves=a1-a2 h16-h15 a2-a3 h15-h14 a3-a4 h14-h13\n"

RITH_TEST (a_lead_fades_as_the_limit_on_quiet_moves_nears)
{
  int early = search_score (AHEAD, (RithLimits){ .depth = 1 });
  int late = search_score ("[Rules]\nquiet-limit=8\n" AHEAD, (RithLimits){ .depth = 1 });

  ck_assert_int_gt (late, 0);
  ck_assert_int_lt (late, early * 2 / 3);
}

RITH_TEST (contempt_makes_a_draw_count_against_the_side_that_searches)
{
  ck_assert_int_eq (
      search_score ("[Rules]\nquiet-limit=8\n" AHEAD, (RithLimits){ .depth = 2, .contempt = 70 }),
      -70);
}
