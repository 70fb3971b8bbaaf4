/* Finished pages, kept as vectors and text, for a PDF, a printer or a preview. Lengths are in
 * points. */

#pragma once

#include <cairo.h>

#include "draw/rith-geometry.h"

G_BEGIN_DECLS

/* Nothing is drawn nearer than this to the paper's edge. */
#define RITH_PAGE_MARGIN 36

typedef enum
{
  RITH_PAPER_A4,
  RITH_PAPER_LETTER,
} RithPaper;

RithPaper rith_paper_of_locale (void);
RithRect rith_paper_measure (RithPaper paper);

typedef struct _RithPages RithPages;

/* @title is the document's, and stands at the foot of each page. */
RithPages *rith_pages_new (RithPaper paper, const char *title);
void rith_pages_free (RithPages *pages);

/* Starts a page. The context, which draws in black, lasts as long as @pages. */
cairo_t *rith_pages_add (RithPages *pages);

void rith_pages_clear (RithPages *pages);

/* The part of a page that is there to be filled. */
RithRect rith_pages_get_body (const RithPages *pages);

RithPaper rith_pages_get_paper (const RithPages *pages);
const char *rith_pages_get_title (const RithPages *pages);
guint rith_pages_count (const RithPages *pages);

/* Draws a page with its footer. The paper's corner is at the origin, and the paper is not drawn. */
void rith_pages_draw (const RithPages *pages, guint index, cairo_t *cr);

/* A failure leaves any earlier file whole. */
gboolean rith_pages_save_pdf (const RithPages *pages, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithPages, rith_pages_free)

G_END_DECLS
