/* The [Position] group. */

#pragma once

#include "model/rith-layout.h"

G_BEGIN_DECLS

RithLayout *rith_read_layout (GKeyFile *file, GError **error);
void rith_write_position (GKeyFile *file, const RithPosition *position, gboolean with_turn);

G_END_DECLS
