/* How a side stands toward its harmonies: those that it holds, and those that lack one piece. */

#pragma once

#include "analysis/rith-series.h"
#include "analysis/rith-source.h"
#include "rules/rith-minor.h"
#include "rules/rith-move.h"

G_BEGIN_DECLS

/* Why a harmony that is held does not win. */
typedef enum /*< flags >*/
{
  RITH_OBSTACLE_NOT_PLAYED_FOR = 1 << 0, /* no harmony is a listed victory */
  RITH_OBSTACLE_LESSER_GRADE = 1 << 1,
  RITH_OBSTACLE_NO_PRISONER = 1 << 2,
  RITH_OBSTACLE_NO_FIGURE = 1 << 3,
  RITH_OBSTACLE_PYRAMID_STANDS = 1 << 4,
} RithObstacles;

/* A harmony or run that is held, or a near harmony. */
typedef struct
{
  RithSeries series;
  RithReason grade; /* the victory that it is or would be */
  RithSet pieces;   /* ids: one for each term but the missing one */
  RithObstacles obstacles;

  RithSource
      missing;      /* the easiest piece to fill the gap with; its way is NONE if none is missing */
  RithSet sources;  /* ids: every piece that would fill it */
  guint ways;       /* a bit, 1 << way, for each of their ways */
  RithSquare place; /* where the gap is in a figure, or RITH_NO_SQUARE */
  gboolean now;     /* whether one move completes it */
  RithMove move;    /* that move */
} RithFinding;

typedef struct
{
  GArray *held; /* of RithFinding: those that win first, then the greater */
  GArray *near; /* of RithFinding: those that one move completes first, then the easier */

  /* The victory, of any sort, that the side would win with `winning_move` were it to move now;
   * RITH_REASON_NONE if there is no such move. */
  RithReason threat;
  RithMove winning_move;
} RithSurvey;

/* With @in_play FALSE, as once the game is over, and while a ransom is owed, no move is looked at.
 */
RithSurvey *rith_survey_new (const RithRules *rules,
                             const RithPosition *position,
                             RithSide side,
                             gboolean in_play);
void rith_survey_free (RithSurvey *survey);

/* Leaves out what was already so in @before: the rest is what came of a move or a capture. */
void rith_survey_subtract (RithSurvey *survey, const RithSurvey *before);

/* Gives the piece on @square to its enemy, whole. */
void rith_suppose_capture (const RithRules *rules, RithPosition *position, RithSquare square);

/* How far a set of @side's prisoners goes toward a minor victory, from 0 to 1: as far as it goes
 * toward the target that it is furthest from. */
double rith_minor_measure (const RithRules *rules,
                           RithSide side,
                           RithReason victory,
                           const RithTally *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithSurvey, rith_survey_free)

G_END_DECLS
