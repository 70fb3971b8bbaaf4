/* A piece with two colours is printed joined to its back, to be folded over: unlike printing on
 * both sides of the paper, that needs no alignment. */

#include "draw/print/rith-print-pieces.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/print/rith-print-board.h"
#include "text/rith-words.h"

#define PIECE (0.88 * RITH_PRINT_SQUARE)
#define PITCH (PIECE + 6)

/* Each layer of a stack is smaller than the one below by this part of a piece. */
#define LAYER_STEP 0.09

/* The net of a solid pyramid: the height of a side, and the width of a tab. */
#define SLANT 84
#define TAB 9
#define NET (PIECE + 2 * SLANT)

typedef struct
{
  RithFlow flow;
  gboolean has_backs;
  RithRect row; /* what is left of the row being filled */
} Cutter;

static double
row_height (const Cutter *cutter)
{
  return PITCH + (cutter->has_backs ? PIECE : 0);
}

static void
start_group (Cutter *cutter, const char *title, const char *advice, double height)
{
  rith_flow_write_chapter (&cutter->flow, title, height + (advice != NULL ? 32 : 0));
  rith_flow_write (&cutter->flow, RITH_STYLE_CAPTION, 0, advice);
  rith_flow_skip (&cutter->flow, 3);
  cutter->row.width = 0;
}

static RithPoint
take_place (Cutter *cutter, double width, double height)
{
  if (cutter->row.width < width)
    cutter->row = rith_flow_take (&cutter->flow, height);
  cutter->row.x += width;
  cutter->row.width -= width;
  return (RithPoint){ cutter->row.x - width / 2, cutter->row.y + height / 2 };
}

/* Draws it above the origin, cut off where its back joins it. */
static void
draw_half (cairo_t *cr, const RithPiece *piece, double size)
{
  static const double sunk[] = { [RITH_CIRCLE] = 0.025, [RITH_SQUARE] = 0.04 };

  cairo_save (cr);
  cairo_rectangle (cr, -PITCH / 2, -PITCH, PITCH, PITCH);
  cairo_clip (cr);
  rith_art_piece (cr, piece, (RithRect){ -size / 2, (sunk[piece->shape] - 1) * size, size, size },
                  RITH_FINISH_CUT_OUT);
  cairo_restore (cr);
}

static void
add_piece (Cutter *cutter, RithPiece piece, double size)
{
  RithPoint center = take_place (cutter, PITCH, row_height (cutter));
  RithPiece back = rith_piece_captured (&piece);
  cairo_t *cr = cutter->flow.cr;

  if (!cutter->has_backs)
    {
      rith_art_piece (cr, &piece, rith_rect_around (center, size), RITH_FINISH_CUT_OUT);
      return;
    }
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  draw_half (cr, &piece, size);
  cairo_rotate (cr, G_PI);
  draw_half (cr, &back, size);
  cairo_restore (cr);
}

static void
add_army (Cutter *cutter, const RithPosition *start, RithSide side)
{
  RithSet plain =
      rith_set_difference (rith_set_union (start->army[side], start->hand[side]), start->pyramids);
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (start, plain, ids);

  start_group (cutter, rith_side_title (side), NULL, row_height (cutter));
  for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    for (guint i = 0; i < count; i++)
      if (start->pieces[ids[i]].shape == shape)
        add_piece (cutter, start->pieces[ids[i]], PIECE);

  /* A blank of each shape, and more to fill the row. */
  for (guint i = 0; i < RITH_N_PLAIN_SHAPES || cutter->row.width >= PITCH; i++)
    add_piece (cutter, (RithPiece){ .shape = i % RITH_N_PLAIN_SHAPES, .side = (guint8) side },
               PIECE);
}

static void
add_stack (Cutter *cutter, const RithPiece *pyramid)
{
  g_autofree char *title = g_strdup_printf (
      pyramid->side == RITH_WHITE ? _ ("White’s Pyramid of %u") : _ ("Black’s Pyramid of %u"),
      pyramid->value);

  start_group (cutter, title,
               _ ("Glue the layers to card and pile them up, the largest at the bottom."),
               row_height (cutter));
  for (guint i = 0; i < pyramid->n_faces; i++)
    {
      const RithFace *face = &pyramid->faces[pyramid->n_faces - 1 - i];
      RithPiece layer = rith_piece_plain (pyramid->side, face->shape, face->value);

      layer.prisoner = pyramid->prisoner;
      add_piece (cutter, layer, PIECE * (1 - LAYER_STEP * i));
    }
}

/* It stands on the origin, with the total and up to three of the faces from @first on. */
static void
draw_slope (cairo_t *cr, const RithPiece *pyramid, guint first)
{
  guint count = MIN (3, pyramid->n_faces - first);
  double edge = hypot (PIECE / 2, SLANT);
  RithPoint out = { TAB * SLANT / edge, -TAB * PIECE / 2 / edge };
  double size = 16.5;

  cairo_move_to (cr, PIECE / 2, 0);
  cairo_line_to (cr, 0.85 * PIECE / 2 + out.x, -0.15 * SLANT + out.y);
  cairo_line_to (cr, 0.35 * PIECE / 2 + out.x, -0.65 * SLANT + out.y);
  cairo_line_to (cr, 0, -SLANT);
  rith_art_stroke (cr, RITH_THIN_LINE, RITH_STROKE_SOLID);

  cairo_move_to (cr, -PIECE / 2, 0);
  cairo_line_to (cr, 0, -SLANT);
  cairo_line_to (cr, PIECE / 2, 0);
  cairo_close_path (cr);
  rith_art_fill (cr, pyramid->side, 1);

  for (guint i = 0; i < count; i++)
    {
      const RithFace *face = &pyramid->faces[first + i];
      RithPiece badge = rith_piece_plain (RITH_WHITE, face->shape, face->value);

      rith_art_piece (
          cr, &badge,
          rith_rect_around ((RithPoint){ (i - (count - 1) / 2.0) * (size + 0.5), -11.5 }, size),
          RITH_FINISH_PLAIN);
    }
  cairo_save (cr);
  rith_art_set_color (cr, rith_side_other (pyramid->side));
  rith_art_number (cr, pyramid->value, (RithRect){ -13.5, -42, 27, 15 }, FALSE);
  cairo_restore (cr);
}

/* Any two neighbouring sides show all its faces. */
static void
add_solid (Cutter *cutter, const RithPiece *pyramid)
{
  RithPoint center = take_place (cutter, NET + 16, NET + 6);
  cairo_t *cr = cutter->flow.cr;

  for (guint quarter = 0; quarter < 4; quarter++)
    {
      cairo_save (cr);
      cairo_translate (cr, center.x, center.y);
      cairo_rotate (cr, quarter * G_PI_2);
      cairo_translate (cr, 0, -PIECE / 2);
      draw_slope (cr, pyramid, pyramid->n_faces > 3 && quarter % 2 == 1 ? 3 : 0);
      cairo_restore (cr);
    }
}

void
rith_print_pieces (RithPages *pages,
                   const char *name,
                   const RithRules *rules,
                   const RithPosition *start)
{
  Cutter cutter = { rith_flow_start (pages), rules->prisoners != RITH_PRISONERS_REMOVED };

  rith_flow_write_title (&cutter.flow, _ ("Pieces"), name);
  rith_flow_write (&cutter.flow, RITH_STYLE_CAPTION, 0,
                   _ ("Print at full size, on card if you can. A number is underlined if it reads "
                      "as another upside down. The blanks are spares."));
  if (cutter.has_backs)
    rith_flow_write (&cutter.flow, RITH_STYLE_CAPTION, 0,
                     _ ("Cut out each pair in one piece, fold it where the colours meet, and glue "
                        "it. Turn a captured piece over: three bars mark a prisoner."));
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    add_army (&cutter, start, side);

  if (rules->pyramid == RITH_PYRAMID_SOLID && !rith_set_is_empty (start->pyramids))
    start_group (&cutter, _ ("Pyramids"),
                 _ ("Cut round the outside, fold the four sides back until their tips meet, and "
                    "glue the tabs inside."),
                 NET + 6);
  RITH_SET_FOREACH (id, start->pyramids)
    (rules->pyramid == RITH_PYRAMID_SOLID ? add_solid : add_stack) (&cutter, &start->pieces[id]);
}
