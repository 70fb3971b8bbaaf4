/* Why a move came to nothing, in the player's language and with the move's own numbers. */

#pragma once

#include "teach/rith-try.h"

G_BEGIN_DECLS

/* In place of a RithCaptureKind. */
#define RITH_ANY_CAPTURE (RITH_CAPTURE_PROGRESSION + 1)

/* For a move that captured nothing: how near it came to a capture of that RithCaptureKind, or of
 * any for RITH_ANY_CAPTURE. */
char *rith_miss_explain (const RithTry *trial, guint capture);

/* For a move that did not win: what it lacks for the listed victories. A progression is measured
 * against @kind, or against the nearest kind for 0. */
char *rith_shortfall_explain (const RithTry *trial, RithKinds kind);

G_END_DECLS
