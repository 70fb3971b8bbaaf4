#pragma once

#include "model/rith-layout.h"

G_BEGIN_DECLS

RITH_PUBLIC GListModel *rith_layout_list_built_in (void);
RITH_PUBLIC RithLayout *rith_layout_find_built_in (const char *id);
const char *rith_layout_get_built_in_id (RithLayout *self);

G_END_DECLS
