/* What comes of the play that a search expects. Each @choice was made at the end of its @line, and
 * whatever is said of it is found by playing it. */

#pragma once

#include "analysis/rith-plan.h"
#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* From 1 for a forced win to -1 for a forced loss. */
double rith_score_to_advantage (int score);

/* Drops the later moves, which are too uncertain to show, unless they are a forced win's. */
void rith_forecast_shorten (RithSearchResult *choice);

/* A copy of @line with the expected moves played. */
RithLine *rith_forecast_follow (const RithLine *line, const RithSearchResult *choice);

/* The report of the first move from number @from on, counted from 0, with which @side captures;
 * NULL if there is none. @from then receives that move's number. */
RithReport *rith_forecast_find_capture (const RithLine *line,
                                        const RithSearchResult *choice,
                                        RithSide side,
                                        guint *from);

/* @side's best plan; FALSE if it has none. */
gboolean rith_forecast_find_plan (const RithRules *rules,
                                  const RithPosition *position,
                                  RithSide side,
                                  RithPlan *plan);

/* "The 36 counts towards 16 36 81."; NULL if none of the captor's best plans in
 * @position wants what @report captures. */
char *rith_forecast_describe_purpose (const RithRules *rules,
                                      const RithPosition *position,
                                      const RithReport *report);

/* "4 6 8", or the name of another victory. */
char *rith_forecast_name_victory (const RithOutcome *outcome);

/* "White wins in 3: 4 6 8", "Black takes the 36", "Ada aims at 4 6 8". Here and in the
 * rest of the model, @names are from rith_narrate_names(), or NULL. */
char *rith_forecast_describe (const RithLine *line, const RithSearchResult *choice, GStrv names);

/* White's lead in pieces, "+1.2"; or a forced win's turns, "#3" for White and "#−3" for Black. */
char *rith_forecast_write_score (const RithLine *line, const RithSearchResult *choice);

/* "c4-c5 c13-c12", without the moves before number @from. */
char *rith_forecast_write_moves (const RithSearchResult *choice, guint from);

G_END_DECLS
