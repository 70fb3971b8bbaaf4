#pragma once

#include <gio/gio.h>

#include "model/study/rith-progression.h"
#include "model/study/rith-victory-progress.h"
#include "rules/rith-move.h"

G_BEGIN_DECLS

#define RITH_TYPE_PROGRESSIONS (rith_progressions_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithProgressions, rith_progressions, RITH, PROGRESSIONS, GObject)

RITH_PUBLIC RithProgressions *rith_progressions_new (RithSide side);
RITH_PUBLIC void rith_progressions_update (RithProgressions *self,
                                           const RithRules *rules,
                                           const RithPosition *position,
                                           gboolean in_play);

RITH_PUBLIC GListModel *rith_progressions_get_held (RithProgressions *self);
RITH_PUBLIC GListModel *rith_progressions_get_near (RithProgressions *self);
RITH_PUBLIC GListModel *rith_progressions_get_goals (RithProgressions *self);
RITH_PUBLIC RithReason rith_progressions_get_victory (RithProgressions *self);
RITH_PUBLIC RithReason rith_progressions_get_threat (RithProgressions *self);
RITH_PUBLIC const RithMove *rith_progressions_get_winning_move (RithProgressions *self);

RithProgressions *rith_progressions_suppose_move (RithProgressions *self, const RithMove *move);
RithProgressions *rith_progressions_suppose_capture (RithProgressions *self, RithSquare square);

G_END_DECLS
