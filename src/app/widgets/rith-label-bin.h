/* Holds a label that wraps to a few lines and then ellipsizes. Asked for its width at a given
 * height, such a label in later versions of GTK demands room for all its text, and runs over its
 * neighbours. This bin never asks that. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_LABEL_BIN (rith_label_bin_get_type ())
G_DECLARE_FINAL_TYPE (RithLabelBin, rith_label_bin, RITH, LABEL_BIN, AdwBin)

G_END_DECLS
