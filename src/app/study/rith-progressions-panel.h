/* One side's progressions, for the editor: what it holds, what is near, and how far its minor
 * victories have come. It runs from edge to edge of a card.
 *
 * Property: "side", a RithSide, set at construction.
 *
 * Signal:
 *   void marked-changed ()   rith_progressions_panel_get_marked() has changed */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-move.h"

G_BEGIN_DECLS

#define RITH_TYPE_PROGRESSIONS_PANEL (rith_progressions_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    RithProgressionsPanel, rith_progressions_panel, RITH, PROGRESSIONS_PANEL, GtkBox)

GtkWidget *rith_progressions_panel_new (RithSide side);

/* Both are copied. Whatever was pointed at is forgotten. */
void rith_progressions_panel_set_position (RithProgressionsPanel *self,
                                           const RithRules *rules,
                                           const RithPosition *position);

/* Tell both sides' panels: each answers only for its enemy's pieces. */
void rith_progressions_panel_point_at_square (RithProgressionsPanel *self, RithSquare square);

/* The ids of the pieces of the row that is pointed at, else of the one that is focused or tapped.
 */
RithSet rith_progressions_panel_get_marked (RithProgressionsPanel *self);

G_END_DECLS
