/* The variants to choose from, and the actions that keep the user's own. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_VARIANT_GROUP (rith_variant_group_get_type ())
G_DECLARE_FINAL_TYPE (
    RithVariantGroup, rith_variant_group, RITH, VARIANT_GROUP, AdwPreferencesGroup)

G_END_DECLS
