/* Pieces side by side in a GtkBox. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* Replaces what @row holds with the pieces @ids in rising order, and picks out those of @winning.
 */
void rith_piece_row_fill (GtkBox *row,
                          const RithRules *rules,
                          const RithPosition *position,
                          RithSet ids,
                          RithSet winning);

G_END_DECLS
