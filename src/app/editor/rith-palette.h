/* Both armies side by side, in as many columns as fit. A piece that is already placed is a ghost.
 */

#pragma once

#include "app/editor/rith-edit-input.h"

G_BEGIN_DECLS

#define RITH_TYPE_PALETTE (rith_palette_get_type ())
G_DECLARE_FINAL_TYPE (RithPalette, rith_palette, RITH, PALETTE, GtkWidget)

/* Call once. */
void rith_palette_bind (RithPalette *self, RithEditInput *input);

G_END_DECLS
