/* Pieces, captures and endings in the player's language. Each string is plain text. */

#pragma once

#include "rules/rith-report.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

/* "White" */
RITH_PUBLIC const char *rith_side_title (RithSide side);

/* "Black to move" */
const char *rith_side_to_move_title (RithSide side);

/* "white circle 2", "black pyramid 190, face 25 in use", "white triangle 16, prisoner" */
RITH_PUBLIC char *rith_piece_describe (const RithPiece *piece);

/* "circle 4" */
char *rith_face_describe (const RithFace *face);

/* "Assault 4 × 3 = 12" */
RITH_PUBLIC char *rith_threat_describe (const RithThreat *threat);

/* Its arithmetic alone: "4 × 3 = 12", "3⁴ = 81", "4 6 12 harmonic". NULL for a siege, and for an
 * encounter with any value. */
char *rith_threat_write_arithmetic (const RithThreat *threat);

/* Why a ransom is owed, and what may be given, in sentences; NULL if none is owed. */
char *rith_ransom_describe (const RithRules *rules, const RithPosition *position);

/* A threat, and what came of it if that is not plain: "Assault 4 × 9 = 36, ransom 36 from g14" */
RITH_PUBLIC char *rith_capture_describe (const RithCapture *capture);

/* Each capture of a move, with @separator between; "" if there is none. */
char *rith_report_describe_captures (const RithReport *report, const char *separator);

/* Why the moved piece was not captured where it landed; NULL if nothing threatens it there. */
char *rith_report_describe_escape (const RithReport *report);

/* The whole move in sentences, for a status line or a screen reader. */
RITH_PUBLIC char *rith_report_describe (const RithReport *report);

/* The same, with the name of the @player for the side's colour, unless that is NULL. */
char *rith_report_describe_by (const RithReport *report, const char *player);

/* "Victoria magna", "De bonis", "Resignation" */
RITH_PUBLIC const char *rith_reason_title (RithReason reason);

/* "Arithmetic", "Arithmetic and harmonic" */
const char *rith_kinds_title (RithKinds kinds);

/* Why three values are in progression: "12 ÷ 4 = (12 − 6) ÷ (6 − 4)". For four values, one such
 * line for each kind that they show. */
char *rith_harmony_prove (const RithHarmony *harmony);

/* "White wins", "Draw" */
RITH_PUBLIC const char *rith_result_title (RithResult result);

/* Why the game ended, in a sentence. */
RITH_PUBLIC char *rith_outcome_explain (const RithOutcome *outcome, const RithRules *rules);

G_END_DECLS
