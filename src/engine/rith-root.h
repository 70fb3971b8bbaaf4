/* Iterative deepening over the moves of the root. */

#pragma once

#include "engine/rith-search.h"

G_BEGIN_DECLS

/* Searches from the root of @search's cursor until the budget is spent, the depth is reached or
 * the game is decided. Threads after number 0 stagger their depths, so as to be of use to it. */
void rith_root_search (RithSearch *search,
                       const RithLimits *limits,
                       guint thread,
                       RithSearchResult *choice);

G_END_DECLS
