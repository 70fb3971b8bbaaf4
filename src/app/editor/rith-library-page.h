/* The user's variants and layouts, and the built-in layouts.
 *
 * Signal: void chosen (RithDocument *document), for one to open. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_LIBRARY_PAGE (rith_library_page_get_type ())
G_DECLARE_FINAL_TYPE (RithLibraryPage, rith_library_page, RITH, LIBRARY_PAGE, AdwBin)

G_END_DECLS
