/* A side's card in one line, for a narrow window: its name, its captures and its best plan. */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_SIDE_STRIP (rith_side_strip_get_type ())
G_DECLARE_FINAL_TYPE (RithSideStrip, rith_side_strip, RITH, SIDE_STRIP, GtkBox)

GtkWidget *rith_side_strip_new (RithRace *race, RithSide side);

G_END_DECLS
