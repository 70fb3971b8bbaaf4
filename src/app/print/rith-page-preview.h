/* Shows printed pages one at a time, with buttons to turn them. */

#pragma once

#include <adwaita.h>

#include "draw/print/rith-pages.h"

G_BEGIN_DECLS

#define RITH_TYPE_PAGE_PREVIEW (rith_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (RithPagePreview, rith_page_preview, RITH, PAGE_PREVIEW, AdwBin)

/* Takes @pages, and shows the first. If they are NULL it shows @reason instead. */
void rith_page_preview_set_pages (RithPagePreview *self, RithPages *pages, const char *reason);

G_END_DECLS
