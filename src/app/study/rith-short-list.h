/* One section of the sidebar: a heading, the first few progressions or goals of a list, and a
 * button for more. It hides while the list is empty.
 *
 * Signal:
 *   void pointed-changed ()   the row that is pointed at or focused may be another */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-set.h"

G_BEGIN_DECLS

/* The rows that each list starts with: so few that both sides fit in a small window. */
#define RITH_FEW_HELD 2
#define RITH_FEW_NEAR 3
#define RITH_ALL_GOALS 5

#define RITH_TYPE_SHORT_LIST (rith_short_list_get_type ())
G_DECLARE_FINAL_TYPE (RithShortList, rith_short_list, RITH, SHORT_LIST, GtkBox)

/* @model holds RithProgression or RithVictoryProgress items, of which @few show at first. */
RithShortList *rith_short_list_new (GListModel *model, guint few);
void rith_short_list_set_title (RithShortList *self, const char *title);

/* The ids of the pieces of the row, in any of some lists, that is pointed at; else of the one that
 * is focused or tapped. */
RithSet rith_short_lists_get_marked (RithShortList *const *lists, guint count);

G_END_DECLS
