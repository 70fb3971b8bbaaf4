#pragma once

#include <glib-object.h>

#include "rules/rith-minor.h"

G_BEGIN_DECLS

#define RITH_TYPE_VICTORY_PROGRESS (rith_victory_progress_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithVictoryProgress, rith_victory_progress, RITH, VICTORY_PROGRESS, GObject)

RithVictoryProgress *rith_victory_progress_new (const RithRules *rules,
                                                const RithPosition *position,
                                                RithSide side,
                                                RithReason victory);

RITH_PUBLIC RithReason rith_victory_progress_get_victory (RithVictoryProgress *self);
RITH_PUBLIC double rith_victory_progress_get_fraction (RithVictoryProgress *self);
RITH_PUBLIC const char *rith_victory_progress_get_figures (RithVictoryProgress *self);
RITH_PUBLIC const RithTally *rith_victory_progress_get_tally (RithVictoryProgress *self);
RITH_PUBLIC const RithPiece *rith_victory_progress_get_piece (RithVictoryProgress *self,
                                                              guint index);

G_END_DECLS
