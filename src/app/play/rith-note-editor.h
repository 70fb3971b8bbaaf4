/* The note on the move that is on show, or on the game at its start, and the move's judgement. Each
 * key is in the game at once. */

#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_NOTE_EDITOR (rith_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (RithNoteEditor, rith_note_editor, RITH, NOTE_EDITOR, GtkBox)

/* Also adds "judge" and "clear-marks" to the window's actions. Call it once. */
void rith_note_editor_bind (RithNoteEditor *self, RithSession *session, GActionMap *window);

G_END_DECLS
