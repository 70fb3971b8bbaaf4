#include "teach/rith-worksheet.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-catalogue.h"
#include "rules/rith-error.h"
#include "teach/rith-exercise-maker.h"

/* After so many exercises in a row that are on the sheet already, a sort counts as used up. */
#define MOST_REPEATS 30

typedef enum
{
  SORT_COMPLETE,
  SORT_CAPTURE,
  SORT_NAME,
  SORT_WIN,
  N_SORTS,
} Sort;

static int
compare_by_largest (gconstpointer first, gconstpointer second)
{
  const RithHarmony *a = &((const RithEntry *) first)->series.harmony;
  const RithHarmony *b = &((const RithEntry *) second)->series.harmony;

  return (int) a->values[a->size - 1] - (int) b->values[b->size - 1];
}

static GArray *
list_harmonies (const RithRules *rules, const RithPosition *start)
{
  g_autofree RithValueIndex *value_index = g_new (RithValueIndex, 1);
  GArray *harmonies;

  rith_value_index_init (value_index, rules, start);
  harmonies = rith_catalogue_list (value_index, rules, &(RithCatalogueFilter){ 0 });
  g_array_sort (harmonies, compare_by_largest);
  return harmonies;
}

static RithExercise *
make_one (const RithExerciseMaker *maker, Sort sort, RithSide side)
{
  RithExercise *(*on_board) (const RithExerciseMaker *, RithSide) =
      sort == SORT_CAPTURE ? rith_exercise_find_capture : rith_exercise_win_in_one;
  RithExercise *exercise;

  if (sort == SORT_COMPLETE)
    return rith_exercise_complete_progression (maker);
  if (sort == SORT_NAME)
    return rith_exercise_name_progression (maker);

  exercise = on_board (maker, side);
  return exercise != NULL ? exercise : on_board (maker, rith_side_other (side));
}

/* One progression is not asked for twice, since either exercise would answer the other. */
static gboolean
are_alike (gconstpointer first, gconstpointer second)
{
  const RithExercise *a = first;
  const RithExercise *b = second;

  if (a->position != NULL && b->position != NULL)
    return rith_position_equal (a->position, b->position);
  return g_str_equal (a->solutions->pdata[0], b->solutions->pdata[0]);
}

static gboolean
add_fresh (GPtrArray *exercises, const RithExerciseMaker *maker, Sort sort, RithSide side)
{
  for (guint i = 0; i < MOST_REPEATS; i++)
    {
      g_autoptr (RithExercise) exercise = make_one (maker, sort, side);

      if (exercise == NULL)
        return FALSE;
      if (!g_ptr_array_find_with_equal_func (exercises, exercise, are_alike, NULL))
        {
          g_ptr_array_add (exercises, g_steal_pointer (&exercise));
          return TRUE;
        }
    }
  return FALSE;
}

GPtrArray *
rith_worksheet_make (const RithRules *rules,
                     const RithPosition *start,
                     RithWorksheetOptions options,
                     GError **error)
{
  g_autoptr (GPtrArray) exercises =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rith_exercise_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) options.seed);
  g_autoptr (GArray) harmonies = list_harmonies (rules, start);
  RithExerciseMaker maker = { rules, start, (guint) options.grade, rand, harmonies };
  guint sorts_left = (1U << N_SORTS) - 1;

  for (guint turn = 0; exercises->len < (guint) options.count && sorts_left != 0; turn++)
    {
      Sort sort = turn % N_SORTS;

      if ((sorts_left & 1U << sort) != 0 &&
          !add_fresh (exercises, &maker, sort, turn / N_SORTS % RITH_N_SIDES))
        sorts_left &= ~(1U << sort);
    }
  if (exercises->len == (guint) options.count)
    return g_steal_pointer (&exercises);

  if (exercises->len == 0)
    g_set_error_literal (
        error, RITH_ERROR, RITH_ERROR_LIMIT,
        _ ("These rules and pieces give no capture, progression or win to ask about"));
  else
    g_set_error (error, RITH_ERROR, RITH_ERROR_LIMIT,
                 g_dngettext (GETTEXT_PACKAGE, "These rules and pieces give only %u exercise",
                              "These rules and pieces give only %u exercises", exercises->len),
                 exercises->len);
  return NULL;
}

char *
rith_worksheet_describe (RithWorksheetOptions options)
{
  /* Translators: the difficulty of a worksheet, and the number that makes the same one again. */
  return g_strdup_printf (_ ("Grade %d · Sheet %d"), options.grade, options.seed);
}
