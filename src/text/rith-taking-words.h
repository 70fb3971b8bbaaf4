/* A way to capture in the player's language. Each string is plain text. */

#pragma once

#include "analysis/rith-takings.h"

G_BEGIN_DECLS

/* "Assault 4 × 3 = 12" */
char *rith_taking_describe (const RithTaking *taking);

/* "1 move", or "about 7 moves" for a way that could not be played out. */
char *rith_taking_describe_moves (const RithTaking *taking);

/* Who strikes, a line each: "The 4 on c3, from c5 (or from g9, c13)". @position is the one listed.
 */
char *rith_taking_describe_agents (const RithTaking *taking, const RithPosition *position);

G_END_DECLS
