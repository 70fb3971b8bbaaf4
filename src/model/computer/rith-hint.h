#pragma once

#include <glib-object.h>

#include "rules/rith-move.h"

G_BEGIN_DECLS

#define RITH_TYPE_HINT (rith_hint_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithHint, rith_hint, RITH, HINT, GObject)

RithHint *rith_hint_new (const RithMove *move, const char *reason);

RITH_PUBLIC const RithMove *rith_hint_get_move (RithHint *self);
RITH_PUBLIC const char *rith_hint_get_reason (RithHint *self);

G_END_DECLS
