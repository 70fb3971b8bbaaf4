/* One of a side's plans, as a button that pins it. It hides while there is no such plan. */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_PLAN_ROW (rith_plan_row_get_type ())
G_DECLARE_FINAL_TYPE (RithPlanRow, rith_plan_row, RITH, PLAN_ROW, GtkToggleButton)

/* A row that @is_brief shows only the pieces and the moves. */
GtkWidget *rith_plan_row_new (RithRace *race, RithSide side, guint index, gboolean is_brief);

G_END_DECLS
