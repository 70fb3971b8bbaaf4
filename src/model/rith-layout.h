#pragma once

#include "model/rith-document.h"
#include "rules/rith-position.h"

G_BEGIN_DECLS

#define RITH_TYPE_LAYOUT (rith_layout_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithLayout, rith_layout, RITH, LAYOUT, RithDocument)

RITH_PUBLIC RithLayout *
rith_layout_new (const char *name, const RithPosition *position, gboolean sets_turn);
RITH_PUBLIC RithLayout *rith_layout_new_from_position_text (const char *text, GError **error);
RITH_PUBLIC char *rith_layout_to_position_text (RithLayout *self);

RITH_PUBLIC const RithPosition *rith_layout_get_position (RithLayout *self);
RITH_PUBLIC gboolean rith_layout_get_sets_turn (RithLayout *self);

G_END_DECLS
