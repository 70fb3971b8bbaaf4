/* One exercise of a worksheet. All its text is plain. */

#pragma once

#include "rules/rith-move.h"

G_BEGIN_DECLS

#define RITH_EXERCISE_TERMS 3

typedef struct
{
  char *question;
  char *hint;           /* or NULL */
  GPtrArray *solutions; /* every one, in words */

  /* An exercise on the board. */
  RithPosition *position; /* else NULL */
  GArray *moves;          /* of RithMove: the first move of each solution */

  /* An exercise in numbers: those that it shows, with 0 for a gap to fill. */
  guint terms[RITH_EXERCISE_TERMS];
  guint n_terms;
} RithExercise;

/* It has no solution yet. */
RithExercise *rith_exercise_new (const char *question, const char *hint);

/* Each of @solutions, which are legal moves, is played and put into words. @hint may be NULL. */
RithExercise *rith_exercise_new_on_board (const RithRules *rules,
                                          const RithPosition *position,
                                          const char *question,
                                          const char *hint,
                                          const RithMoveList *solutions);

void rith_exercise_free (RithExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithExercise, rith_exercise_free)

G_END_DECLS
