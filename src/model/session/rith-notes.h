/* Judging and marking the move that a session has on show, and reading what is written on one. */

#pragma once

#include "model/session/rith-session.h"

G_BEGIN_DECLS

/* Adds @mark. If its squares have one already, that takes its colour, or goes if it has it. */
gboolean rith_notes_toggle_mark (RithSession *session, RithNodeMark mark, GError **error);

gboolean rith_notes_have_marks (RithSession *session);
void rith_notes_clear_marks (RithSession *session);

/* "12. c4-c5!?". @node is not a root. */
char *rith_notes_name_move (RithNode *node);

/* The note on the line that @node starts, then its own; may be empty. */
char *rith_notes_dup_text (RithNode *node);

/* The judged move and its notes, to stand under a picture. NULL if nothing is written. */
char *rith_notes_dup_caption (RithNode *node);

G_END_DECLS
