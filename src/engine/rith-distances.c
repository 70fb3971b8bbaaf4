#include "engine/rith-distances.h"

#include <string.h>

#include "analysis/rith-routes.h"

#define N_SHAPE_SETS (1 << RITH_N_PLAIN_SHAPES)
#define ALL_SHAPES (N_SHAPE_SETS - 1)

/* A pyramid's own square counts as much as so many that it might go to. */
#define TARGET_SHARE 3

/* The rows for one set of shapes and one target; each is NULL until it is known. */
typedef struct
{
  guint8 *posts[2][RITH_N_RANKS];
  guint8 *closeness;
} Rows;

struct _RithDistances
{
  RithRules rules;
  RithPosition empty;
  GPtrArray *memory;
  RithSet reaches[N_SHAPE_SETS][RITH_N_SQUARES];
  Rows rows[N_SHAPE_SETS][RITH_N_SQUARES];
};

static void
chart_reach (RithDistances *distances, RithShape shape, RithSquare from)
{
  const RithRules *rules = &distances->rules;

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithSquare to = rith_size_step (distances->empty.size, from, direction, rules->steps[shape]);

      if (to != RITH_NO_SQUARE && rith_lines_have (rules->lines[shape], direction))
        for (guint shapes = 0; shapes < N_SHAPE_SETS; shapes++)
          if (shapes & 1U << shape)
            rith_set_add (&distances->reaches[shapes][from], to);
    }
}

RithDistances *
rith_distances_new (const RithRules *rules, RithSize size)
{
  RithDistances *distances = g_new0 (RithDistances, 1);

  distances->rules = *rules;
  distances->memory = g_ptr_array_new_with_free_func (g_free);
  rith_position_init_sized (&distances->empty, size);
  for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    RITH_SET_FOREACH (square, distances->empty.board)
      chart_reach (distances, shape, square);
  return distances;
}

void
rith_distances_free (RithDistances *distances)
{
  g_ptr_array_unref (distances->memory);
  g_free (distances);
}

gboolean
rith_distances_serve (const RithDistances *distances, const RithRules *rules, RithSize size)
{
  return rith_rules_equal (rules, &distances->rules) &&
         rith_size_equal (size, distances->empty.size);
}

static guint8 *
keep_row (RithDistances *distances, const guint8 *row)
{
  guint8 *copy = g_memdup2 (row, RITH_N_SQUARES);

  g_ptr_array_add (distances->memory, copy);
  return copy;
}

/* Every move can be retraced, so the routes from the target are those to it. */
static const guint8 *
moves_to (RithDistances *distances, guint shapes, RithSquare target)
{
  guint8 **row = &distances->rows[shapes][target].posts[FALSE][0];

  if (*row == NULL)
    {
      RithPiece piece = rith_piece_pyramid (RITH_WHITE);
      RithRoutes routes;

      for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
        if (shapes & 1U << shape)
          rith_piece_add_face (&piece, shape, 1 + shape, NULL);
      rith_routes_init (&routes, &distances->rules, &distances->empty, &piece, target);
      *row = keep_row (distances, routes.moves);
    }
  return *row;
}

static guint8 *
find_posts (RithDistances *distances, guint shapes, RithSquare target, guint lines, guint steps)
{
  guint8 fewest[RITH_N_SQUARES];

  memset (fewest, RITH_NEVER, sizeof fewest);
  for (; lines != 0; lines &= lines - 1)
    {
      RithSquare post = rith_size_step (distances->empty.size, target,
                                        (RithDirection) __builtin_ctz (lines), (int) steps);
      const guint8 *moves = post != RITH_NO_SQUARE ? moves_to (distances, shapes, post) : fewest;

      for (guint from = 0; from < RITH_N_SQUARES; from++)
        fewest[from] = MIN (fewest[from], moves[from]);
    }
  return keep_row (distances, fewest);
}

const guint8 *
rith_distances_to_post (
    RithDistances *distances, guint shapes, RithSquare target, gboolean diagonal, guint steps)
{
  guint8 **row = &distances->rows[shapes][target].posts[diagonal][steps];

  if (G_UNLIKELY (*row == NULL))
    *row = find_posts (distances, shapes, target,
                       diagonal ? RITH_LINES_DIAGONAL : RITH_LINES_ORTHOGONAL, steps);
  return *row;
}

static guint8 *
find_closeness (RithDistances *distances, guint shapes, RithSquare target)
{
  /* By the moves needed to land on a square. A piece does not guard the one that it stands on. */
  static const guint8 by_moves[RITH_NEVER + 1] = { 128, 255, 191, 143, 108, 81, 61, 45, 34,
                                                   26,  19,  14,  11,  8,   6,  4,  2 };
  RithSet refuges = distances->reaches[ALL_SHAPES][target];
  guint total_share = TARGET_SHARE + rith_set_size (refuges);
  guint sums[RITH_N_SQUARES] = { 0 };
  guint8 closeness[RITH_N_SQUARES];

  RITH_SET_FOREACH (square, rith_set_union (refuges, rith_set_of (target)))
    {
      const guint8 *moves = moves_to (distances, shapes, square);

      for (guint from = 0; from < RITH_N_SQUARES; from++)
        sums[from] += by_moves[moves[from]] * (square == target ? TARGET_SHARE : 1U);
    }
  for (guint from = 0; from < RITH_N_SQUARES; from++)
    closeness[from] = (guint8) (sums[from] / total_share);
  return keep_row (distances, closeness);
}

const guint8 *
rith_distances_closeness (RithDistances *distances, guint shapes, RithSquare target)
{
  guint8 **row = &distances->rows[shapes][target].closeness;

  if (G_UNLIKELY (*row == NULL))
    *row = find_closeness (distances, shapes, target);
  return *row;
}

RithSet
rith_distances_reach (const RithDistances *distances, guint shapes, RithSquare square)
{
  return distances->reaches[shapes][square];
}
