/* Files that were saved in format version 1 must always mean the same game. */

#include "support/rith-test.h"

#include "model/rith-game.h"

RITH_TEST (each_built_in_variant_has_a_game_that_loads_to_its_result)
{
  GListModel *variants = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);
      g_autofree char *name =
          g_strdup_printf ("whole-games/%s.rith", rith_variant_get_id (variant));
      g_autofree char *text = rith_test_read_data (name);
      g_autoptr (GError) error = NULL;
      g_autoptr (RithDocument) game = rith_document_new_from_text (text, -1, &error);
      g_autofree char *expected = NULL;
      const RithOutcome *outcome;

      rith_assert_no_error (error);
      outcome = rith_game_get_outcome (RITH_GAME (game));
      expected = g_strdup_printf ("result=%s\nreason=%s\n", rith_result_key (outcome->result),
                                  rith_reason_key (outcome->reason));
      rith_assert_contains (text, expected);
    }
}
