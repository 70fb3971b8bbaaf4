#include "draw/rith-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "disk/rith-write.h"
#include "draw/rith-draw-piece.h"
#include "draw/rith-pen.h"
#include "rules/rith-error.h"

#define PNG_SCALE 2

/* The page of a position. */
#define CELL 60
#define MARGIN 20
#define HAND_PIECE 44
#define HEADING 30
#define CAPTION_FONT "Cantarell, Sans"
#define CAPTION_SIZE 17
#define CAPTION_GAP 14

/* A note of many short lines would make a picture too tall to draw. */
#define MOST_CAPTION_HEIGHT 8000

typedef enum
{
  FORMAT_PNG,
  FORMAT_SVG,
  FORMAT_PDF,
} Format;

static gboolean
choose_format (GFile *file, Format *format, GError **error)
{
  static const char *const extensions[] = {
    [FORMAT_PNG] = ".png", [FORMAT_SVG] = ".svg", [FORMAT_PDF] = ".pdf"
  };
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (*format = 0; *format < G_N_ELEMENTS (extensions); (*format)++)
    if (g_str_has_suffix (lower, extensions[*format]))
      return TRUE;
  return rith_fail (error, RITH_ERROR_INVALID,
                    _ ("The name of a picture must end in .png, .svg or .pdf, and “%s” does not"),
                    name);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (Format format, int width, int height, GByteArray *bytes)
{
  if (format == FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (append, bytes, width, height);
  if (format == FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream (append, bytes, width, height);
  return rith_image_new (CAIRO_FORMAT_ARGB32, width, height, PNG_SCALE);
}

static GBytes *
encode (
    Format format, int width, int height, RithPictureFunc draw, gpointer user_data, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (format, width, height, bytes);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  draw (cr, width, height, user_data);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  g_set_error (error, RITH_ERROR, RITH_ERROR_LIMIT, _ ("The picture could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

gboolean
rith_export_picture (
    GFile *file, int width, int height, RithPictureFunc draw, gpointer user_data, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  Format format;

  if (!choose_format (file, &format, error))
    return FALSE;
  bytes = encode (format, width, height, draw, user_data, error);
  return bytes != NULL && rith_write_file (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                                           g_bytes_get_size (bytes), error);
}

typedef struct
{
  const RithLook *look;
  const RithRules *rules;
  const RithScene *scene;
  RithRect board;
  guint pieces_per_row;
  int width;
  int height;
} Page;

static int
hand_height (const Page *page, RithSide side)
{
  guint count = rith_set_size (page->scene->position->hand[side]);
  guint rows = (count + page->pieces_per_row - 1) / page->pieces_per_row;

  return count == 0 ? 0 : HEADING + HAND_PIECE * (int) rows;
}

static void
draw_hand (cairo_t *cr, const Page *page, RithSide side, double top)
{
  const RithPosition *position = page->scene->position;
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, position->hand[side], ids);
  g_autoptr (PangoLayout) heading = NULL;

  if (count == 0)
    return;

  heading = rith_text_new (RITH_LABEL_FONT, page->look->text_size,
                           side == RITH_WHITE ? _ ("In White’s hand") : _ ("In Black’s hand"));
  rith_set_ink (cr, page->look, page->look->dark ? RITH_INK_LABEL_TEXT : RITH_INK_LABEL, 1);
  cairo_move_to (cr, MARGIN + 2, top + 10);
  pango_cairo_show_layout (cr, heading);
  cairo_new_path (cr);

  for (guint i = 0; i < count; i++)
    {
      RithPiece piece = rith_rules_piece_as_shown (page->rules, &position->pieces[ids[i]]);
      guint row = i / page->pieces_per_row;
      guint column = i % page->pieces_per_row;

      rith_draw_piece (cr, page->look, &piece,
                       (RithRect){ MARGIN + column * HAND_PIECE, top + HEADING + row * HAND_PIECE,
                                   HAND_PIECE, HAND_PIECE },
                       FALSE);
    }
}

static PangoLayout *
lay_out_caption (const Page *page)
{
  PangoLayout *layout = rith_text_new (CAPTION_FONT, CAPTION_SIZE, page->scene->caption);

  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  pango_layout_set_width (layout, (int) page->board.width * PANGO_SCALE);
  pango_layout_set_height (layout, MOST_CAPTION_HEIGHT * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static int
caption_height (const Page *page)
{
  g_autoptr (PangoLayout) layout = page->scene->caption != NULL ? lay_out_caption (page) : NULL;
  int height;

  if (layout == NULL)
    return 0;
  pango_layout_get_pixel_size (layout, NULL, &height);
  return CAPTION_GAP + height;
}

static void
draw_caption (cairo_t *cr, const Page *page, double top)
{
  g_autoptr (PangoLayout) layout = lay_out_caption (page);

  rith_set_ink (cr, page->look, page->look->dark ? RITH_INK_LABEL_TEXT : RITH_INK_LABEL, 1);
  cairo_move_to (cr, MARGIN, top + CAPTION_GAP);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_page (cairo_t *cr, double width, double height, gpointer user_data)
{
  const Page *page = user_data;
  double top = page->board.y + page->board.height;
  double paper = page->look->dark ? 0.14 : 1;

  cairo_set_source_rgb (cr, paper, paper, paper);
  cairo_paint (cr);
  rith_draw_scene (cr, page->look, page->scene, page->board);
  draw_hand (cr, page, RITH_WHITE, top);
  draw_hand (cr, page, RITH_BLACK, top + hand_height (page, RITH_WHITE));
  if (page->scene->caption != NULL)
    draw_caption (cr, page, top + hand_height (page, RITH_WHITE) + hand_height (page, RITH_BLACK));
}

static Page
lay_out_page (const RithLook *look, const RithRules *rules, const RithScene *scene)
{
  RithRect size =
      rith_geometry_measure (scene->position->size, &scene->framing, look->coordinates, CELL);
  Page page = {
    look, rules, scene, { MARGIN, MARGIN, size.width, size.height }, (guint) size.width / HAND_PIECE
  };

  page.width = (int) size.width + 2 * MARGIN;
  page.height = (int) size.height + hand_height (&page, RITH_WHITE) +
                hand_height (&page, RITH_BLACK) + caption_height (&page) + 2 * MARGIN;
  return page;
}

gboolean
rith_export_scene (GFile *file,
                   const RithLook *look,
                   const RithRules *rules,
                   const RithScene *scene,
                   GError **error)
{
  Page page = lay_out_page (look, rules, scene);

  return rith_export_picture (file, page.width, page.height, draw_page, &page, error);
}

GBytes *
rith_export_scene_as_png (const RithLook *look,
                          const RithRules *rules,
                          const RithScene *scene,
                          GError **error)
{
  Page page = lay_out_page (look, rules, scene);

  return encode (FORMAT_PNG, page.width, page.height, draw_page, &page, error);
}
