/* What a game is played for: the sentence of text/rith-goal.h, beside its example in pieces. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_TYPE_GOAL_VIEW (rith_goal_view_get_type ())
G_DECLARE_FINAL_TYPE (RithGoalView, rith_goal_view, RITH, GOAL_VIEW, GtkBox)

GtkWidget *rith_goal_view_new (const RithRules *rules);
void rith_goal_view_set_rules (RithGoalView *self, const RithRules *rules);

G_END_DECLS
