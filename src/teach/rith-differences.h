/* What a player who knows one game must learn to play another, in the player's language. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* Both are plain text. */
typedef struct
{
  const char *title;
  char *text;
} RithDifference;

/* An array of RithDifference: the goal, the board's size, the moves, the other options, and last
 * what the board itself shows. Options that make no difference under @rules are left out. */
GArray *rith_differences_list (const RithRules *rules,
                               const RithPosition *start,
                               const RithRules *known_rules,
                               const RithPosition *known_start);

G_END_DECLS
