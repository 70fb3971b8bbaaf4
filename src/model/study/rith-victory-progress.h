#pragma once

#include <glib-object.h>

#include "rules/rith-minor.h"

G_BEGIN_DECLS

#define RITH_TYPE_GOAL (rith_goal_get_type ())
G_DECLARE_FINAL_TYPE (RithGoal, rith_goal, RITH, GOAL, GObject)

RithGoal *rith_goal_new (const RithRules *rules,
                         const RithPosition *position,
                         RithSide side,
                         RithReason victory);

RithReason rith_goal_get_victory (RithGoal *self);
double rith_goal_get_fraction (RithGoal *self);
const char *rith_goal_get_figures (RithGoal *self);
const RithTally *rith_goal_get_tally (RithGoal *self);
const RithPiece *rith_goal_get_piece (RithGoal *self, guint index);

G_END_DECLS
