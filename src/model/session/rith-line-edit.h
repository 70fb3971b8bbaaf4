/* A change to which lines a game has, with what it takes to undo it. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

typedef struct _RithLineEdit RithLineEdit;

/* Makes the side line that @node is on the main line, to its end. NULL on failure. */
RithLineEdit *rith_line_edit_promote (RithGame *game, RithNode *node, GError **error);

/* Removes the side line that @node is on, from its first move. */
RithLineEdit *rith_line_edit_delete (RithGame *game, RithNode *node);

void rith_line_edit_free (RithLineEdit *edit);

/* Whether it is a deletion, and the move that the line hung from is still in the game. */
gboolean rith_line_edit_can_restore (const RithLineEdit *edit);

/* The node that the edit was made at. */
RithNode *rith_line_edit_get_node (const RithLineEdit *edit);

/* The node that the deleted line hung from. */
RithNode *rith_line_edit_get_parent (const RithLineEdit *edit);

gboolean rith_line_edit_revert (const RithLineEdit *edit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithLineEdit, rith_line_edit_free)

G_END_DECLS
