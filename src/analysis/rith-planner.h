/* A side's plans for every listed victory, ranked by the moves that they need.
 * docs/dev/analysis.md says how the moves are counted. */

#pragma once

#include "analysis/rith-plan.h"

G_BEGIN_DECLS

typedef struct _RithPlanner RithPlanner;

/* Both are copied. @side is taken to have the move. */
RithPlanner *rith_planner_new (const RithRules *rules, const RithPosition *position, RithSide side);
void rith_planner_free (RithPlanner *planner);

/* The side's, which the planner owns. */
const RithReach *rith_planner_get_reach (const RithPlanner *planner);

/* An array of the best RithPlan, @count at most. A plan needs one move only if a move wins by it.
 * Between equals, those in @before, the array of a move ago, keep their order and come first; it
 * may be NULL. */
GArray *rith_planner_list (const RithPlanner *planner, const GArray *before, guint count);

/* Brings a plan from another position up to date. FALSE if it can no longer be carried out. */
gboolean rith_planner_renew (const RithPlanner *planner, RithPlan *plan);

/* An array of RithRoute: the way of each piece that has to move for @plan. */
GArray *rith_planner_trace (const RithPlanner *planner, const RithPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithPlanner, rith_planner_free)

G_END_DECLS
