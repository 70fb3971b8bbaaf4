#include "draw/print/rith-pages.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>

#include "disk/rith-write.h"
#include "draw/print/rith-type.h"
#include "rules/rith-error.h"

#define LETTER_WIDTH_MM 216

/* Room inside the margin for the strokes and letters that overhang their boxes. */
#define OVERHANG 3
#define FOOTER_HEIGHT 20
#define FOLIO_WIDTH 90

struct _RithPages
{
  RithPaper paper;
  char *title;
  GPtrArray *contexts; /* each draws on a recording surface of its own */
};

RithPaper
rith_paper_of_locale (void)
{
#ifdef __GLIBC__
  /* The C library hands this number over in place of a string. */
  union
  {
    const char *string;
    guint millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return RITH_PAPER_LETTER;
#endif
  return RITH_PAPER_A4;
}

RithRect
rith_paper_measure (RithPaper paper)
{
  return paper == RITH_PAPER_A4 ? (RithRect){ 0, 0, 595.276, 841.89 }
                                : (RithRect){ 0, 0, 612, 792 };
}

RithPages *
rith_pages_new (RithPaper paper, const char *title)
{
  RithPages *pages = g_new (RithPages, 1);

  *pages = (RithPages){ paper, g_strdup (title),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy) };
  return pages;
}

void
rith_pages_free (RithPages *pages)
{
  g_ptr_array_unref (pages->contexts);
  g_free (pages->title);
  g_free (pages);
}

cairo_t *
rith_pages_add (RithPages *pages)
{
  RithRect paper = rith_paper_measure (pages->paper);
  cairo_surface_t *surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, paper.width, paper.height });
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  g_ptr_array_add (pages->contexts, cr);
  return cr;
}

void
rith_pages_clear (RithPages *pages)
{
  g_ptr_array_set_size (pages->contexts, 0);
}

RithRect
rith_pages_get_body (const RithPages *pages)
{
  RithRect body = rith_rect_grow (rith_paper_measure (pages->paper), -RITH_PAGE_MARGIN - OVERHANG);

  body.height -= FOOTER_HEIGHT;
  return body;
}

RithPaper
rith_pages_get_paper (const RithPages *pages)
{
  return pages->paper;
}

const char *
rith_pages_get_title (const RithPages *pages)
{
  return pages->title;
}

guint
rith_pages_count (const RithPages *pages)
{
  return pages->contexts->len;
}

static void
draw_footer (const RithPages *pages, guint index, cairo_t *cr)
{
  RithRect body = rith_pages_get_body (pages);
  g_autofree char *number =
      g_strdup_printf (_ ("Page %u of %u"), index + 1, rith_pages_count (pages));
  g_autoptr (PangoLayout) folio = rith_type_set_line (RITH_STYLE_SMALL, FOLIO_WIDTH, number);
  g_autoptr (PangoLayout) title =
      rith_type_set_line (RITH_STYLE_SMALL, body.width - FOLIO_WIDTH, pages->title);
  double y = body.y + body.height + FOOTER_HEIGHT - rith_type_measure (folio).height;

  cairo_set_source_rgb (cr, 0, 0, 0);
  pango_layout_set_alignment (folio, PANGO_ALIGN_RIGHT);
  rith_type_show (cr, title, body.x, y);
  rith_type_show (cr, folio, body.x + body.width - FOLIO_WIDTH, y);
}

void
rith_pages_draw (const RithPages *pages, guint index, cairo_t *cr)
{
  g_return_if_fail (index < rith_pages_count (pages));

  cairo_save (cr);
  cairo_set_source_surface (cr, cairo_get_target (pages->contexts->pdata[index]), 0, 0);
  cairo_paint (cr);
  draw_footer (pages, index, cr);
  cairo_restore (cr);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
rith_pages_save_pdf (const RithPages *pages, const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  RithRect paper = rith_paper_measure (pages->paper);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, bytes, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, pages->title);
  for (guint i = 0; i < rith_pages_count (pages); i++)
    {
      rith_pages_draw (pages, i, cr);
      cairo_show_page (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("The pages could not be drawn: %s"),
                      cairo_status_to_string (status));
  return rith_write_file (path, bytes->data, bytes->len, error);
}
