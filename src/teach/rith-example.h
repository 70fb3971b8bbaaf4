/* Small positions that show one rule at work. Each is made for the rules and the board given, and
 * played out by them, so it cannot disagree with the game. A function returns NULL where those
 * rules leave no way to show its subject. */

#pragma once

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_EXAMPLE_POSITION,
  RITH_EXAMPLE_MOVES,      /* where the one piece can go */
  RITH_EXAMPLE_THREAT,     /* a move that makes one threat, lands by one or walks into one */
  RITH_EXAMPLE_NO_CAPTURE, /* a move that an option keeps from capturing */
  RITH_EXAMPLE_HARMONY,    /* pieces that make a major victory */
} RithExampleType;

typedef struct
{
  RithExampleType type;
  RithPosition position; /* before the move, if there is one */
  RithSet targets;       /* the squares to move to, or the ransoms to pick from */
  RithReport *report;    /* the move's */
  RithThreat threat;
  RithOutcome outcome; /* a harmony's */
  char *caption;
} RithExample;

/* Takes @caption. */
RithExample *rith_example_new (RithExampleType type, const RithPosition *position, char *caption);
void rith_example_free (RithExample *example);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithExample, rith_example_free)

RithExample *rith_example_of_start (const RithPosition *start);
RithExample *rith_example_of_moves (const RithRules *rules, RithSize size, RithShape shape);
RithExample *rith_example_of_encounter (const RithRules *rules, RithSize size);

/* An ambush or an assault by @operation; or, with 0 for that, a power or a progression. */
RithExample *rith_example_of_capture (const RithRules *rules,
                                      RithSize size,
                                      RithCaptureKind kind,
                                      RithOperation operation);

/* @lines are those of the ring, unless the rules ask for every move to be blocked. */
RithExample *
rith_example_of_siege (const RithRules *rules, RithSize size, RithLines lines, gboolean at_edge);

/* A pyramid's face is struck; and the same, where its owner has a choice of ransoms. */
RithExample *rith_example_of_face (const RithRules *rules, RithSize size);
RithExample *rith_example_of_choice (const RithRules *rules, RithSize size);

RithExample *rith_example_of_landing (const RithRules *rules, RithSize size);

/* Moves that capture nothing: into a threat, by a flight, and too near for an assault. */
RithExample *rith_example_of_escape (const RithRules *rules, RithSize size);
RithExample *rith_example_of_quiet_flight (const RithRules *rules, RithSize size);
RithExample *rith_example_of_short_assault (const RithRules *rules, RithSize size);

/* White wins by @count rising @values, of which one at least is Black's in the standard armies. */
RithExample *
rith_example_of_harmony (const RithRules *rules, RithSize size, const guint *values, guint count);
RithExample *rith_example_of_right_angle (const RithRules *rules, RithSize size, RithLines arms);

G_END_DECLS
