/* The computer player. docs/dev/engine.md describes how it works and how well. */

#pragma once

#include "engine/rith-limits.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

/* Holds what searches learn, for the next one to use. It serves one search at a time. */
typedef struct _RithEngine RithEngine;

RithEngine *rith_engine_new (void);
void rith_engine_free (RithEngine *engine);

/* Makes it as new. */
void rith_engine_forget (RithEngine *engine);

/* Chooses a move in a game that is not over. However soon it is stopped, the move is legal. With
 * one thread and no limit in seconds, a new engine always makes the same choice. */
void rith_engine_search (RithEngine *engine,
                         const RithLine *line,
                         const RithLimits *limits,
                         RithSearchResult *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithEngine, rith_engine_free)

G_END_DECLS
