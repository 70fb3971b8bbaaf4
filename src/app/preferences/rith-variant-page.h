/* The preferences' page for the variant, and under it every option of the rules. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_VARIANT_PAGE (rith_variant_page_get_type ())
G_DECLARE_FINAL_TYPE (RithVariantPage, rith_variant_page, RITH, VARIANT_PAGE, AdwPreferencesPage)

G_END_DECLS
