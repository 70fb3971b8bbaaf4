/* The engine's solver as puzzles use it: from a bare position, counting only the winner's moves. */

#pragma once

#include <stdatomic.h>

#include "rules/rith-move.h"

G_BEGIN_DECLS

/* Lists every move with which the side to move forces a win in at most @most. */
void rith_forced_win_list (const RithRules *rules,
                           const RithPosition *position,
                           guint most,
                           RithMoveList *wins);

/* The same, but the list is cut short once @stop is set. */
void rith_forced_win_list_until (const RithRules *rules,
                                 const RithPosition *position,
                                 guint most,
                                 const atomic_bool *stop,
                                 RithMoveList *wins);

/* The length of the quickest win, or 0 if that is more than @most. @move, unless NULL, receives
 * its first move. */
guint rith_forced_win_find (const RithRules *rules,
                            const RithPosition *position,
                            guint most,
                            RithMove *move);

G_END_DECLS
