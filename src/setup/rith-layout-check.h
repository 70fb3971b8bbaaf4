/* What keeps a layout from being played under some rules, and what is only odd about it. */

#pragma once

#include "rules/rith-threat.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_REMARK_NO_PIECE,
  RITH_REMARK_NO_MOVE,
  RITH_REMARK_VICTORY_HELD,
  RITH_REMARK_FIRST_CAPTURE,
  RITH_REMARK_IDLE_THREAT,
  RITH_REMARK_VICTORY_IMPOSSIBLE,
  RITH_REMARK_PRISONERS_CHANGED,
} RithRemarkKind;

typedef struct
{
  RithRemarkKind kind;
  char *text;      /* whole sentences of plain text */
  RithSet squares; /* those that it is about */
} RithRemark;

/* An array of RithRemark, with those that forbid play first. */
GArray *rith_layout_check (const RithRules *rules, const RithPosition *layout);

static inline gboolean
rith_remark_forbids_play (const RithRemark *remark)
{
  return remark->kind <= RITH_REMARK_NO_MOVE;
}

G_END_DECLS
