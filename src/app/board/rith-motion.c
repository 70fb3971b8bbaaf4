#include "app/board/rith-motion.h"

#include <adwaita.h>
#include <math.h>

#include "draw/rith-draw-marks.h"

#define CAPTURE_TIME 600

guint
rith_motion_get_duration (const RithReport *report)
{
  return RITH_MOTION_ARRIVAL + (rith_report_get_n_captures (report) > 0 ? CAPTURE_TIME : 0);
}

static void
add_sprite (GArray *sprites, RithSprite sprite)
{
  g_array_append_val (sprites, sprite);
}

/* Until the mover arrives, each victim and ransom stands as it stood. A victim's first capture has
 * it whole. */
static void
stand_victims (const RithReport *report,
               const RithGeometry *geometry,
               GArray *sprites,
               RithSet *hidden)
{
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);
      RithSquare victim = capture->threat.victim;

      if (!rith_set_has (*hidden, victim))
        add_sprite (sprites, (RithSprite){ capture->victim, rith_geometry_center (geometry, victim),
                                           1, 1, 1 });
      if (capture->fate == RITH_FATE_RANSOMED)
        add_sprite (sprites,
                    (RithSprite){ capture->taken,
                                  rith_geometry_center (geometry, capture->taken_from), 1, 1, 1 });
      rith_set_add (hidden, victim);
    }
}

/* A flight rises off the board, and a piece from the hand fades in. */
static RithSprite
travel (const RithReport *report, const RithGeometry *geometry, double part)
{
  const RithMove *move = &report->move;
  gboolean flies = rith_move_arcs (move->from, move->to);
  RithPoint from = rith_move_origin (geometry, move->from, move->to);
  RithPoint to = rith_geometry_center (geometry, move->to);
  RithPoint center =
      rith_point_along (from, to, flies ? rith_flight_bend (geometry, from, to) : 0, part);
  double size = 1 + (flies ? 0.35 : 0.06) * sin (G_PI * part);

  return (RithSprite){ report->mover, center, size, size, rith_move_is_entering (move) ? part : 1 };
}

static RithSprite
turn_over (const RithCapture *capture, const RithGeometry *geometry, double part)
{
  double size = 1 + 0.25 * sin (G_PI * part);

  return (RithSprite){ part < 0.5 ? capture->taken : rith_piece_captured (&capture->taken),
                       rith_geometry_center (geometry, capture->taken_from),
                       size * fmax (0.02, fabs (cos (G_PI * part))), size, 1 };
}

/* A ransom or a face is handed over to the agent that won it; any other piece is lifted away. */
static RithSprite
carry_off (const RithCapture *capture, const RithGeometry *geometry, double part)
{
  RithPoint from = rith_geometry_center (geometry, capture->taken_from);
  RithPoint agent = rith_geometry_center (geometry, capture->threat.agents[0]);
  RithPoint above = { from.x, from.y - 0.6 * geometry->cell };
  double size = 1 + 0.25 * sin (G_PI * part) - 0.3 * part;

  if (capture->fate == RITH_FATE_RANSOMED || capture->fate == RITH_FATE_FACE_LOST)
    return (RithSprite){
      capture->taken,
      rith_point_along (from, agent,
                        rith_ransom_bend (geometry, capture->taken_from, &capture->threat), part),
      size, size, 1 - pow (part, 8)
    };
  return (RithSprite){ capture->taken, rith_point_along (from, above, 0, part), size, size,
                       1 - part * part };
}

RithSet
rith_motion_get_frame (const RithReport *report,
                       const RithGeometry *geometry,
                       double time,
                       GArray *sprites)
{
  RithSet hidden = RITH_SET_EMPTY;
  double part;

  if (time < RITH_MOTION_ARRIVAL)
    {
      stand_victims (report, geometry, sprites, &hidden);

      /* The piece that is paid stands there already, as a ransom. */
      if (rith_move_is_payment (&report->move))
        return hidden;
      add_sprite (sprites,
                  travel (report, geometry,
                          adw_easing_ease (ADW_EASE_IN_OUT_QUAD, time / RITH_MOTION_ARRIVAL)));
      rith_set_add (&hidden, report->move.to);
      return hidden;
    }

  part = adw_easing_ease (ADW_EASE_IN_OUT_SINE, (time - RITH_MOTION_ARRIVAL) / CAPTURE_TIME);
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);
      gboolean turns = capture->fate == RITH_FATE_TURNED;

      add_sprite (sprites, turns ? turn_over (capture, geometry, part)
                                 : carry_off (capture, geometry, part));
      if (turns)
        rith_set_add (&hidden, capture->taken_from);
    }
  return hidden;
}
