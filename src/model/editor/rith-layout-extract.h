#pragma once

#include "model/rith-layout.h"

G_BEGIN_DECLS

RithLayout *rith_layout_extract (RithDocument *document);

G_END_DECLS
