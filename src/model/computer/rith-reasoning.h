/* Puts a search's choice into words. Private to the model. */

#pragma once

#include "engine/rith-engine.h"
#include "model/computer/rith-hint.h"

G_BEGIN_DECLS

/* For a choice that was made at the end of @line. Any thread may call it. */
RithHint *rith_reason_about (const RithLine *line, const RithSearchResult *choice);

G_END_DECLS
