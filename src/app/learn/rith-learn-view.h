/* The guided game, the lessons and the puzzles.
 *
 * Signal: void play (RithGame *game), when the guided game or the last lesson leads on to a game.
 */

#pragma once

#include <adwaita.h>

#include "model/learn/rith-puzzle-set.h"

G_BEGIN_DECLS

#define RITH_TYPE_LEARN_VIEW (rith_learn_view_get_type ())
G_DECLARE_FINAL_TYPE (RithLearnView, rith_learn_view, RITH, LEARN_VIEW, AdwBin)

/* A newcomer is taken straight to the first lesson. Call these once the view is the visible one,
 * so that it can take the focus. */
void rith_learn_view_show_lessons (RithLearnView *self);
void rith_learn_view_show_guide (RithLearnView *self);
void rith_learn_view_show_puzzles (RithLearnView *self);

/* Shows the list of the set that was read from @file or, with @start, its first unsolved puzzle. */
void
rith_learn_view_show_set (RithLearnView *self, RithPuzzleSet *set, GFile *file, gboolean start);

/* The lesson or puzzle on show, or NULL. */
RithLesson *rith_learn_view_get_lesson (RithLearnView *self);

G_END_DECLS
