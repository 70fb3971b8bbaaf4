#include "model/editor/rith-built-in-layouts.h"
#include "model/editor/rith-design-library.h"
#include "model/editor/rith-draft-autosave.h"
#include "model/storage/rith-folders.h"
#include "support/rith-test-layouts.h"

static RithDraft *
begin (const char *variant)
{
  RithDraft *draft = rith_draft_new ();

  rith_draft_begin (draft, rith_variant_find_built_in (variant), standard_position ());
  return draft;
}

static void
edit (RithDraft *draft, const char *pieces)
{
  RithPosition position = position_of (pieces);

  rith_draft_set_position (draft, &position);
}

static const char *
name_of (RithDraft *draft)
{
  return rith_document_get_name (RITH_DOCUMENT (rith_draft_get_variant (draft)));
}

static void
change_rules (RithDraft *draft)
{
  RithRules rules = *rith_draft_get_rules (draft);

  rules.target_value[RITH_WHITE] = 77;
  rith_draft_set_rules (draft, &rules);
}

RITH_TEST (undoes_and_redoes)
{
  g_autoptr (RithDraft) draft = begin ("standard");

  edit (draft, "a1:wC2");
  edit (draft, "a1:wC2");
  edit (draft, "a1:wC2 h16:bC3");
  ck_assert (rith_draft_get_can_play (draft));

  rith_draft_undo (draft);
  assert_pieces (rith_draft_get_position (draft), "a1:wC2");
  ck_assert (!rith_draft_get_can_play (draft));
  rith_draft_undo (draft);
  ck_assert (!rith_draft_get_can_undo (draft));
  ck_assert (!rith_draft_has_unsaved_edits (draft));

  rith_draft_redo (draft);
  ck_assert (rith_draft_has_unsaved_edits (draft));
  edit (draft, "b1:wC2");
  ck_assert (!rith_draft_get_can_redo (draft));
}

RITH_TEST (forgets_only_the_oldest_edits)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  guint undone = 0;

  for (guint i = 0; i < RITH_DRAFT_MAX_UNDO + 5; i++)
    {
      g_autofree char *pieces = g_strdup_printf ("a1:wC%u", i % RITH_MAX_VALUE + 1);

      edit (draft, pieces);
    }
  for (; rith_draft_get_can_undo (draft); undone++)
    rith_draft_undo (draft);
  ck_assert_uint_eq (undone, RITH_DRAFT_MAX_UNDO);
  assert_pieces (rith_draft_get_position (draft), "a1:wC5");
}

RITH_TEST (edits_are_unsaved_against_what_was_last_saved)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  g_autoptr (RithLayout) saved = NULL;

  edit (draft, "a1:wC2");
  saved = rith_draft_to_layout (draft, "Mine");
  rith_draft_mark_saved (draft, RITH_DOCUMENT (saved));
  ck_assert (!rith_draft_has_unsaved_edits (draft));

  rith_draft_undo (draft);
  ck_assert (rith_draft_has_unsaved_edits (draft));
  ck_assert_ptr_eq (rith_draft_get_origin (draft), saved);
}

RITH_TEST (opening_a_layout_can_be_undone)
{
  g_autoptr (RithDraft) draft = begin ("selenus");

  edit (draft, "a1:wC2");
  rith_draft_open (draft, RITH_DOCUMENT (rith_layout_find_built_in ("teaching")));
  ck_assert_int_eq (rith_draft_get_position (draft)->turn, RITH_BLACK);
  ck_assert (!rith_draft_has_unsaved_edits (draft));

  rith_draft_undo (draft);
  assert_pieces (rith_draft_get_position (draft), "a1:wC2");
  ck_assert (rith_draft_has_unsaved_edits (draft));
}

RITH_TEST (the_armies_follow_generating_and_undoing)
{
  static const guint bases[] = { 15, 1, 9, 4 };
  g_autoptr (RithDraft) draft = begin ("standard");

  ck_assert (rith_draft_generate (draft, RITH_WHITE, bases, NULL));
  ck_assert_uint_eq (rith_position_piece_at (rith_draft_get_position (draft), 0)->value, 961);
  ck_assert_uint_eq (rith_draft_get_armies (draft)->of[RITH_WHITE].bases[0], 15);
  rith_draft_undo (draft);
  ck_assert_uint_eq (rith_draft_get_armies (draft)->of[RITH_WHITE].bases[0], 2);

  edit (draft, "a1:bC3");
  ck_assert (!rith_draft_generate (draft, RITH_WHITE, bases, NULL));
  ck_assert_uint_eq (rith_draft_get_armies (draft)->of[RITH_WHITE].bases[0], 2);
}

RITH_TEST (rules_are_an_edit_and_a_typed_name_is_one_more)
{
  g_autoptr (RithDraft) draft = begin ("standard");

  change_rules (draft);
  ck_assert (rith_draft_has_unsaved_edits (draft));
  ck_assert_ptr_null (rith_draft_find_base (draft));
  rith_draft_set_name (draft, "M");
  rith_draft_set_name (draft, " Mine ");
  ck_assert_str_eq (name_of (draft), "Mine");

  rith_draft_undo (draft);
  ck_assert_str_eq (name_of (draft), "");
  ck_assert_uint_eq (rith_draft_get_rules (draft)->target_value[RITH_WHITE], 77);
  rith_draft_undo (draft);
  ck_assert_ptr_eq (rith_draft_find_base (draft), rith_variant_get_standard ());
  ck_assert (!rith_draft_get_can_undo (draft));
}

RITH_TEST (a_game_gets_what_is_shown)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  g_autoptr (RithVariant) plain = NULL;
  g_autoptr (RithVariant) own = NULL;
  g_autoptr (RithLayout) layout = NULL;

  edit (draft, "a1:wC2 h16:bC3");
  layout = rith_draft_prepare_game (draft, &plain);
  ck_assert_ptr_eq (plain, rith_variant_get_standard ());
  assert_pieces (rith_layout_get_position (layout), "a1:wC2 h16:bC3");

  change_rules (draft);
  ck_assert_ptr_null (rith_draft_prepare_game (draft, &own));
  ck_assert_uint_eq (rith_variant_get_rules (own)->target_value[RITH_WHITE], 77);
  assert_pieces (rith_variant_get_start (own), "a1:wC2 h16:bC3");
}

RITH_TEST (a_replacement_keeps_the_name_and_can_be_undone)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  RithPosition start = position_of ("a1:wC2");
  g_autoptr (RithVariant) other = rith_variant_new (NULL, rith_draft_get_rules (draft), &start);

  rith_draft_set_name (draft, "Mine");
  rith_draft_replace (draft, other, FALSE);
  assert_pieces (rith_draft_get_position (draft), "a1:wC2");
  ck_assert_str_eq (name_of (draft), "Mine");
  rith_draft_undo (draft);
  ck_assert (rith_position_equal (rith_draft_get_position (draft), standard_position ()));
}

RITH_TEST (a_symmetrical_edit_is_undone_as_one)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  RithPosition position = position_of ("a1:wC2");

  edit (draft, "");
  rith_draft_set_symmetrical (draft, TRUE);
  ck_assert (rith_draft_edit (draft, &position, NULL));
  assert_pieces (rith_draft_get_position (draft), "a1:wC2 h16:bC3");
  rith_draft_undo (draft);
  assert_pieces (rith_draft_get_position (draft), "");
}

#define NOTED "[Rithmomachia]\nname=Noted\ndescription=For Monday\n"
#define NOTED_POSITION "# Keep this\n[Position]\n1=wC2 . . . . . . bC3\n"

static const char *const noted[] = { NOTED NOTED_POSITION, NOTED "kind=variant\n" NOTED_POSITION };

RITH_TEST_EACH (what_is_saved_again_keeps_its_description_and_comments, noted)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  g_autoptr (RithDocument) file = rith_document_new_from_text (noted[_i], -1, NULL);
  g_autoptr (RithDocument) old = rith_library_import (file, NULL);
  g_autoptr (RithDocument) saved = NULL;
  g_autofree char *text = NULL;

  rith_draft_open (draft, old);
  edit (draft, "b2:wT6 h1:bC3");
  saved = RITH_IS_LAYOUT (old) ? RITH_DOCUMENT (rith_draft_to_layout (draft, "Noted"))
                               : RITH_DOCUMENT (rith_draft_to_variant (draft));
  ck_assert (rith_draft_store (draft, saved, old, NULL));
  ck_assert (!rith_draft_has_unsaved_edits (draft));
  text = rith_document_to_text (rith_library_find (rith_library_for (old), "Noted"));
  ck_assert_ptr_nonnull (strstr (text, "# Keep this"));
  ck_assert_ptr_nonnull (strstr (text, "For Monday"));
  ck_assert_ptr_nonnull (strstr (text, "wT6"));
}

RITH_TEST (a_layout_neither_saves_nor_loses_the_rules)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  g_autoptr (RithDocument) layout = RITH_DOCUMENT (rith_draft_to_layout (draft, "Mine"));

  change_rules (draft);
  ck_assert (rith_draft_store (draft, layout, NULL, NULL));
  ck_assert (rith_draft_would_lose_edits (draft, NULL));
  ck_assert (!rith_draft_would_lose_edits (draft, layout));
  rith_draft_open (draft, RITH_DOCUMENT (rith_layout_find_built_in ("teaching")));
  ck_assert_uint_eq (rith_draft_get_rules (draft)->target_value[RITH_WHITE], 77);
}

static const char *const unfinished[] = { "", "a1:wC2", "a1:wC2 b9:wT16* hand:wC4 h16:bC3" };

RITH_TEST_EACH (edits_that_are_left_behind_come_back, unfinished)
{
  g_autoptr (RithDraft) draft = begin ("selenus");
  g_autoptr (RithDraft) later = begin ("standard");
  g_autoptr (RithDraftAutosave) autosave = rith_draft_autosave_new (draft);

  rith_draft_open (draft, RITH_DOCUMENT (rith_layout_find_built_in ("teaching")));
  edit (draft, unfinished[_i]);
  rith_draft_set_name (draft, "Mine");
  ck_assert (!rith_draft_was_left_behind ());
  g_clear_object (&autosave);
  ck_assert (rith_draft_was_left_behind ());

  autosave = rith_draft_autosave_new (later);
  ck_assert (
      rith_position_equal (rith_draft_get_position (later), rith_draft_get_position (draft)));
  ck_assert_ptr_eq (rith_draft_find_base (later), rith_draft_find_base (draft));
  ck_assert_str_eq (name_of (later), "Mine");

  rith_draft_undo (later);
  g_clear_object (&autosave);
  ck_assert (!rith_draft_was_left_behind ());
}

RITH_TEST (each_draft_has_a_file_of_its_own)
{
  g_autoptr (RithDraft) first = begin ("standard");
  g_autoptr (RithDraft) second = begin ("standard");
  g_autoptr (RithDraft) later = begin ("standard");
  g_autoptr (RithDraftAutosave) first_autosave = rith_draft_autosave_new (first);
  g_autoptr (RithDraftAutosave) second_autosave = NULL;

  edit (first, "a1:wC2");
  second_autosave = rith_draft_autosave_new (second);
  ck_assert (!rith_draft_has_unsaved_edits (second));
  edit (second, "b1:wC4");
  rith_draft_autosave_discard (second_autosave);

  g_clear_object (&first_autosave);
  first_autosave = rith_draft_autosave_new (later);
  assert_pieces (rith_draft_get_position (later), "a1:wC2");
}

RITH_TEST (an_autosave_that_fails_says_so_and_tries_again)
{
  g_autoptr (RithDraft) draft = begin ("standard");
  g_autoptr (RithDraftAutosave) autosave = rith_draft_autosave_new (draft);
  g_autoptr (GFile) folder = rith_folder_for ("drafts");
  g_autoptr (GFile) parent = g_file_get_parent (folder);

  ck_assert (rith_folder_ensure (parent, NULL));
  ck_assert (g_file_set_contents (g_file_peek_path (folder), "in the way", -1, NULL));
  edit (draft, "a1:wC2");
  ck_assert (!rith_draft_autosave_flush (autosave));
  ck_assert (g_file_delete (folder, NULL, NULL));
  ck_assert (rith_draft_autosave_flush (autosave));
  g_clear_object (&autosave);
  ck_assert (rith_draft_was_left_behind ());
}
