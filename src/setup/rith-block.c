#include "setup/rith-block.h"

#include "setup/rith-edit.h"

/* The files or the ranks of a block. */
typedef struct
{
  int first;
  int last;
} Span;

static Span
span_between (int one, int other)
{
  return (Span){ MIN (one, other), MAX (one, other) };
}

static Span
files_of (RithBlock block)
{
  return span_between (rith_square_file (block.anchor), rith_square_file (block.corner));
}

static Span
ranks_of (RithBlock block)
{
  return span_between (rith_square_rank (block.anchor), rith_square_rank (block.corner));
}

static RithSet
pieces_in (const RithPosition *position, RithBlock block)
{
  return rith_set_intersection (rith_position_occupied (position), rith_block_get_squares (block));
}

RithSet
rith_block_get_squares (RithBlock block)
{
  Span files = files_of (block);
  Span ranks = ranks_of (block);
  RithSet squares = RITH_SET_EMPTY;

  for (int rank = ranks.first; rank <= ranks.last; rank++)
    for (int file = files.first; file <= files.last; file++)
      rith_set_add (&squares, rith_square_at (file, rank));
  return squares;
}

static int
keep_within (Span span, int length, int distance)
{
  return CLAMP (distance, -span.first, length - 1 - span.last);
}

static RithSquare
displace (RithSquare square, int files, int ranks)
{
  return rith_square_at (rith_square_file (square) + files, rith_square_rank (square) + ranks);
}

RithBlock
rith_block_carry (RithBlock block, RithSize size, RithSquare from, RithSquare to)
{
  int files =
      keep_within (files_of (block), size.files, rith_square_file (to) - rith_square_file (from));
  int ranks =
      keep_within (ranks_of (block), size.ranks, rith_square_rank (to) - rith_square_rank (from));

  return (RithBlock){ displace (block.anchor, files, ranks),
                      displace (block.corner, files, ranks) };
}

RithSquare
rith_block_follow (RithBlock block, RithBlock goal, RithSquare square)
{
  return displace (square, files_of (goal).first - files_of (block).first,
                   ranks_of (goal).first - ranks_of (block).first);
}

/* Lays the pieces that @source has in @block over @position. */
static gboolean
lay (RithPosition *position,
     const RithPosition *source,
     RithBlock block,
     RithBlock goal,
     GError **error)
{
  RITH_SET_FOREACH (square, pieces_in (source, block))
    if (!rith_edit_place (position, rith_position_piece_at (source, square),
                          rith_block_follow (block, goal, square), error))
      return FALSE;
  return TRUE;
}

void
rith_block_move (RithPosition *position, RithBlock block, RithBlock goal)
{
  const RithPosition before = *position;

  rith_block_clear (position, block);
  lay (position, &before, block, goal, NULL);
}

gboolean
rith_block_copy (RithPosition *position, RithBlock block, RithBlock goal, GError **error)
{
  RithPosition edited = *position;

  if (!lay (&edited, position, block, goal, error))
    return FALSE;

  *position = edited;
  return TRUE;
}

void
rith_block_mirror (RithPosition *position, RithBlock block)
{
  const RithPosition before = *position;
  Span files = files_of (block);

  rith_block_clear (position, block);
  RITH_SET_FOREACH (square, pieces_in (&before, block))
    rith_edit_place (position, rith_position_piece_at (&before, square),
                     rith_square_at (files.first + files.last - rith_square_file (square),
                                     rith_square_rank (square)),
                     NULL);
}

void
rith_block_clear (RithPosition *position, RithBlock block)
{
  RITH_SET_FOREACH (square, pieces_in (position, block))
    rith_position_remove (position, position->ids[square]);
}
