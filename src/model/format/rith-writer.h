#pragma once

#include "model/rith-variant.h"

G_BEGIN_DECLS

/* The [Rules] and [Position] of a game or a puzzle. */
void rith_write_setup (GKeyFile *file, RithVariant *variant, const RithPosition *position);

G_END_DECLS
