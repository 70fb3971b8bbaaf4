/* Rules in the player's language. Each string is plain text. */

#pragma once

#include "rules/rith-options.h"

G_BEGIN_DECLS

/* What a victory asks for under @rules: "6 prisoners" */
char *rith_victory_describe_goal (const RithRules *rules, RithReason victory);

/* The chosen items of a list option: "Sum, Product"; "" if there is none. */
char *rith_option_describe_list (const RithOption *option, const RithRules *rules);

/* The titles of the options in which two sets of rules differ: "Siege, Victories". Returns how many
 * there are. @titles may be NULL. */
guint rith_rules_compare (const RithRules *a, const RithRules *b, char **titles);

G_END_DECLS
