/* Drag and drop for an editor's chosen piece. A drag carries only a token, which tells that
 * editor from another window's: GTK keeps a drag's content long after the drop. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GdkContentProvider *rith_piece_drag_token_new (void);

/* For a widget that takes the drags of @token, and no others. */
GtkDropTarget *rith_piece_drag_target_new (GdkContentProvider *token);

/* For a widget around the targets. A piece that is flung off a target is still dropped, and GTK
 * would leave it hanging there. */
GtkEventController *rith_piece_drag_catcher_new (void);

G_END_DECLS
