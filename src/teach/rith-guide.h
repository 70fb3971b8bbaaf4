/* A first game on a small board, in which the pupil leads White toward one progression. Any legal
 * move is played, and the advice is worked out afresh from the position that it leaves. Black
 * captures only when it has no other move, and there are no draws. */

#pragma once

#include "teach/rith-errand.h"
#include "teach/rith-try.h"

G_BEGIN_DECLS

#define RITH_GUIDE_N_TERMS 3

typedef enum
{
  RITH_GUIDE_TO_BEGIN, /* the goal is being told; a move begins the game too */
  RITH_GUIDE_TO_MOVE,
  RITH_GUIDE_TO_REPLY,
  RITH_GUIDE_WON,
  RITH_GUIDE_LOST, /* Black was forced to win, or to take a piece that the goal needs */
} RithGuideState;

/* Read its fields, and change it through the functions below. */
typedef struct
{
  RithRules rules;
  RithPosition position;
  RithGuideState state;
  RithTry *own;     /* the pupil's last move, or NULL */
  RithTry *reply;   /* Black's answer to it, or NULL */
  gboolean strayed; /* whether that move brought the goal no nearer */

  /* The goal's pieces have the first ids, in rising order. This is the first that is lacking. */
  RithPieceId term;

  /* The advice while the pupil is to move. Its length is 0 where no way is open or worth
   * taking, and its first move then prepares one. */
  RithErrand errand;

  /*< private >*/
  RithPosition before[RITH_N_SIDES];
} RithGuide;

/* Its pieces are set out for the standard @rules. */
RithGuide *rith_guide_new (const RithRules *rules);
void rith_guide_free (RithGuide *guide);

void rith_guide_begin (RithGuide *guide);
gboolean rith_guide_awaits_pupil (const RithGuide *guide);

/* A legal move of the pupil's, while one is awaited; and Black's, in the state TO_REPLY. */
void rith_guide_play (RithGuide *guide, const RithMove *move);
void rith_guide_reply (RithGuide *guide);

/* The ids of the three pieces played for or, once the game is won, of those that won it. */
RithSet rith_guide_get_goal (const RithGuide *guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithGuide, rith_guide_free)

G_END_DECLS
