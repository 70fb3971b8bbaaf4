/* A frame is put together from nodes that are kept: the board, two coats of marks, and each piece.
 * GTK then repaints only where a node has changed or moved. */

#include "app/board/rith-board-view-private.h"

#include <math.h>

#include "app/board/rith-bitmap.h"
#include "app/board/rith-board-look.h"
#include "app/board/rith-motion.h"
#include "draw/rith-draw-board.h"
#include "draw/rith-draw-marks.h"

#define DRAGGED_SIZE 1.12

typedef void (*CoatFunc) (const RithPen *pen, const RithMarks *marks, const RithPosition *position);

void
rith_board_view_redraw_marks (RithBoardView *self)
{
  g_clear_pointer (&self->under_node, gsk_render_node_unref);
  g_clear_pointer (&self->over_node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rith_board_view_redraw_board (RithBoardView *self)
{
  g_clear_pointer (&self->board_node, gsk_render_node_unref);
  rith_board_view_redraw_marks (self);
}

static graphene_rect_t
to_graphene (RithRect rect)
{
  return GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width,
                             (float) rect.height);
}

static RithPen
make_pen (RithBoardView *self, cairo_t *cr)
{
  return (RithPen){ cr, rith_board_look_get_look (rith_board_look_get_default ()),
                    &self->geometry };
}

static GskRenderNode *
render_board (RithBoardView *self)
{
  graphene_rect_t bounds = to_graphene (self->geometry.board);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  RithPen pen = make_pen (self, gsk_cairo_node_get_draw_context (node));

  rith_draw_board_tiled (&pen, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  cairo_destroy (pen.cr);
  return node;
}

static void
add_layer (GQuark name, gpointer layer, gpointer marks)
{
  rith_marks_add_marks (marks, layer);
}

/* A pyramid shows its faces while it is selected or pointed at. */
static void
add_faces (RithBoardView *self, RithMarks *marks)
{
  RithSet squares = rith_marks_get_squares (marks, RITH_MARK_SELECTED);

  if (self->pointed != RITH_NO_SQUARE)
    rith_set_add (&squares, self->pointed);
  RITH_SET_FOREACH (
      square, rith_set_intersection (
                  squares, rith_position_squares_of (&self->position, self->position.pyramids)))
    rith_marks_add_faces (marks, rith_position_piece_at (&self->position, square), square);
}

static RithMarks *
gather_marks (RithBoardView *self)
{
  RithMarks *marks = rith_marks_new ();

  if (self->report != NULL && !self->travelling)
    rith_marks_add_played (marks, self->report);
  g_datalist_foreach (&self->layers, add_layer, marks);
  if (!self->travelling)
    add_faces (self, marks);
  /* A popover would half cover them. */
  if (self->popover != NULL)
    rith_marks_remove_labels (marks);
  return marks;
}

/* A coat is recorded first, to learn how much of the board it covers: only that is repainted. */
static GskRenderNode *
render_coat (RithBoardView *self, const RithMarks *marks, CoatFunc draw)
{
  RithRect bounds = self->geometry.bounds;
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, bounds.width, bounds.height });
  RithPen pen = make_pen (self, cairo_create (recording));
  RithRect ink;
  RithBitmap bitmap;

  draw (&pen, marks, &self->position);
  cairo_destroy (pen.cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  ink = rith_rect_grow (
      (RithRect){ floor (ink.x), floor (ink.y), ceil (ink.width), ceil (ink.height) }, 1);

  bitmap = rith_bitmap_begin (to_graphene (ink), gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  cairo_set_source_surface (bitmap.cr, recording, 0, 0);
  cairo_paint (bitmap.cr);
  cairo_surface_destroy (recording);
  return rith_bitmap_finish (&bitmap);
}

static void
update_nodes (RithBoardView *self)
{
  if (self->board_node == NULL)
    self->board_node = render_board (self);
  if (self->under_node == NULL)
    {
      g_autoptr (RithMarks) marks = gather_marks (self);

      self->under_node = render_coat (self, marks, rith_draw_marks_under);
      self->over_node = render_coat (self, marks, rith_draw_marks_over);
    }
}

static void
snapshot_sprite (RithBoardView *self,
                 GtkSnapshot *snapshot,
                 const RithSprite *sprite,
                 gboolean ghost)
{
  double cell = self->geometry.cell;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) (sprite->center.x - cell * sprite->width / 2),
                                      (float) (sprite->center.y - cell * sprite->height / 2)));
  gtk_snapshot_scale (snapshot, (float) sprite->width, (float) sprite->height);
  gtk_snapshot_push_opacity (snapshot, sprite->opacity);
  rith_board_look_snapshot_piece (rith_board_look_get_default (), snapshot, &sprite->piece, ghost,
                                  (int) cell, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_standing_pieces (RithBoardView *self, GtkSnapshot *snapshot, RithSet hidden)
{
  const RithPosition *position = &self->position;

  RITH_SET_FOREACH (square, rith_set_difference (rith_set_union (position->occupied[RITH_WHITE],
                                                                 position->occupied[RITH_BLACK]),
                                                 hidden))
    {
      RithSprite sprite = { *rith_position_piece_at (position, square),
                            rith_geometry_center (&self->geometry, square), 1, 1, 1 };

      if (rith_geometry_shows (&self->geometry, square))
        snapshot_sprite (self, snapshot, &sprite, square == self->dragged);
    }
}

void
rith_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (RithSprite));
  const RithPiece *dragged = rith_position_piece_at (&self->position, self->dragged);
  RithSet hidden = RITH_SET_EMPTY;

  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    hidden = rith_motion_get_frame (self->report, &self->geometry,
                                    adw_animation_get_value (self->animation), sprites);

  update_nodes (self);
  gtk_snapshot_append_node (snapshot, self->board_node);
  gtk_snapshot_append_node (snapshot, self->under_node);
  snapshot_standing_pieces (self, snapshot, hidden);
  gtk_snapshot_append_node (snapshot, self->over_node);
  /* Only the cursor's cell has anything to show. */
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->cells[self->cursor]), snapshot);

  for (guint i = 0; i < sprites->len; i++)
    snapshot_sprite (self, snapshot, &g_array_index (sprites, RithSprite, i), FALSE);
  if (dragged != NULL)
    snapshot_sprite (self, snapshot,
                     &(RithSprite){ *dragged, self->pointer, DRAGGED_SIZE, DRAGGED_SIZE, 1 },
                     FALSE);
}
