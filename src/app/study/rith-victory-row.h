/* What the sidebar shows of the way to one minor victory. */

#pragma once

#include <gtk/gtk.h>

#include "model/study/rith-victory-progress.h"

G_BEGIN_DECLS

#define RITH_TYPE_GOAL_ROW (rith_goal_row_get_type ())
G_DECLARE_FINAL_TYPE (RithGoalRow, rith_goal_row, RITH, GOAL_ROW, GtkBox)

GtkWidget *rith_goal_row_new (RithGoal *goal);

/* "De bonis: sum 120 of 400" */
char *rith_goal_describe (RithGoal *goal);

G_END_DECLS
