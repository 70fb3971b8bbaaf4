/* The lists of the Study view, as models of RithProgression. */

#pragma once

#include <gio/gio.h>

#include "analysis/rith-catalogue.h"

G_BEGIN_DECLS

/* Takes a reference to @entries, an array of RithEntry, and copies @value_index. */
GListModel *
rith_study_list_new (GArray *entries, const RithValueIndex *value_index, gboolean is_catalogue);

G_END_DECLS
