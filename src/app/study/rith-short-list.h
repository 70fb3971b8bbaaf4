/* One section of the sidebar: a heading, the first few progressions or goals of a list, and a
 * button for more. It hides while the list is empty.
 *
 * Signal:
 *   void pointed-changed ()   the row that is pointed at or focused may be another */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-set.h"

G_BEGIN_DECLS

#define RITH_TYPE_SHORT_LIST (rith_short_list_get_type ())
G_DECLARE_FINAL_TYPE (RithShortList, rith_short_list, RITH, SHORT_LIST, GtkBox)

/* @model holds RithProgression or RithVictoryProgress items, of which @few show at first. */
RithShortList *rith_short_list_new (GListModel *model, guint few);
void rith_short_list_set_title (RithShortList *self, const char *title);

/* The ids of the pieces of the row that has @state, such as being focused; empty if none has. */
RithSet rith_short_list_get_marked (RithShortList *self, GtkStateFlags state);

G_END_DECLS
