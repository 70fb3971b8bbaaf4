/* What a lesson or a puzzle asks for, and whether one move does it. */

#pragma once

#include "teach/rith-miss.h"

G_BEGIN_DECLS

/* In the order of the words that files use for them. */
#define RITH_TASK_KEYS                                                                             \
  {                                                                                                \
    "reach", "capture", "shelter", "win", NULL                                                     \
  }
#define RITH_CAPTURE_KEYS                                                                          \
  {                                                                                                \
    "encounter", "ambush", "assault", "siege", "power", "progression", "any", NULL                 \
  }
#define RITH_KIND_KEYS                                                                             \
  {                                                                                                \
    "arithmetic", "geometric", "harmonic", NULL                                                    \
  }

/* The longest win that may be asked for, in the player's own moves. */
#define RITH_MAX_TASK_MOVES 3

typedef enum
{
  RITH_TASK_REACH,   /* move a piece to the square */
  RITH_TASK_CAPTURE, /* capture, and the piece on the square if one is given */
  RITH_TASK_SHELTER, /* walk into a threat */
  RITH_TASK_WIN,
} RithTaskType;

typedef struct
{
  RithTaskType type;
  RithSquare square; /* or RITH_NO_SQUARE */
  guint capture;     /* the RithCaptureKind asked for, or RITH_ANY_CAPTURE */
  guint count;       /* the captures to make at once, or the moves to win in */
  RithKinds kind;    /* the progression by which a miss is explained, or 0 for the nearest */
} RithTask;

/* "Capture by assault." */
char *rith_task_ask (const RithTask *task);

/* Whether the task can be set there: no ransom is owed, and a game to be won is not won yet. */
gboolean rith_task_check_position (const RithTask *task,
                                   const RithRules *rules,
                                   const RithPosition *position,
                                   GError **error);

/* Whether the move does all that is asked, at once. A ransom that the enemy has yet to pick counts
 * as paid, and a victory must come whichever he picks. */
gboolean rith_task_is_met (const RithTask *task, const RithTry *trial);

/* Lists the moves that do. */
void rith_task_find_moves (const RithTask *task,
                           const RithRules *rules,
                           const RithPosition *position,
                           RithMoveList *list);

/* Why a move does not, with its own numbers. */
char *rith_task_explain_miss (const RithTask *task, const RithTry *trial);

G_END_DECLS
