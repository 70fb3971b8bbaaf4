/* Choices of rules and layout that are legal but defeat themselves. */

#pragma once

#include "rules/rith-options.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_NOTE_NO_WAY_TO_HARMONY, /* the options contradict each other */
  RITH_NOTE_UNATTAINABLE,      /* the layout's numbers can never give a listed victory */
  RITH_NOTE_OVERTAKEN,         /* another listed victory always comes before or with it */
} RithNoteKind;

typedef struct
{
  RithNoteKind kind;
  RithReason victory;     /* the one that it is about, or RITH_REASON_NONE */
  const char *options[4]; /* the keys of those that cause it, the main one first; ended by NULL */
  char *text;             /* a sentence of plain text in the player's language */
} RithNote;

/* An array of RithNote, usually empty, for a game under @rules from @start. */
GPtrArray *rith_notes_list (const RithRules *rules, const RithPosition *start);

gboolean rith_note_concerns (const RithNote *note, const RithOption *option);

G_END_DECLS
