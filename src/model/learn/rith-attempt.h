/* One player's way through a lesson or a puzzle. Any move that does the task is accepted. */

#pragma once

#include "model/learn/rith-lesson.h"
#include "teach/rith-task.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_ATTEMPT_TO_MOVE,  /* or to pay a ransom */
  RITH_ATTEMPT_TO_REPLY, /* the move keeps a forced win, and the enemy is to pay or to answer */
  RITH_ATTEMPT_MISSED,   /* the move is shown, and is to be taken back */
  RITH_ATTEMPT_SOLVED,
} RithAttemptState;

/* Read its fields, and change it through the functions below. */
typedef struct
{
  RithLesson *lesson;
  RithAttemptState state;
  RithPosition position; /* as it is to be shown */
  RithTry *last;         /* the move that led there, or NULL */
  char *remark;          /* what there is to say of that move; never NULL */
  guint moves_left;

  /*< private >*/
  RithPosition before;
  RithMove defence;
} RithAttempt;

RithAttempt *rith_attempt_new (RithLesson *lesson);
void rith_attempt_free (RithAttempt *attempt);

/* Each is for one state: TO_MOVE, with a legal move; TO_REPLY, which may follow itself; and MISSED.
 */
void rith_attempt_play (RithAttempt *attempt, const RithMove *move);
void rith_attempt_reply (RithAttempt *attempt);
void rith_attempt_take_back (RithAttempt *attempt);

/* A right move, in the state TO_MOVE. */
RithMove rith_attempt_suggest (const RithAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithAttempt, rith_attempt_free)

G_END_DECLS
