/* Plans in the player's language. Each string is plain text. */

#pragma once

#include "analysis/rith-plan.h"

G_BEGIN_DECLS

/* "Arithmetic" for a harmony of three, else the victory's name. */
const char *rith_plan_title (const RithPlan *plan);

/* "4 8 12", or the name of a minor victory. */
char *rith_plan_name (const RithPlan *plan);

/* "7 moves" */
char *rith_plan_describe_moves (const RithPlan *plan);

/* "Advance the 4 and 8", "Capture the 12" and so on, with @separator between. It never names the
 * move that wins. */
char *rith_plan_advise (const RithPlan *plan, const RithRules *rules, const char *separator);

/* All of it, for a screen reader: "4 8 12: Arithmetic, 7 moves. Capture the 12" */
char *rith_plan_describe (const RithPlan *plan, const RithRules *rules);

G_END_DECLS
