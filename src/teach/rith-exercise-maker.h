/* Makes single exercises from the pieces of one variant. Each function returns NULL if it finds
 * none, as it must where the rules or the numbers allow none. */

#pragma once

#include "teach/rith-exercise.h"

G_BEGIN_DECLS

typedef struct
{
  const RithRules *rules;
  const RithPosition *start;
  guint grade;
  GRand *rand;
  GArray *harmonies; /* of RithEntry: the catalogue of the start, by rising largest value */
} RithExerciseMaker;

RithExercise *rith_exercise_find_capture (const RithExerciseMaker *maker, RithSide side);
RithExercise *rith_exercise_win_in_one (const RithExerciseMaker *maker, RithSide side);
RithExercise *rith_exercise_complete_progression (const RithExerciseMaker *maker);
RithExercise *rith_exercise_name_progression (const RithExerciseMaker *maker);

/* A number below @count, which is not 0. */
static inline guint
rith_exercise_roll (const RithExerciseMaker *maker, guint count)
{
  return (guint) g_rand_int_range (maker->rand, 0, (int) count);
}

/* The same for a list that rises in difficulty: a low grade keeps to its beginning. */
static inline guint
rith_exercise_roll_graded (const RithExerciseMaker *maker, guint count)
{
  return rith_exercise_roll (maker, MAX (MIN (count, 8), count * (maker->grade + 1) / 4));
}

G_END_DECLS
