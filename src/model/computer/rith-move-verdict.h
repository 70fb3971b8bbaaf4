#pragma once

#include "model/computer/rith-hint.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_VERDICT_SOUND,
  RITH_VERDICT_BLUNDER,    /* it gives away much, or allows a forced loss */
  RITH_VERDICT_MISSED_WIN, /* another move forced a win, and this one does not */
  RITH_VERDICT_INACCURACY, /* it gives away a little */
  RITH_VERDICT_MISTAKE,    /* it gives away more, but less than a blunder */
} RithVerdictKind;

#define RITH_TYPE_MOVE_VERDICT (rith_move_verdict_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithMoveVerdict, rith_move_verdict, RITH, MOVE_VERDICT, GObject)

RITH_PUBLIC RithVerdictKind rith_move_verdict_get_kind (RithMoveVerdict *self);
RITH_PUBLIC RithHint *rith_move_verdict_get_better (RithMoveVerdict *self);
RITH_PUBLIC const char *rith_move_verdict_get_consequence (RithMoveVerdict *self);

const char *rith_verdict_kind_title (RithVerdictKind kind);

G_END_DECLS
