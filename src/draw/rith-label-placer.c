#include "draw/rith-label-placer.h"

#include <math.h>

/* What it costs to cover one square's worth of each thing, against a square of distance. */
#define PIECE_COST 3.0
#define MARK_COST 14.0
#define LABEL_COST 1000.0

/* Places are tried this many quarters of a square from the anchor, each way. */
#define REACH 24
#define GAP 3

void
rith_label_placer_init (RithLabelPlacer *placer,
                        const RithGeometry *geometry,
                        RithSet occupied,
                        RithSet marked)
{
  *placer = (RithLabelPlacer){ geometry, occupied, marked,
                               g_array_new (FALSE, FALSE, sizeof (RithRect)) };
}

void
rith_label_placer_clear (RithLabelPlacer *placer)
{
  g_clear_pointer (&placer->placed, g_array_unref);
}

static RithRect
intersect (RithRect a, RithRect b)
{
  double x = MAX (a.x, b.x);
  double y = MAX (a.y, b.y);

  return (RithRect){ x, y, MIN (a.x + a.width, b.x + b.width) - x,
                     MIN (a.y + a.height, b.y + b.height) - y };
}

double
rith_rect_overlap (RithRect a, RithRect b)
{
  RithRect shared = intersect (a, b);

  return shared.width > 0 && shared.height > 0 ? shared.width * shared.height : 0;
}

RithRect
rith_label_placer_get_room (const RithLabelPlacer *placer)
{
  const RithGeometry *geometry = placer->geometry;

  return rith_rect_grow (
      intersect (geometry->bounds, rith_rect_grow (geometry->board, 2 * geometry->cell)), -GAP);
}

/* Squares are looked up on the lattice under the label, which is far quicker than trying all. */
static double
covering_cost (const RithLabelPlacer *placer, RithRect rect)
{
  const RithGeometry *geometry = placer->geometry;
  double cell = geometry->cell;
  double cost = 0;

  for (int row = 0; row * cell < rect.height + cell; row++)
    for (int column = 0; column * cell < rect.width + cell; column++)
      {
        RithSquare square = rith_geometry_square_at (
            geometry, (RithPoint){ rect.x + column * cell, rect.y + row * cell });
        double weight = PIECE_COST * rith_set_has (placer->occupied, square) +
                        MARK_COST * rith_set_has (placer->marked, square);

        if (weight > 0)
          cost += weight * rith_rect_overlap (rect, rith_geometry_rect (geometry, square));
      }
  for (guint i = 0; i < placer->placed->len; i++)
    cost += LABEL_COST * rith_rect_overlap (rith_rect_grow (rect, GAP),
                                            g_array_index (placer->placed, RithRect, i));
  return cost / (cell * cell);
}

/* Mostly the gap to the label, and a little how far it is off centre. */
static double
distance_cost (RithRect rect, RithPoint anchor)
{
  RithPoint nearest = rith_rect_nearest (rect, anchor);
  RithPoint center = rith_rect_center (rect);

  return hypot (nearest.x - anchor.x, nearest.y - anchor.y) +
         0.2 * hypot (center.x - anchor.x, center.y - anchor.y);
}

/* Where a label is too large for the room, its start stays in view. */
static double
keep_within (double start, double length, double room_start, double room_length)
{
  return ceil (fmax (room_start, fmin (start, floor (room_start + room_length - length))));
}

RithRect
rith_label_placer_place (RithLabelPlacer *placer, RithPoint anchor, double width, double height)
{
  double cell = placer->geometry->cell;
  RithRect room = rith_label_placer_get_room (placer);
  RithRect best = { 0 };
  double least = G_MAXDOUBLE;

  for (int down = REACH; down >= -REACH; down--)
    for (int right = -REACH; right <= REACH; right += 2)
      {
        RithRect rect = {
          keep_within (anchor.x + right * cell / 4 - width / 2, width, room.x, room.width),
          keep_within (anchor.y + down * cell / 4 - height / 2, height, room.y, room.height), width,
          height
        };
        double cost = distance_cost (rect, anchor) / cell;

        if (cost < least)
          cost += covering_cost (placer, rect);
        if (cost < least)
          {
            best = rect;
            least = cost;
          }
      }
  g_array_append_val (placer->placed, best);
  return best;
}
