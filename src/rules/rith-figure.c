#include "rules/rith-figure.h"

typedef struct
{
  int files;
  int ranks;
} Stride;

static Stride
stride (RithSquare from, RithSquare to)
{
  return (Stride){ rith_square_file (to) - rith_square_file (from),
                   rith_square_rank (to) - rith_square_rank (from) };
}

static gboolean
is_straight (Stride s)
{
  return s.files == 0 || s.ranks == 0 || ABS (s.files) == ABS (s.ranks);
}

static gboolean
is_same (Stride a, Stride b)
{
  return a.files == b.files && a.ranks == b.ranks;
}

static gboolean
is_square_to (Stride a, Stride b)
{
  return is_same (b, (Stride){ -a.ranks, a.files }) || is_same (b, (Stride){ a.ranks, -a.files });
}

static RithFigure
trace (const RithSquare *path, guint count, gboolean in_order)
{
  Stride first = stride (path[0], path[1]);
  Stride second = stride (path[1], path[2]);

  if (!is_straight (first))
    return RITH_FIGURE_NONE;
  if (in_order && is_same (first, second) &&
      (count == 3 || is_same (first, stride (path[2], path[3]))))
    return RITH_FIGURE_LINE;
  if (!is_square_to (first, second))
    return RITH_FIGURE_NONE;
  if (count == 3)
    return RITH_FIGURE_ANGLE;
  return is_same (first, stride (path[3], path[2])) ? RITH_FIGURE_SQUARE : RITH_FIGURE_NONE;
}

RithFigure
rith_figure_find (const RithSquare *squares, guint count, RithSquare *path)
{
  /* The three ways round four corners. */
  static const guint rounds[][4] = { { 0, 1, 2, 3 }, { 0, 1, 3, 2 }, { 0, 2, 1, 3 } };
  RithSquare unwanted[4] = { 0 };
  RithFigure figure = RITH_FIGURE_NONE;

  g_return_val_if_fail (count == 3 || count == 4, RITH_FIGURE_NONE);

  if (path == NULL)
    path = unwanted;
  for (guint round = 0;
       figure == RITH_FIGURE_NONE && round < (count == 3 ? 1 : G_N_ELEMENTS (rounds)); round++)
    {
      for (guint i = 0; i < count; i++)
        path[i] = squares[rounds[round][i]];
      figure = trace (path, count, round == 0);
    }
  return figure;
}

gboolean
rith_figure_counts (const RithSquare *squares, guint count, RithRightAngles right_angles)
{
  RithFigure figure = rith_figure_find (squares, count, NULL);
  Stride arm = stride (squares[0], squares[1]);

  if (figure != RITH_FIGURE_ANGLE || right_angles == RITH_RIGHT_ANGLES_ANY)
    return figure != RITH_FIGURE_NONE;
  return right_angles == RITH_RIGHT_ANGLES_ORTHOGONAL && (arm.files == 0 || arm.ranks == 0);
}

static RithSquare
shift (RithSquare square, Stride by)
{
  return rith_square_at (rith_square_file (square) + by.files,
                         rith_square_rank (square) + by.ranks);
}

/* The squares a stride ahead of, to the left of and to the right of @square. */
static void
fan_out (RithSquare square, Stride ahead, RithSquare *places)
{
  places[0] = shift (square, ahead);
  places[1] = shift (square, (Stride){ -ahead.ranks, ahead.files });
  places[2] = shift (square, (Stride){ ahead.ranks, -ahead.files });
}

/* The only three places where one piece might complete a figure with the others; FALSE if none. */
static gboolean
suggest_places (const RithSquare *squares, guint count, guint moved, RithSquare *places)
{
  Stride base;

  if (count == 4)
    {
      for (guint i = 0; i < 3; i++)
        places[i] =
            shift (squares[(moved + 1 + i) % 4], stride (squares[(moved + 1 + (i + 1) % 3) % 4],
                                                         squares[(moved + 1 + (i + 2) % 3) % 4]));
      return TRUE;
    }

  base = moved == 1 ? stride (squares[0], squares[2]) : stride (squares[2 - moved], squares[1]);
  if (!is_straight (base) || (moved == 1 && (base.files % 2 != 0 || base.ranks % 2 != 0)))
    return FALSE;

  if (moved == 1)
    {
      Stride half = { base.files / 2, base.ranks / 2 };

      fan_out (shift (squares[0], half), half, places);
      places[0] = shift (squares[0], half);
    }
  else
    fan_out (squares[1], base, places);
  return TRUE;
}

int
rith_figure_distance (const RithSquare *squares,
                      guint count,
                      RithRightAngles right_angles,
                      RithSet region)
{
  int nearest = RITH_N_FILES;

  g_return_val_if_fail (count == 3 || count == 4, nearest);

  for (guint moved = 0; moved < count; moved++)
    {
      RithSquare trial[4] = { squares[0], squares[1], squares[2], squares[count - 1] };
      RithSquare places[3];

      if (!suggest_places (squares, count, moved, places))
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (places); i++)
        {
          Stride way = stride (squares[moved], places[i]);
          int steps = MAX (ABS (way.files), ABS (way.ranks));

          trial[moved] = places[i];
          if (steps < nearest && rith_set_has (region, places[i]) &&
              rith_figure_counts (trial, count, right_angles))
            nearest = steps;
        }
    }
  return nearest;
}
