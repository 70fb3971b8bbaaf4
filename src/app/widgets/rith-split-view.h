/* Content with a sidebar at its end. In a narrow window the sidebar folds away, and slides in over
 * the content when it is asked for.
 *
 * Properties: "content" and "sidebar", two widgets; "folded", read-only; and "show-sidebar", which
 * follows the folding and is what a toggle button binds to. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_SPLIT_VIEW (rith_split_view_get_type ())
G_DECLARE_FINAL_TYPE (RithSplitView, rith_split_view, RITH, SPLIT_VIEW, AdwBin)

gboolean rith_split_view_get_folded (RithSplitView *self);

/* Slides the sidebar away if it covers the content. */
void rith_split_view_uncover (RithSplitView *self);

G_END_DECLS
