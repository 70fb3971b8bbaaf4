/* The table that describes each option of RithRules. Files and the preferences both work from it.
 */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_OPTION_NUMBER,
  RITH_OPTION_SWITCH,
  RITH_OPTION_CHOICE, /* one of its choices */
  RITH_OPTION_LIST,   /* several: their values are bits */
} RithOptionType;

typedef enum
{
  RITH_TOPIC_MOVES,
  RITH_TOPIC_CAPTURES,
  RITH_TOPIC_PYRAMIDS,
  RITH_TOPIC_PRISONERS,
  RITH_TOPIC_VICTORY,
} RithTopic;

/* Titles and help are marked for translation: pass them through gettext. */
typedef struct
{
  const char *key;
  int value;
  const char *title;
  gboolean historical; /* from older accounts than the standard game's text */
} RithChoice;

typedef struct
{
  const char *key;
  RithOptionType type;
  RithTopic topic;
  gsize offset; /* in RithRules */
  const char *title;
  const char *help;
  const RithChoice *choices; /* ended by a NULL key */
  int least;                 /* a number's range; for a list, 0 if it may be empty */
  int most;
  gboolean historical;
  gboolean since_version_2; /* a file of version 1 that leaves it out means its least value */
  gboolean (*applies) (const RithRules *rules); /* NULL if it always does */
} RithOption;

/* Every option, in the order in which files list them, ended by a NULL key. */
const RithOption *rith_options_list (void);

/* NULL for an unknown key. */
const RithOption *rith_option_find (const char *key);

/* Whether the option makes any difference, given the others. */
gboolean rith_option_applies (const RithOption *option, const RithRules *rules);

int rith_option_get (const RithOption *option, const RithRules *rules);
void rith_option_set (const RithOption *option, RithRules *rules, int value);

/* Its value as files spell it. Reading leaves @rules alone on failure. */
char *rith_option_write (const RithOption *option, const RithRules *rules);
gboolean
rith_option_read (const RithOption *option, RithRules *rules, const char *text, GError **error);

G_END_DECLS
