#include "model/trial/rith-variant-figures.h"
#include "support/rith-test.h"

RITH_TEST (only_the_built_in_variants_are_measured)
{
  GListModel *variants = rith_variant_list_built_in ();
  g_autoptr (RithVariant) own =
      rith_variant_with_option (rith_variant_get_standard (), "flights", "true", NULL);
  RithVariantFigures figures;

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      ck_assert_msg (rith_variant_find_figures (variant, &figures), "Run rithmo measure for %s",
                     rith_variant_get_id (variant));
      ck_assert_double_gt (figures.moves, 1);
    }
  ck_assert (!rith_variant_find_figures (own, &figures));
}

RITH_TEST (the_standard_game_points_to_rematch_and_to_the_quick_game)
{
  g_autofree char *standard = rith_variant_describe_figures (rith_variant_get_standard ());
  g_autofree char *quick =
      rith_variant_describe_figures (rith_variant_find_built_in (RITH_QUICK_VARIANT));

  rith_assert_contains (standard, "Rematch");
  rith_assert_contains (standard, "Duel");
  ck_assert_ptr_null (strstr (quick, "Rematch"));
}
