#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_MAX_PERFT_DEPTH 64

/* The number of move sequences of exactly @depth. A victory ends a line; draws do not. */
guint64 rith_perft (const RithRules *rules, const RithPosition *position, guint depth);

G_END_DECLS
