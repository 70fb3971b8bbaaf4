#include "model/editor/rith-built-in-layouts.h"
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
  rith_draft_mark_saved (draft, saved);
  ck_assert (!rith_draft_has_unsaved_edits (draft));

  rith_draft_undo (draft);
  ck_assert (rith_draft_has_unsaved_edits (draft));
  ck_assert_ptr_eq (rith_draft_get_origin (draft), saved);
}

RITH_TEST (opening_a_layout_can_be_undone)
{
  g_autoptr (RithDraft) draft = begin ("selenus");

  edit (draft, "a1:wC2");
  rith_draft_open (draft, rith_layout_find_built_in ("teaching"));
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

static const char *const unfinished[] = { "", "a1:wC2", "a1:wC2 b9:wT16* hand:wC4 h16:bC3" };

RITH_TEST_EACH (edits_that_are_left_behind_come_back, unfinished)
{
  g_autoptr (RithDraft) draft = begin ("selenus");
  g_autoptr (RithDraft) later = begin ("standard");
  g_autoptr (RithDraftAutosave) autosave = rith_draft_autosave_new (draft);

  rith_draft_open (draft, rith_layout_find_built_in ("teaching"));
  edit (draft, unfinished[_i]);
  ck_assert (!rith_draft_was_left_behind ());
  g_clear_object (&autosave);
  ck_assert (rith_draft_was_left_behind ());

  autosave = rith_draft_autosave_new (later);
  ck_assert (
      rith_position_equal (rith_draft_get_position (later), rith_draft_get_position (draft)));
  ck_assert_ptr_eq (rith_draft_get_variant (later), rith_draft_get_variant (draft));
  ck_assert_ptr_eq (rith_draft_get_origin (later), rith_draft_get_origin (draft));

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
