#include "draw/rith-scene.h"

#include "draw/rith-draw-board.h"
#include "draw/rith-draw-marks.h"
#include "draw/rith-draw-piece.h"

void
rith_draw_scene (cairo_t *cr, const RithLook *look, const RithScene *scene, RithRect bounds)
{
  const RithPosition *position = scene->position;
  RithGeometry geometry =
      rith_geometry_fit (position->size, &scene->framing, look->coordinates, bounds);
  RithPen pen = { cr, look, &geometry };
  double scale;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, NULL);
  rith_geometry_align (&geometry, scale);
  cairo_save (cr);
  cairo_new_path (cr);
  rith_draw_board (&pen);
  if (scene->marks != NULL)
    rith_draw_marks_under (&pen, scene->marks, position);
  RITH_SET_FOREACH (square,
                    rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]))
    if (rith_geometry_shows (&geometry, square))
      rith_draw_piece (cr, look, rith_position_piece_at (position, square),
                       rith_geometry_rect (&geometry, square), FALSE);
  if (scene->marks != NULL)
    rith_draw_marks_over (&pen, scene->marks, position);
  cairo_restore (cr);
}
