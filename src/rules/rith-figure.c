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
