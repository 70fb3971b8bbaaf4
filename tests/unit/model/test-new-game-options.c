#include "support/rith-test.h"

#include "model/editor/rith-built-in-layouts.h"
#include "model/rith-new-game-options.h"
#include "model/storage/rith-folders.h"

/* Each call is a fresh start on the same settings and libraries. */
static RithNewGameOptions *
open_choices (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  return rith_new_game_options_new (settings, rith_library_get_variants (),
                                    rith_library_get_layouts ());
}

static void
set_edges (RithNewGameOptions *choices, gboolean edges)
{
  RithRules rules = *rith_variant_get_rules (rith_new_game_options_get_variant (choices));

  rules.siege_edges = edges;
  rith_new_game_options_set_rules (choices, &rules);
}

static void
assert_chosen (RithNewGameOptions *choices, const char *title)
{
  g_autoptr (RithNewGameOptions) again = open_choices ();

  ck_assert_str_eq (rith_variant_get_title (rith_new_game_options_get_variant (choices)), title);
  ck_assert_str_eq (rith_variant_get_title (rith_new_game_options_get_variant (again)), title);
}

RITH_TEST (a_change_makes_a_custom_variant_and_changing_back_ends_it)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  guint offered = g_list_model_get_n_items (rith_new_game_options_get_variants (choices));

  rith_new_game_options_set_variant (choices, rith_variant_find_built_in ("captives"));
  set_edges (choices, TRUE);
  assert_chosen (choices, "Custom Rules");
  ck_assert (rith_variant_get_rules (rith_new_game_options_get_variant (choices))->siege_edges);
  ck_assert_uint_eq (g_list_model_get_n_items (rith_new_game_options_get_variants (choices)),
                     offered + 1);

  set_edges (choices, FALSE);
  assert_chosen (choices, "Captives");
  ck_assert_uint_eq (g_list_model_get_n_items (rith_new_game_options_get_variants (choices)),
                     offered);
}

RITH_TEST (an_own_variant_may_be_named_like_an_id_and_may_go)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (RithVariant) own =
      rith_variant_with_option (rith_variant_get_standard (), "flights", "true", NULL);

  rith_document_set_name (RITH_DOCUMENT (own), "modern");
  ck_assert (rith_library_add (rith_library_get_variants (), RITH_DOCUMENT (own), NULL));
  rith_new_game_options_set_variant (choices, own);
  assert_chosen (choices, "modern");

  ck_assert (rith_library_remove (rith_library_get_variants (), RITH_DOCUMENT (own), NULL));
  assert_chosen (choices, "Standard");
}

RITH_TEST (settings_that_make_no_sense_give_the_standard_game)
{
  static const char *const keys[] = { "custom-rules", "layout", "victory" };
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (RithVariant) played = NULL;

  g_settings_set_string (settings, "variant", "custom");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_set_string (settings, keys[i], "own:[nonsense");
  played = rith_new_game_options_dup_played_variant (choices);
  ck_assert_ptr_eq (played, rith_variant_get_standard ());
  ck_assert_ptr_null (rith_new_game_options_get_layout (choices));
}

RITH_TEST (a_new_game_has_the_chosen_victory_and_players)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (RithGame) game = NULL;

  g_settings_set_string (settings, "victory", "bonis");
  g_settings_set_string (settings, "white-name", " Ada ");
  g_settings_set_string (settings, "black-name", "Boethius");
  g_settings_set_uint (settings, "black-level", 3);
  game = rith_new_game_options_new_game (choices, NULL, NULL);

  ck_assert_uint_eq (rith_game_get_rules (game)->victories, 1U << RITH_REASON_BONIS);
  ck_assert_str_eq (rith_variant_get_title (rith_game_get_variant (game)), "Standard, De bonis");
  ck_assert_str_eq (rith_game_get_player (game, RITH_WHITE), "Ada");
  ck_assert_str_eq (rith_game_get_player (game, RITH_BLACK), "");
  ck_assert_uint_eq (rith_game_get_level (game, RITH_BLACK), 3);
}

RITH_TEST (adopting_a_variant_drops_the_last_layout_and_victory)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (RithVariant) played = NULL;

  g_settings_set_string (settings, "victory", "bonis");
  rith_new_game_options_set_layout (choices, rith_layout_find_built_in ("teaching"));
  ck_assert_ptr_eq (rith_new_game_options_get_layout (choices),
                    rith_layout_find_built_in ("teaching"));

  rith_new_game_options_adopt_variant (choices, rith_variant_find_built_in ("selenus"));
  played = rith_new_game_options_dup_played_variant (choices);
  ck_assert_ptr_eq (played, rith_variant_find_built_in ("selenus"));
  ck_assert_ptr_null (rith_new_game_options_get_layout (choices));
}

RITH_TEST (custom_rules_are_kept_when_another_variant_is_changed)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  GListModel *own = G_LIST_MODEL (rith_library_get_variants ());
  g_autoptr (RithVariant) kept = NULL;
  RithRules rules;

  set_edges (choices, TRUE);
  rules = *rith_variant_get_rules (rith_new_game_options_get_variant (choices));
  rules.quiet_limit++;
  rith_new_game_options_set_rules (choices, &rules);
  ck_assert_uint_eq (g_list_model_get_n_items (own), 0);

  rith_new_game_options_set_variant (choices, rith_variant_find_built_in ("captives"));
  set_edges (choices, TRUE);
  assert_chosen (choices, "Custom Rules");
  kept = g_list_model_get_item (own, 0);
  ck_assert_str_eq (rith_variant_get_title (kept), "Earlier Custom Rules");
  ck_assert (rith_rules_equal (rith_variant_get_rules (kept), &rules));
}

RITH_TEST (custom_rules_that_cannot_be_kept_are_not_replaced)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (GFile) folder = rith_folder_for ("variants");
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autoptr (RithVariant) custom = NULL;

  ck_assert (rith_folder_ensure (parent, NULL));
  ck_assert (g_file_set_contents (g_file_peek_path (folder), "in the way", -1, NULL));
  set_edges (choices, TRUE);
  custom = g_object_ref (rith_new_game_options_get_custom (choices));
  rith_new_game_options_set_variant (choices, rith_variant_find_built_in ("captives"));
  set_edges (choices, TRUE);
  assert_chosen (choices, "Captives");
  ck_assert_ptr_eq (rith_new_game_options_get_custom (choices), custom);
}

RITH_TEST (a_choice_follows_a_renaming)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  RithVariant *standard = rith_variant_get_standard ();
  const RithPosition *start = rith_variant_get_start (standard);
  g_autoptr (RithLayout) layout = rith_layout_new ("Old", start, TRUE);
  g_autoptr (RithVariant) variant =
      rith_variant_new ("Old", rith_variant_get_rules (standard), start);

  ck_assert (rith_library_add (rith_library_get_layouts (), RITH_DOCUMENT (layout), NULL));
  ck_assert (rith_library_add (rith_library_get_variants (), RITH_DOCUMENT (variant), NULL));
  rith_new_game_options_set_layout (choices, layout);
  rith_new_game_options_set_variant (choices, variant);

  ck_assert (rith_library_rename (rith_library_get_layouts (), RITH_DOCUMENT (layout), "New",
                                  RITH_IF_CHANGED_FAIL, NULL));
  ck_assert_ptr_eq (rith_new_game_options_get_layout (choices), layout);
  assert_chosen (choices, "Old");
  ck_assert (rith_library_rename (rith_library_get_variants (), RITH_DOCUMENT (variant), "Newer",
                                  RITH_IF_CHANGED_FAIL, NULL));
  assert_chosen (choices, "Newer");
}

RITH_TEST (deleted_custom_rules_are_in_the_trash)
{
  g_autoptr (RithNewGameOptions) choices = open_choices ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "Trash", "files",
                                                      "custom-rules.rith", NULL);
  g_autoptr (RithGame) trashed = NULL;

  set_edges (choices, TRUE);
  ck_assert (rith_new_game_options_trash_custom (choices, NULL));
  assert_chosen (choices, "Standard");
  trashed = rith_game_load (file, NULL);
  ck_assert (rith_game_get_rules (trashed)->siege_edges);
}
