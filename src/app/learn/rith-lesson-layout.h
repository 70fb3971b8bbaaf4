/* A board and its text, which are its first and its last child. Neither may ever hide the other:
 * the text is beside the board where there is room, and else under it.
 *
 * Signal: void narrowed (), when rith_lesson_layout_is_narrow() changes. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RITH_TYPE_LESSON_LAYOUT (rith_lesson_layout_get_type ())
G_DECLARE_FINAL_TYPE (RithLessonLayout, rith_lesson_layout, RITH, LESSON_LAYOUT, GtkWidget)

/* Whether the whole board would be too small to read. */
gboolean rith_lesson_layout_is_narrow (RithLessonLayout *self);

G_END_DECLS
