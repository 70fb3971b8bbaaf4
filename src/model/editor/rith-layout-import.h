#pragma once

#include "model/rith-layout.h"

G_BEGIN_DECLS

RithLayout *rith_layout_import (GFile *file, GError **error);

G_END_DECLS
