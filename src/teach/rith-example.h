/* Small positions that show one rule at work. Each is made for the rules given and played out by
 * them, so it cannot disagree with the game. A function returns NULL where those rules leave no
 * way to show its subject. */

#pragma once

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_EXAMPLE_POSITION,
  RITH_EXAMPLE_MOVES,   /* where the one piece can go */
  RITH_EXAMPLE_CAPTURE, /* a move that makes one capture */
  RITH_EXAMPLE_ESCAPE,  /* a move into a threat */
  RITH_EXAMPLE_HARMONY, /* pieces that make a major victory */
} RithExampleType;

typedef struct
{
  RithExampleType type;
  RithPosition position; /* before the move, if there is one */
  RithSet targets;       /* the squares of RITH_EXAMPLE_MOVES */
  RithReport *report;    /* a capture's or an escape's */
  RithOutcome outcome;   /* a harmony's */
  char *caption;
} RithExample;

void rith_example_free (RithExample *example);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithExample, rith_example_free)

RithExample *rith_example_of_start (const RithPosition *start);
RithExample *rith_example_of_moves (const RithRules *rules, RithShape shape);
RithExample *rith_example_of_encounter (const RithRules *rules);
RithExample *rith_example_of_ambush (const RithRules *rules, RithOperation operation);
RithExample *rith_example_of_assault (const RithRules *rules, RithOperation operation);

/* @lines are those of the ring, unless the rules ask for a blockade. */
RithExample *rith_example_of_siege (const RithRules *rules, RithLines lines, gboolean at_edge);

/* A pyramid's face is struck. */
RithExample *rith_example_of_face (const RithRules *rules);
RithExample *rith_example_of_escape (const RithRules *rules);

/* White wins by @size rising @values, of which one at least is Black's in the standard armies. */
RithExample *rith_example_of_harmony (const RithRules *rules, const guint *values, guint size);

G_END_DECLS
