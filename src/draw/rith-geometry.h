/* Where the board and its squares lie in a rectangle. */

#pragma once

#include "rules/rith-size.h"

G_BEGIN_DECLS

typedef struct
{
  double x, y;
} RithPoint;

typedef struct
{
  double x, y, width, height;
} RithRect;

typedef enum
{
  RITH_STANCE_BEST,    /* whichever gives the larger squares */
  RITH_STANCE_LYING,   /* White at the left */
  RITH_STANCE_UPRIGHT, /* White at the bottom */
} RithStance;

/* A part of the board. All zero is the whole of it, and what lies beyond a small board is left out.
 */
typedef struct
{
  int file, rank;
  int n_files, n_ranks;
} RithCrop;

/* How the board is turned, and how much of it shows. All zero is a sound default. */
typedef struct
{
  RithStance stance;
  gboolean flipped;
  RithCrop crop;
} RithFraming;

typedef struct
{
  RithSize size;
  gboolean lying;
  gboolean flipped;
  RithCrop crop;
  int columns, rows;
  double scale; /* pixels to the unit */
  double cell;  /* a square's side, which is a whole number of pixels */
  RithRect squares;
  RithRect board;  /* the squares and their frame */
  RithRect bounds; /* the rectangle that it was fitted into */
} RithGeometry;

/* The least part of the board that holds @squares with @margin squares round them. */
RithCrop rith_crop_around (RithSet squares, int margin);

/* Centres the board in @bounds, as large as it fits. @coordinates widens the frame for them. */
RithGeometry rith_geometry_fit (RithSize size,
                                const RithFraming *framing,
                                gboolean coordinates,
                                RithRect bounds);

/* Shrinks and moves the board by less than a pixel a square, so that every edge lies between two
 * pixels of a surface with @scale pixels to the unit. */
void rith_geometry_align (RithGeometry *geometry, double scale);

/* The nearest length that is a whole number of pixels. */
double rith_geometry_round (const RithGeometry *geometry, double length);

/* The size in which squares of side @cell just fit; lying, unless the framing says upright. */
RithRect
rith_geometry_measure (RithSize size, const RithFraming *framing, gboolean coordinates, int cell);

RithRect rith_geometry_rect (const RithGeometry *geometry, RithSquare square);
RithPoint rith_geometry_center (const RithGeometry *geometry, RithSquare square);

/* RITH_NO_SQUARE where no square is shown. */
RithSquare rith_geometry_square_at (const RithGeometry *geometry, RithPoint point);

/* FALSE for a square that is cropped away. */
gboolean rith_geometry_shows (const RithGeometry *geometry, RithSquare square);

/* The square so many columns to the right and rows down as seen, or RITH_NO_SQUARE. */
RithSquare
rith_geometry_step (const RithGeometry *geometry, RithSquare square, int right, int down);

/* One step in @direction as seen, in columns and rows. */
RithPoint rith_geometry_heading (const RithGeometry *geometry, RithDirection direction);

static inline RithRect
rith_rect_grow (RithRect rect, double by)
{
  return (RithRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

static inline RithPoint
rith_rect_center (RithRect rect)
{
  return (RithPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline RithRect
rith_rect_around (RithPoint center, double size)
{
  return (RithRect){ center.x - size / 2, center.y - size / 2, size, size };
}

static inline RithPoint
rith_rect_nearest (RithRect rect, RithPoint point)
{
  return (RithPoint){ CLAMP (point.x, rect.x, rect.x + rect.width),
                      CLAMP (point.y, rect.y, rect.y + rect.height) };
}

G_END_DECLS
