/* One army's pieces, each a button that chooses its value.
 *
 * Signal:
 *   void picked (const RithPiece *piece) */

#pragma once

#include <adwaita.h>

#include "analysis/rith-numbers.h"

G_BEGIN_DECLS

#define RITH_TYPE_ARMY_PICKER (rith_army_picker_get_type ())
G_DECLARE_FINAL_TYPE (RithArmyPicker, rith_army_picker, RITH, ARMY_PICKER, AdwBin)

/* Shows the pieces that began as @side's, once each, in rising order of value. */
void rith_army_picker_set_army (RithArmyPicker *self, const RithPosition *position, RithSide side);

/* Presses the pieces that are @chosen, and marks those that @one_short, an array of RithEntry,
 * lacks. */
void
rith_army_picker_update (RithArmyPicker *self, const RithNumbers *chosen, const GArray *one_short);

G_END_DECLS
