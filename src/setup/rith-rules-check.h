/* Choices of rules and layout that are legal but defeat themselves. */

#pragma once

#include "rules/rith-options.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_RULES_WARNING_NO_WAY_TO_HARMONY, /* the options contradict each other */
  RITH_RULES_WARNING_UNATTAINABLE,      /* the layout's numbers can never give a listed victory */
  RITH_RULES_WARNING_OVERTAKEN,         /* another listed victory always comes before or with it */
} RithRulesWarningKind;

typedef struct
{
  RithRulesWarningKind kind;
  RithReason victory;     /* the one that it is about, or RITH_REASON_NONE */
  const char *options[4]; /* the keys of those that cause it, the main one first; ended by NULL */
  char *text;             /* a sentence of plain text in the player's language */
} RithRulesWarning;

/* An array of RithRulesWarning, usually empty, for a game under @rules from @start. */
GPtrArray *rith_rules_list_warnings (const RithRules *rules, const RithPosition *start);

gboolean rith_rules_warning_concerns (const RithRulesWarning *note, const RithOption *option);

G_END_DECLS
