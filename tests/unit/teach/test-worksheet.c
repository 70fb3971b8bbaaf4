#include "rules/rith-notation.h"
#include "rules/rith-strike.h"
#include "support/rith-test-boards.h"
#include "teach/rith-worksheet.h"

static GPtrArray *
make (RithVariant *variant, RithWorksheetOptions options)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *exercises = rith_worksheet_make (rith_variant_get_rules (variant),
                                              rith_variant_get_start (variant), options, &error);

  rith_assert_no_error (error);
  ck_assert_int_eq (exercises->len, options.count);
  return exercises;
}

/* Plays every move, and holds the answers to those that capture or, if @wins, that win. */
static void
check_moves (const RithRules *rules, const RithExercise *exercise, gboolean wins)
{
  RithMoveList list;
  guint found = 0;

  rith_moves_generate (rules, exercise->position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      g_autofree char *notation = rith_move_to_string (&list.moves[i]);
      RithPosition after = *exercise->position;
      gboolean captured = rith_play (rules, &after, &list.moves[i], NULL, NULL);

      if (wins ? rith_mover_victory (rules, &after, NULL) == RITH_REASON_NONE : !captured)
        continue;
      ck_assert_uint_lt (found, exercise->solutions->len);
      ck_assert (g_str_has_prefix (exercise->solutions->pdata[found++], notation));
    }
  ck_assert_uint_gt (found, 0);
  ck_assert_uint_eq (found, exercise->solutions->len);
}

/* Tries every number in the gap, or beside a pair. */
static void
check_numbers (const RithExercise *exercise)
{
  guint found = 0;

  for (guint number = 1; number <= RITH_MAX_VALUE; number++)
    {
      const char *const names[] = { NULL, "arithmetic", "geometric", NULL, "harmonic" };
      g_autofree char *listed = NULL;
      guint terms[3];
      RithKinds kind;

      for (guint i = 0; i < 3; i++)
        terms[i] = exercise->terms[i] != 0 ? exercise->terms[i] : number;
      kind = rith_progression_among (terms[0], terms[1], terms[2]);
      if (kind == 0 ||
          (exercise->n_terms == 3 && (terms[0] > terms[1] || terms[1] > terms[2] ||
                                      !rith_test_contains (exercise->question, names[kind]))))
        continue;

      rith_values_sort_unique (terms, 3);
      listed = g_strdup_printf ("%u, %u and %u are a", terms[0], terms[1], terms[2]);
      ck_assert_uint_lt (found, exercise->solutions->len);
      rith_assert_contains ((char *) exercise->solutions->pdata[found], listed);
      rith_assert_contains ((char *) exercise->solutions->pdata[found], names[kind]);
      found++;
      if (exercise->terms[0] * exercise->terms[1] * exercise->terms[2] != 0)
        break;
    }
  ck_assert_uint_gt (found, 0);
  ck_assert_uint_eq (found, exercise->solutions->len);
}

RITH_TEST_LOOP (every_variant_gives_all_four_sorts_with_every_solution, RITH_MAX_WORKSHEET_GRADE)
{
  GListModel *variants = rith_variant_list_built_in ();

  for (guint v = 0; v < g_list_model_get_n_items (variants); v++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, v);
      g_autoptr (GPtrArray) exercises = make (variant, (RithWorksheetOptions){ 8, _i + 1, 1 });

      for (guint i = 0; i < exercises->len; i++)
        {
          const RithExercise *exercise = exercises->pdata[i];

          ck_assert_msg ((exercise->position != NULL) == (i % 2 == 1), "%s lacks exercise %u",
                         rith_variant_get_id (variant), i + 1);
          if (exercise->position != NULL)
            check_moves (rith_variant_get_rules (variant), exercise, i % 4 == 3);
          else
            check_numbers (exercise);
        }
    }
}

static char *
answers_for (int seed)
{
  g_autoptr (GPtrArray) exercises =
      make (rith_variant_get_standard (), (RithWorksheetOptions){ 4, 2, seed });
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < exercises->len; i++)
    g_string_append (text, ((RithExercise *) exercises->pdata[i])->solutions->pdata[0]);
  return g_string_free (text, FALSE);
}

RITH_TEST (the_seed_chooses_the_sheet)
{
  g_autofree char *first = answers_for (5);
  g_autofree char *other = answers_for (6);

  rith_assert_takes (answers_for (5), first);
  ck_assert_str_ne (first, other);
}

static const struct
{
  const char *pieces;
  const char *error;
} poor[] = { { "wC2 wC3 wC4 . . . . .", "only 1 exercise" },
             { "wC2 wC3 wC7 . . . . .", "no capture, progression or win" } };

RITH_TEST_EACH (too_few_exercises_are_refused, poor)
{
  g_autofree char *text = g_strdup_printf ("[Position]\n1=%s\n", poor[_i].pieces);
  g_autoptr (RithGame) game = sample_game (text);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_worksheet_make (rith_game_get_rules (game), rith_game_get_start (game),
                                           RITH_WORKSHEET_DEFAULTS, &error));
  rith_assert_contains (error->message, poor[_i].error);
}
