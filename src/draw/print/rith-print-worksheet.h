/* Exercises with room to work, and their answers on pages of their own. */

#pragma once

#include "draw/print/rith-pages.h"
#include "teach/rith-exercise.h"

G_BEGIN_DECLS

/* @goal heads the sheet, unless it is NULL. */
void rith_print_worksheet (RithPages *pages,
                           const char *subtitle,
                           const char *goal,
                           const GPtrArray *exercises);

G_END_DECLS
