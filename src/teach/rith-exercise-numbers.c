/* The exercises about progressions. Their numbers are those of the variant's pieces. */

#include <glib/gi18n-lib.h>

#include "analysis/rith-catalogue.h"
#include "rules/rith-strike.h"
#include "teach/rith-exercise-maker.h"
#include "text/rith-words.h"

/* The first grade has no fractions. */
static gboolean
suits_grade (const RithHarmony *triple, guint grade)
{
  return grade > 1 || triple->kinds == RITH_KIND_ARITHMETIC ||
         (triple->kinds == RITH_KIND_GEOMETRIC && triple->values[1] % triple->values[0] == 0);
}

/* Each kind is as likely as another, however few of it there are. */
static gboolean
pick_triple (const RithExerciseMaker *maker, RithHarmony *triple)
{
  guint first = rith_exercise_roll (maker, maker->grade == 1 ? 2 : 3);
  g_autoptr (GPtrArray) triples = g_ptr_array_new ();

  for (guint turn = 0; turn < 3 && triples->len == 0; turn++)
    for (guint i = 0; i < maker->harmonies->len; i++)
      {
        RithHarmony *harmony = &g_array_index (maker->harmonies, RithEntry, i).series.harmony;

        if (harmony->size == 3 && harmony->kinds == 1U << (first + turn) % 3 &&
            suits_grade (harmony, maker->grade))
          g_ptr_array_add (triples, harmony);
      }
  if (triples->len == 0)
    return FALSE;
  *triple = *(RithHarmony *) triples->pdata[rith_exercise_roll_graded (maker, triples->len)];
  return TRUE;
}

static char *
prove (const guint *three)
{
  guint values[] = { three[0], three[1], three[2] };
  RithOutcome outcome = { .reason = RITH_REASON_MAGNA };

  rith_values_sort_unique (values, 3);
  rith_harmony_init (&outcome.harmony, values, 3, FALSE);
  return rith_outcome_explain (&outcome, NULL);
}

static const char *
get_hint (RithKinds kind)
{
  if (kind == RITH_KIND_ARITHMETIC)
    return _ ("The numbers rise by the same difference.");
  return kind == RITH_KIND_GEOMETRIC
             ? _ ("The numbers rise by the same ratio.")
             : _ ("The last number is to the first as the second difference is to the first.");
}

/* One kind and one place leave one answer. */
static RithExercise *
fill_gap (const RithExerciseMaker *maker, const RithHarmony *triple)
{
  const char *question =
      triple->kinds == RITH_KIND_ARITHMETIC  ? _ ("Complete this arithmetic progression.")
      : triple->kinds == RITH_KIND_GEOMETRIC ? _ ("Complete this geometric progression.")
                                             : _ ("Complete this harmonic progression.");
  RithExercise *exercise = rith_exercise_new (
      question,
      maker->grade == 1 || triple->kinds == RITH_KIND_HARMONIC ? get_hint (triple->kinds) : NULL);
  guint gap = maker->grade == 1 ? 2 : rith_exercise_roll (maker, 3);

  for (; exercise->n_terms < 3; exercise->n_terms++)
    exercise->terms[exercise->n_terms] =
        exercise->n_terms == gap ? 0 : triple->values[exercise->n_terms];
  g_ptr_array_add (exercise->solutions, prove (triple->values));
  return exercise;
}

static RithExercise *
find_every_third (const RithExerciseMaker *maker, const RithHarmony *triple)
{
  RithExercise *exercise =
      rith_exercise_new (_ ("Find every whole number below 1000 that makes a progression with "
                            "these two, and name each kind."),
                         _ ("It may come before them, between them or after them."));
  guint gap = rith_exercise_roll (maker, 3);
  guint low = triple->values[gap == 0 ? 1 : 0];
  guint high = triple->values[gap == 2 ? 1 : 2];

  exercise->terms[exercise->n_terms++] = low;
  exercise->terms[exercise->n_terms++] = high;

  for (guint third = 1; third <= RITH_MAX_VALUE; third++)
    if (rith_progression_among (low, high, third) != 0)
      g_ptr_array_add (exercise->solutions, prove ((guint[]){ low, high, third }));
  return exercise;
}

RithExercise *
rith_exercise_complete_progression (const RithExerciseMaker *maker)
{
  RithHarmony triple;

  if (!pick_triple (maker, &triple))
    return NULL;
  return maker->grade == 3 ? find_every_third (maker, &triple) : fill_gap (maker, &triple);
}

RithExercise *
rith_exercise_name_progression (const RithExerciseMaker *maker)
{
  RithExercise *exercise;
  RithHarmony triple;

  if (!pick_triple (maker, &triple))
    return NULL;

  exercise = rith_exercise_new (
      _ ("Is this progression arithmetic, geometric or harmonic? Show why."),
      maker->grade == 1 ? _ ("Compare the two differences, and then the two ratios.") : NULL);
  for (; exercise->n_terms < 3; exercise->n_terms++)
    exercise->terms[exercise->n_terms] = triple.values[exercise->n_terms];
  g_ptr_array_add (exercise->solutions, prove (triple.values));
  return exercise;
}
