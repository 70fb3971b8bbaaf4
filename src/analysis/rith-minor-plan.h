/* The captures that lead to a minor victory. */

#pragma once

#include "analysis/rith-plan.h"

G_BEGIN_DECLS

/* Chooses captures that are enough, none of which could be left out, by what each gains for its
 * moves. @moves has, by id, the moves in which @side can take each enemy. Returns FALSE if all of
 * them together would not do. */
gboolean rith_minor_plan_find (const RithRules *rules,
                               const RithPosition *position,
                               RithSide side,
                               RithReason victory,
                               const guint8 *moves,
                               RithPlan *plan);

G_END_DECLS
