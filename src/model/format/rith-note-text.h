/* What stands between the braces of a note: prose with its escapes, and “[%name …]” commands. */

#pragma once

#include "model/rith-annotation.h"

G_BEGIN_DECLS

/* Gathers all that a file says about one move, which may take several notes. */
typedef struct
{
  GString *note;
  GString *line_note;
  GString *commands;
  GArray *marks;
  RithJudgement judgement;
  gint64 clock;
} RithNotes;

RithNotes *rith_notes_new (void);
void rith_notes_free (RithNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithNotes, rith_notes_free)

/* Adds a note, given without its braces. Its prose is on the side line if @is_on_line. */
gboolean rith_notes_read (RithNotes *notes, const char *text, gboolean is_on_line, GError **error);

/* It borrows from @notes. */
RithAnnotation rith_notes_get_annotation (const RithNotes *notes);

/* The brace that closes the note in which @text lies, or else the end of @text. */
const char *rith_note_find_end (const char *text);

/* The note that follows a move, in braces, or "". It holds the line's note too, unless that is
 * written before the move because the move @starts_line. */
char *rith_note_write (const RithAnnotation *annotation, gboolean starts_line);

/* A note of prose alone, in braces, or "". */
char *rith_note_write_prose (const char *prose);

G_END_DECLS
