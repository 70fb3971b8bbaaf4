/* Content with a sidebar at its end, which adapts to a narrow window as its "fold" says.
 *
 * Properties: "fold", set once; "content" and "sidebar", two widgets, with "start" and "tabs" for
 * RITH_FOLD_TABS; "folded" and "cramped", read-only; "show-sidebar", which follows the folding of
 * RITH_FOLD_OVER and is what a toggle button binds to; and "pane", the RithPane that the tabs have
 * chosen, which is also the action "panes.show".
 *
 * RITH_FOLD_OVER has the style class "roomy" in a window so large that text should grow. */

#pragma once

#include <adwaita.h>

#include "app/widgets/rith-fold.h"

G_BEGIN_DECLS

#define RITH_TYPE_SPLIT_VIEW (rith_split_view_get_type ())
G_DECLARE_FINAL_TYPE (RithSplitView, rith_split_view, RITH, SPLIT_VIEW, GtkWidget)

/* Whether the panes are not all side by side. */
gboolean rith_split_view_get_folded (RithSplitView *self);

/* Whether the content is too small for a whole board to be read. Never so for RITH_FOLD_OVER. */
gboolean rith_split_view_get_cramped (RithSplitView *self);

/* Slides the sidebar away if it covers the content. */
void rith_split_view_uncover (RithSplitView *self);

G_END_DECLS
