/* The race to victory in a session's position: each side's plans and progressions, and who can win
 * next move. It also keeps which of these is pointed at or pinned, and marks that on the board.
 *
 * Signals:
 *   void changed ()         the position or the aids are others now
 *   void marks-changed ()   so is what is pointed at, pinned or revealed */

#pragma once

#include "analysis/rith-plan.h"
#include "app/board/rith-move-input.h"
#include "model/session/rith-session.h"
#include "model/study/rith-progressions.h"

G_BEGIN_DECLS

/* How many plans each side has, at most. */
#define RITH_N_PLANS 3

#define RITH_TYPE_RACE (rith_race_get_type ())
G_DECLARE_FINAL_TYPE (RithRace, rith_race, RITH, RACE, GObject)

RithRace *rith_race_new (RithSession *session, RithBoardView *board, RithMoveInput *input);

RithSession *rith_race_get_session (RithRace *self);
RithMoveInput *rith_race_get_input (RithRace *self);

/* What every card, strip and warning calls a side. */
const char *rith_race_get_name (RithRace *self, RithSide side);

/* Whether the aids let progressions be shown, and whether they let plans and warnings be too, which
 * is never so once the game is over. */
gboolean rith_race_shows_progressions (RithRace *self);
gboolean rith_race_gives_advice (RithRace *self);

RithProgressions *rith_race_get_progressions (RithRace *self, RithSide side);

/* NULL past the last. A pinned plan stays among them, however far it falls behind. */
const RithPlan *rith_race_get_plan (RithRace *self, RithSide side, guint index);

/* A move with which @side would win if it were to move now, or NULL. */
const RithMove *rith_race_get_winning_move (RithRace *self, RithSide side);

/* Whether that move has been asked for, in this position. */
gboolean rith_race_is_revealed (RithRace *self, RithSide side);
void rith_race_set_revealed (RithRace *self, RithSide side, gboolean revealed);

/* One plan at a time is pinned, until it can no longer be carried out. */
gboolean rith_race_is_pinned (RithRace *self, RithSide side, guint index);
void rith_race_set_pinned (RithRace *self, RithSide side, guint index, gboolean pinned);

/* Pins the next of the player's plans, then of the enemy's, and after the last none. */
void rith_race_pin_next (RithRace *self);

/* What is pointed at is marked in place of what is pinned. */
void rith_race_point_at_plan (RithRace *self, RithSide side, guint index, gboolean pointed);
void rith_race_point_at_pieces (RithRace *self, RithSide side, RithSet ids);

/* The ids of the pieces that are marked. */
RithSet rith_race_get_marked (RithRace *self);

G_END_DECLS
