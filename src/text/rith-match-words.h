/* The headings under which a match's games are counted. Each string is plain text. */

#pragma once

#include "rules/rith-threat.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

/* "Ambush" */
const char *rith_capture_kind_title (RithCaptureKind kind);

/* As rith_reason_title(), and for RITH_REASON_NONE a game that was given up. */
const char *rith_match_ending_title (RithReason reason);

/* "4, 6, 12 (Harmonic)" */
char *rith_harmony_title (const RithHarmony *harmony);

G_END_DECLS
