#pragma once

#include <glib-object.h>

#include "rules/rith-report.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN (rith_turn_get_type ())
G_DECLARE_FINAL_TYPE (RithTurn, rith_turn, RITH, TURN, GObject)

RithTurn *rith_turn_new (guint number, RithReport *report);

guint rith_turn_get_number (RithTurn *self);
RithSide rith_turn_get_side (RithTurn *self);
const RithMove *rith_turn_get_move (RithTurn *self);
const RithReport *rith_turn_get_report (RithTurn *self);
char *rith_turn_dup_notation (RithTurn *self);
char *rith_turn_dup_captures (RithTurn *self);

G_END_DECLS
