#pragma once

#include <glib-object.h>

#include "rules/rith-harmony.h"

G_BEGIN_DECLS

#define RITH_TYPE_PROGRESSION (rith_progression_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithProgression, rith_progression, RITH, PROGRESSION, GObject)

RITH_PUBLIC guint rith_progression_get_length (RithProgression *self);
RITH_PUBLIC guint rith_progression_get_value (RithProgression *self, guint index);
RITH_PUBLIC const RithPiece *rith_progression_get_piece (RithProgression *self, guint index);
RITH_PUBLIC guint rith_progression_get_missing (RithProgression *self);
RITH_PUBLIC RithKinds rith_progression_get_kinds (RithProgression *self);
RITH_PUBLIC RithReason rith_progression_get_grade (RithProgression *self);
RITH_PUBLIC gboolean rith_progression_is_decisive (RithProgression *self);
const RithSet *rith_progression_get_marked (RithProgression *self);

RITH_PUBLIC const char *rith_progression_get_title (RithProgression *self);
RITH_PUBLIC const char *rith_progression_get_note (RithProgression *self);
RITH_PUBLIC char *rith_progression_dup_values (RithProgression *self);
RITH_PUBLIC char *rith_progression_dup_ratio (RithProgression *self);
RITH_PUBLIC char *rith_progression_dup_proof (RithProgression *self);
char *rith_progression_dup_description (RithProgression *self);

G_END_DECLS
