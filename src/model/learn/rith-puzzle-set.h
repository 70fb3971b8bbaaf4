/* Puzzles of one's own, which are one file to hand out: see docs/user/format.md. A lesson's file is
 * read as a set of one, which cannot be changed. */

#pragma once

#include "model/learn/rith-lesson.h"

G_BEGIN_DECLS

#define RITH_TYPE_PUZZLE_SET (rith_puzzle_set_get_type ())
G_DECLARE_FINAL_TYPE (RithPuzzleSet, rith_puzzle_set, RITH, PUZZLE_SET, GObject)

RithPuzzleSet *rith_puzzle_set_new (const char *name);
RithPuzzleSet *rith_puzzle_set_new_from_text (const char *text, gsize length, GError **error);
char *rith_puzzle_set_to_text (RithPuzzleSet *self);

/* Whether @file is for rith_puzzle_set_load(), even if it has a fault. */
gboolean rith_file_has_puzzles (GFile *file);

RithPuzzleSet *rith_puzzle_set_load (GFile *file, GError **error);
gboolean rith_puzzle_set_save (RithPuzzleSet *self, GFile *file, GError **error);

/* Plain text, which may be empty. */
const char *rith_puzzle_set_get_description (RithPuzzleSet *self);

/* Its name, or else a word that will do. */
const char *rith_puzzle_set_get_title (RithPuzzleSet *self);

/* A list of RithLesson. Not a new reference. */
GListModel *rith_puzzle_set_get_puzzles (RithPuzzleSet *self);

gboolean rith_puzzle_set_is_lesson (RithPuzzleSet *self);

/* A puzzle with the same position and task is replaced, which is how one is reworded. */
gboolean rith_puzzle_set_add (RithPuzzleSet *self, RithLesson *puzzle, GError **error);

/* Removes the puzzle that is written as @puzzle is, if there is one. */
void rith_puzzle_set_remove (RithPuzzleSet *self, RithLesson *puzzle);

G_END_DECLS
