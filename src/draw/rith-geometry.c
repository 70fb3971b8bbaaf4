#include "draw/rith-geometry.h"

#include <math.h>

/* The frame's width, in squares. */
#define BARE_FRAME 0.16
#define LETTERED_FRAME 0.38

/* Coordinates need this many pixels, however small the squares. */
#define LEAST_LETTERED_FRAME 14

RithCrop
rith_crop_around (RithSet squares, int margin)
{
  int first_file = RITH_N_FILES;
  int first_rank = RITH_N_RANKS;
  int last_file = 0;
  int last_rank = 0;

  if (rith_set_is_empty (squares))
    return (RithCrop){ 0 };

  RITH_SET_FOREACH (square, squares)
    {
      first_file = MIN (first_file, rith_square_file (square) - margin);
      first_rank = MIN (first_rank, rith_square_rank (square) - margin);
      last_file = MAX (last_file, rith_square_file (square) + margin);
      last_rank = MAX (last_rank, rith_square_rank (square) + margin);
    }
  first_file = MAX (first_file, 0);
  first_rank = MAX (first_rank, 0);
  return (RithCrop){ first_file, first_rank, MIN (last_file + 1, RITH_N_FILES) - first_file,
                     MIN (last_rank + 1, RITH_N_RANKS) - first_rank };
}

static double
frame_width (double cell, gboolean coordinates)
{
  return coordinates ? fmax (round (cell * LETTERED_FRAME), LEAST_LETTERED_FRAME)
                     : ceil (cell * BARE_FRAME);
}

static RithCrop
clamp_crop (RithCrop crop, RithSize size)
{
  crop.n_files = MIN (crop.n_files, size.files - crop.file);
  crop.n_ranks = MIN (crop.n_ranks, size.ranks - crop.rank);
  return crop.n_files > 0 && crop.n_ranks > 0 ? crop : (RithCrop){ 0, 0, size.files, size.ranks };
}

static RithGeometry
turn (RithSize size, const RithFraming *framing, gboolean lying)
{
  RithCrop crop = clamp_crop (framing->crop, size);

  return (RithGeometry){ .size = size,
                         .lying = lying,
                         .flipped = framing->flipped,
                         .crop = crop,
                         .columns = lying ? crop.n_ranks : crop.n_files,
                         .rows = lying ? crop.n_files : crop.n_ranks };
}

static double
largest_cell (double room, int count, gboolean coordinates)
{
  int cell = (int) (room / count);

  while (cell > 1 && cell * count + 2 * frame_width (cell, coordinates) > room)
    cell--;
  return MAX (cell, 1);
}

static RithGeometry
fit (RithSize size,
     const RithFraming *framing,
     gboolean lying,
     gboolean coordinates,
     RithRect bounds)
{
  RithGeometry geometry = turn (size, framing, lying);
  double cell = fmin (largest_cell (bounds.width, geometry.columns, coordinates),
                      largest_cell (bounds.height, geometry.rows, coordinates));
  double width = cell * geometry.columns;
  double height = cell * geometry.rows;

  geometry.scale = 1;
  geometry.cell = cell;
  geometry.squares = (RithRect){ floor (bounds.x + (bounds.width - width) / 2),
                                 floor (bounds.y + (bounds.height - height) / 2), width, height };
  geometry.board = rith_rect_grow (geometry.squares, frame_width (cell, coordinates));
  geometry.bounds = bounds;
  return geometry;
}

RithGeometry
rith_geometry_fit (RithSize size, const RithFraming *framing, gboolean coordinates, RithRect bounds)
{
  RithGeometry lying = fit (size, framing, TRUE, coordinates, bounds);
  RithGeometry upright = fit (size, framing, FALSE, coordinates, bounds);

  if (framing->stance == RITH_STANCE_BEST)
    return upright.cell > lying.cell ? upright : lying;
  return framing->stance == RITH_STANCE_LYING ? lying : upright;
}

double
rith_geometry_round (const RithGeometry *geometry, double length)
{
  return round (length * geometry->scale) / geometry->scale;
}

void
rith_geometry_align (RithGeometry *geometry, double scale)
{
  RithPoint center = rith_rect_center (geometry->squares);
  double frame = floor ((geometry->squares.x - geometry->board.x) * scale) / scale;
  double cell = floor (geometry->cell * scale) / scale;
  double width = cell * geometry->columns;
  double height = cell * geometry->rows;

  geometry->scale = scale;
  geometry->cell = cell;
  geometry->squares =
      (RithRect){ rith_geometry_round (geometry, center.x - width / 2),
                  rith_geometry_round (geometry, center.y - height / 2), width, height };
  geometry->board = rith_rect_grow (geometry->squares, frame);
}

RithRect
rith_geometry_measure (RithSize size, const RithFraming *framing, gboolean coordinates, int cell)
{
  RithGeometry geometry = turn (size, framing, framing->stance != RITH_STANCE_UPRIGHT);
  double frames = 2 * frame_width (cell, coordinates);

  return (RithRect){ 0, 0, cell * geometry.columns + frames, cell * geometry.rows + frames };
}

RithRect
rith_geometry_rect (const RithGeometry *geometry, RithSquare square)
{
  int file = rith_square_file (square) - geometry->crop.file;
  int rank = rith_square_rank (square) - geometry->crop.rank;
  int column = geometry->lying ? rank : file;
  int row = geometry->lying ? file : geometry->rows - 1 - rank;

  if (geometry->flipped)
    {
      column = geometry->columns - 1 - column;
      row = geometry->rows - 1 - row;
    }
  return (RithRect){ geometry->squares.x + column * geometry->cell,
                     geometry->squares.y + row * geometry->cell, geometry->cell, geometry->cell };
}

RithPoint
rith_geometry_center (const RithGeometry *geometry, RithSquare square)
{
  return rith_rect_center (rith_geometry_rect (geometry, square));
}

RithSquare
rith_geometry_square_at (const RithGeometry *geometry, RithPoint point)
{
  int column = (int) floor ((point.x - geometry->squares.x) / geometry->cell);
  int row = (int) floor ((point.y - geometry->squares.y) / geometry->cell);

  if (column < 0 || column >= geometry->columns || row < 0 || row >= geometry->rows)
    return RITH_NO_SQUARE;
  if (geometry->flipped)
    {
      column = geometry->columns - 1 - column;
      row = geometry->rows - 1 - row;
    }
  return rith_square_at (geometry->crop.file + (geometry->lying ? row : column),
                         geometry->crop.rank +
                             (geometry->lying ? column : geometry->rows - 1 - row));
}

gboolean
rith_geometry_shows (const RithGeometry *geometry, RithSquare square)
{
  return rith_geometry_square_at (geometry, rith_geometry_center (geometry, square)) == square;
}

RithSquare
rith_geometry_step (const RithGeometry *geometry, RithSquare square, int right, int down)
{
  RithPoint from = rith_geometry_center (geometry, square);

  return rith_geometry_square_at (
      geometry, (RithPoint){ from.x + right * geometry->cell, from.y + down * geometry->cell });
}

RithPoint
rith_geometry_heading (const RithGeometry *geometry, RithDirection direction)
{
  int sign = geometry->flipped ? -1 : 1;
  int files = sign * rith_direction_files (direction);
  int ranks = sign * rith_direction_ranks (direction);

  return geometry->lying ? (RithPoint){ ranks, files } : (RithPoint){ files, -ranks };
}
