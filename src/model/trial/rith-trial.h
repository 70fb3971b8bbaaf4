/* The test of a design by self-play: a level against itself, then against the level below, then a
 * search for a forced win, and on request a search for a fairer start. A design always gets the
 * same games.
 *
 * Signals:
 *   void changed ()  there is more to report, or the stage is another */

#pragma once

#include "engine/rith-start-proof.h"
#include "model/trial/rith-adjustment.h"
#include "model/trial/rith-self-play.h"

G_BEGIN_DECLS

#define RITH_TRIAL_LEVEL 3

/* With so many, every score gets a verdict. */
#define RITH_TRIAL_GAMES 400

typedef enum
{
  RITH_TRIAL_IDLE,
  RITH_TRIAL_PLAYING,
  RITH_TRIAL_COMPARING,
  RITH_TRIAL_SOLVING,
  RITH_TRIAL_ADJUSTING,
  RITH_TRIAL_CONFIRMING,
} RithTrialStage;

/* What came of the search for a fairer start. */
typedef struct
{
  guint n_tried;
  RithAdjustment best;            /* if any was tried */
  const RithStandings *confirmed; /* its games that had no part in choosing it; NULL for none */
  gboolean is_fairer;             /* by more than chance explains, and not by drawing */
} RithSuggestion;

#define RITH_TYPE_TRIAL (rith_trial_get_type ())
G_DECLARE_FINAL_TYPE (RithTrial, rith_trial, RITH, TRIAL, GObject)

/* It begins at once, unless the game is over at its start. The first match and the confirming one
 * have @n_games, and each other a quarter as many. */
RithTrial *rith_trial_new (const RithRules *rules, const RithPosition *start, guint n_games);

/* Keeps what has been found. */
void rith_trial_stop (RithTrial *self);

/* Whether it has tested this very design to the end. */
gboolean rith_trial_has_tested (RithTrial *self, const RithRules *rules, const RithPosition *start);

const RithLine *rith_trial_get_start (RithTrial *self);
RithTrialStage rith_trial_get_stage (RithTrial *self);

/* From 0 to 1, of the test or of the search for a fairer start. */
double rith_trial_get_progress (RithTrial *self);

/* Each is NULL until its stage has something to show. */
RithSelfPlay *rith_trial_get_games (RithTrial *self);
const RithPoints *rith_trial_get_skill (RithTrial *self);
const RithStartProof *rith_trial_get_proof (RithTrial *self);
const RithSuggestion *rith_trial_get_suggestion (RithTrial *self);

/* Whether it is idle, has shown that a side is favoured, and has no suggestion yet. */
gboolean rith_trial_can_suggest (RithTrial *self);
void rith_trial_suggest (RithTrial *self);

/* Whether White's points @after are surely nearer to a half than those @before. */
gboolean rith_points_are_fairer (const RithPoints *after, const RithPoints *before);

G_END_DECLS
