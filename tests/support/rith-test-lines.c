#include "support/rith-test-lines.h"

RithLine *
rith_test_variant_line (guint index)
{
  GListModel *variants = rith_variant_list_built_in ();
  g_autoptr (RithVariant) variant = g_list_model_get_item (variants, index);

  ck_assert_uint_eq (g_list_model_get_n_items (variants), RITH_TEST_N_VARIANTS);
  return rith_line_new (rith_variant_get_rules (variant), rith_variant_get_start (variant));
}

RithLine *
rith_test_random_line (GRand *rand)
{
  RithPosition position;
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &position);
  return rith_line_new (&rules, &position);
}

gboolean
rith_test_line_is_over (const RithLine *line)
{
  return rith_line_get_outcome (line)->result != RITH_RESULT_ONGOING;
}

RithSearchResult
rith_test_search (const RithLine *line, RithLimits limits)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  RithSearchResult choice;

  rith_engine_search (engine, line, &limits, &choice);
  return choice;
}

void
rith_test_assert_playable (const RithLine *line, const RithSearchResult *choice)
{
  g_autoptr (RithLine) copy = rith_line_copy (line);

  ck_assert_uint_ge (choice->length, 1);
  for (guint i = 0; i < choice->length; i++)
    {
      ck_assert (!rith_test_line_is_over (copy));
      ck_assert (rith_move_is_legal (rith_line_get_rules (copy), rith_line_get_position (copy),
                                     &choice->line[i]));
      rith_line_push (copy, &choice->line[i], NULL);
    }
}

void
rith_test_keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

void
rith_test_await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}
