#include "teach/rith-example.h"

#include <glib/gi18n-lib.h>

#include "teach/rith-stage.h"
#include "text/rith-words.h"

RithExample *
rith_example_new (RithExampleType type, const RithPosition *position, char *caption)
{
  RithExample *example = g_new0 (RithExample, 1);

  example->type = type;
  example->position = *position;
  example->caption = caption;
  return example;
}

void
rith_example_free (RithExample *example)
{
  g_clear_pointer (&example->report, rith_report_free);
  g_free (example->caption);
  g_free (example);
}

RithExample *
rith_example_of_start (const RithPosition *start)
{
  return rith_example_new (RITH_EXAMPLE_POSITION, start, g_strdup (_ ("The starting position")));
}

static RithSet
find_targets (const RithRules *rules, const RithPosition *position)
{
  RithSet targets = RITH_SET_EMPTY;
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count; i++)
    rith_set_add (&targets, list.moves[i].to);
  return targets;
}

RithExample *
rith_example_of_moves (const RithRules *rules, RithSize size, RithShape shape)
{
  static const guint values[] = { 2, 6, 15 };
  static const char *const captions[] = { N_ ("A circle’s moves"), N_ ("A triangle’s moves"),
                                          N_ ("A square’s moves"), N_ ("A pyramid’s moves") };
  RithExample *example;
  RithPosition position;
  RithPiece piece;

  if (shape == RITH_PYRAMID)
    rith_piece_standard_pyramid (RITH_WHITE, 91, &piece);
  else
    piece = rith_piece_plain (RITH_WHITE, shape, values[shape]);

  rith_position_init_sized (&position, size);
  example = rith_example_new (RITH_EXAMPLE_MOVES, &position, g_strdup (_ (captions[shape])));
  for (guint i = 0; i < (guint) size.files * size.ranks; i++)
    {
      RithSet targets;

      rith_position_set (&position, 0, &piece, rith_stage_square (size, i));
      targets = find_targets (rules, &position);
      if (i == 0 || rith_set_size (targets) > rith_set_size (example->targets))
        {
          example->position = position;
          example->targets = targets;
        }
    }
  return example;
}

/* A term of a harmony, with the shape that it has in the standard armies. */
static void
place_term (const RithRules *rules, RithPosition *position, guint value, RithSquare square)
{
  RithPiece piece = rith_piece_plain (RITH_WHITE, value == 12 ? RITH_TRIANGLE : RITH_CIRCLE, value);
  gboolean captured = value % 2 == 1 || value == 12 || value == 16;

  if (rules->harmony == RITH_POOL_BOARD)
    piece.prisoner = captured && rules->prisoners != RITH_PRISONERS_REMOVED;
  else if (captured || rules->harmony == RITH_POOL_PRISONERS)
    {
      piece.prisoner = TRUE;
      square = RITH_NO_SQUARE;
    }
  rith_position_add (position, &piece, square, NULL);
}

/* Each term is one step from the last, in the directions @turns. */
static RithExample *
show_harmony (const RithRules *rules,
              RithSize size,
              const guint *values,
              guint count,
              const RithDirection *turns)
{
  RithSquare square = rith_square_at (size.files / 2 - 2, rith_size_ranks_to_enemy_half (size));
  RithRules only = *rules;
  RithExample *example;
  RithPosition position;
  RithOutcome outcome;
  RithHarmony harmony;

  rith_harmony_init (&harmony, values, count, rules->four_term_proportion);
  only.victories = 1U << rith_harmony_grade (&harmony);
  rith_position_init_sized (&position, size);
  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        square = rith_square_step (square, turns[i - 1], 1);
      place_term (rules, &position, values[i], square);
    }
  if (rith_victory_find (&only, &position, RITH_WHITE, &outcome) == RITH_REASON_NONE)
    return NULL;

  example =
      rith_example_new (RITH_EXAMPLE_HARMONY, &position, rith_outcome_explain (&outcome, rules));
  example->outcome = outcome;
  return example;
}

RithExample *
rith_example_of_harmony (const RithRules *rules, RithSize size, const guint *values, guint count)
{
  RithDirection way = size.ranks / 2U >= count ? RITH_NORTH : RITH_EAST;

  return show_harmony (rules, size, values, count, (RithDirection[]){ way, way, way });
}

RithExample *
rith_example_of_right_angle (const RithRules *rules, RithSize size, RithLines arms)
{
  static const guint values[] = { 2, 3, 4 };
  static const RithDirection upright[] = { RITH_NORTH, RITH_EAST };
  static const RithDirection slanted[] = { RITH_NORTH_EAST, RITH_SOUTH_EAST };

  return show_harmony (rules, size, values, G_N_ELEMENTS (values),
                       arms == RITH_LINES_DIAGONAL ? slanted : upright);
}
