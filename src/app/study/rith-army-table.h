/* How one standard army derives from its four bases. Pointing at a piece, focusing it or tapping it
 * shows its formula, and marks the pieces that it is made from.
 *
 * Property: "side", a RithSide, set at construction. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RITH_TYPE_ARMY_TABLE (rith_army_table_get_type ())
G_DECLARE_FINAL_TYPE (RithArmyTable, rith_army_table, RITH, ARMY_TABLE, GtkBox)

G_END_DECLS
