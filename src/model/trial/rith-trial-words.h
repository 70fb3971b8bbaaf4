/* What self-play has found, in plain sentences. Standings have at least one game. */

#pragma once

#include "model/trial/rith-trial.h"

G_BEGIN_DECLS

/* "Fair", "Favours White", "Too Few Games to Say" */
const char *rith_balance_title (const RithPoints *white);

/* "White scores 62% in 400 games, and in the long run probably between 57% and 67%." */
char *rith_score_describe (const RithPoints *white);

char *rith_draws_describe (const RithStandings *standings);
char *rith_lengths_describe (const RithStandings *standings);
char *rith_captures_describe (const RithStandings *standings);

/* The squares of the pieces of @start that took no part in any game, and the same in words. */
RithSet rith_idle_pieces_find (const RithStandings *standings, const RithPosition *start);
char *rith_idle_pieces_describe (const RithStandings *standings, const RithPosition *start);

/* From the points of the trial's level against the level below. */
char *rith_skill_describe (const RithPoints *upper);

char *rith_start_proof_describe (const RithStartProof *proof, const RithLine *start);
char *rith_suggestion_describe (const RithSuggestion *suggestion, const RithPoints *before);

/* What is being done; "" when it is idle. */
char *rith_trial_describe_stage (RithTrial *trial);

/* "White wins in 23 moves" */
char *rith_match_game_describe (const RithLine *game);

G_END_DECLS
