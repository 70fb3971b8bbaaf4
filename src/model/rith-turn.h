#pragma once

#include <glib-object.h>

#include "rules/rith-report.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN (rith_turn_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithTurn, rith_turn, RITH, TURN, GObject)

RithTurn *rith_turn_new (guint number, RithReport *report);

RITH_PUBLIC guint rith_turn_get_number (RithTurn *self);
RITH_PUBLIC RithSide rith_turn_get_side (RithTurn *self);
RITH_PUBLIC const RithMove *rith_turn_get_move (RithTurn *self);
RITH_PUBLIC const RithReport *rith_turn_get_report (RithTurn *self);
RITH_PUBLIC char *rith_turn_dup_notation (RithTurn *self);
RITH_PUBLIC char *rith_turn_dup_captures (RithTurn *self);

G_END_DECLS
