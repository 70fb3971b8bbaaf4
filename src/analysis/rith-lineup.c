#include "analysis/rith-lineup.h"

#include "rules/rith-figure.h"

/* The other squares of the rank, file and diagonals through a square. */
static RithSet
in_line_with (RithSquare square)
{
  static RithSet lines[RITH_N_SQUARES];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      RithDirection direction;

      for (RithSquare from = 0; from < RITH_N_SQUARES; from++)
        for (RithSquare to = 0; to < RITH_N_SQUARES; to++)
          if (from != to && rith_square_line_to (from, to, &direction) > 0)
            rith_set_add (&lines[from], to);
      g_once_init_leave (&filled, 1);
    }
  return lines[square];
}

static gboolean
choose_freely (RithLineup *lineup, const RithPosition *position)
{
  RithSet prisoners =
      rith_set_union (position->prisoners[RITH_WHITE], position->prisoners[RITH_BLACK]);
  gboolean has_prisoner = FALSE;

  for (guint term = 0; term < lineup->size; term++)
    {
      RithSet preferred = rith_set_intersection (lineup->choices[term], prisoners);
      RithPieceId id;

      if (term == lineup->gap)
        continue;

      if (rith_set_is_empty (preferred))
        preferred = lineup->choices[term];
      else
        has_prisoner = TRUE;
      if (rith_set_pop (&preferred, &id))
        rith_set_add (&lineup->pieces, id);
    }
  return has_prisoner || !lineup->needs_prisoner;
}

static gboolean
accept_figure (RithLineup *lineup, const RithPosition *position, const RithSquare *squares)
{
  gboolean has_prisoner = FALSE;

  if (!rith_figure_counts (squares, lineup->size, lineup->right_angles))
    return FALSE;

  lineup->pieces = RITH_SET_EMPTY;
  for (guint term = 0; term < lineup->size; term++)
    if (term == lineup->gap)
      lineup->place = squares[term];
    else
      {
        rith_set_add (&lineup->pieces, position->ids[squares[term]]);
        has_prisoner |= rith_position_piece_at (position, squares[term])->prisoner;
      }
  return has_prisoner || !lineup->needs_prisoner;
}

static RithSet
squares_for (const RithLineup *lineup, const RithPosition *position, guint term)
{
  return term == lineup->gap ? lineup->places
                             : rith_position_squares_of (position, lineup->choices[term]);
}

/* Any two squares of a figure are in line, which leaves few to try. The gap, with the most squares
 * open to it, comes last. */
static gboolean
choose_figure (RithLineup *lineup, const RithPosition *position)
{
  guint first = lineup->gap + 1;
  RithSquare squares[4] = { 0 };
  RithSet in_line[4] = { { G_MAXUINT64, G_MAXUINT64 } };
  RithSet untried[4] = { squares_for (lineup, position, first % lineup->size) };
  guint depth = 0;

  for (;;)
    {
      RithSquare *square = &squares[(first + depth) % lineup->size];

      if (!rith_set_pop (&untried[depth], square))
        {
          if (depth-- == 0)
            return FALSE;
        }
      else if (depth + 1 < lineup->size)
        {
          depth++;
          in_line[depth] = rith_set_intersection (in_line[depth - 1], in_line_with (*square));
          untried[depth] = rith_set_intersection (
              in_line[depth], squares_for (lineup, position, (first + depth) % lineup->size));
        }
      else if (accept_figure (lineup, position, squares))
        return TRUE;
    }
}

gboolean
rith_lineup_choose (RithLineup *lineup, const RithPosition *position)
{
  g_return_val_if_fail (lineup->size == 3 || lineup->size == 4, FALSE);

  lineup->pieces = RITH_SET_EMPTY;
  lineup->place = RITH_NO_SQUARE;
  return lineup->needs_figure ? choose_figure (lineup, position) : choose_freely (lineup, position);
}
