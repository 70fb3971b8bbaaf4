#include "model/editor/rith-built-in-layouts.h"
#include "model/editor/rith-design-library.h"
#include "setup/rith-layout-check.h"
#include "support/rith-test-layouts.h"

static const struct
{
  const char *layout;
  const char *variant;
} sources[] = {
  { "standard", "standard" },
  { "back-ranks", "selenus" },
  { "advanced", "fulke-first" },
  { "advanced", "modern" },
};

RITH_TEST_EACH (a_built_in_layout_is_its_variants_own, sources)
{
  RithVariant *variant = rith_variant_find_built_in (sources[_i].variant);
  RithLayout *layout = rith_layout_find_built_in (sources[_i].layout);
  RithPosition start;

  rith_variant_lay_out (variant, layout, &start);
  ck_assert (rith_position_equal (&start, rith_variant_get_start (variant)));
  ck_assert_str_eq (rith_layout_get_built_in_id (layout), sources[_i].layout);
}

RITH_TEST (only_built_in_layouts_have_ids)
{
  g_autoptr (RithLayout) own = rith_layout_new ("Standard", standard_position (), FALSE);

  ck_assert_ptr_null (rith_layout_get_built_in_id (own));
  ck_assert_ptr_null (rith_layout_find_built_in ("Mine"));
}

RITH_TEST (the_teaching_layout_starts_quietly_in_the_standard_game)
{
  const RithPosition *position = rith_layout_get_position (rith_layout_find_built_in ("teaching"));
  g_autoptr (GArray) remarks =
      rith_layout_check (rith_variant_get_rules (rith_variant_get_standard ()), position);

  ck_assert_uint_eq (position->n_pieces, 16);
  ck_assert_msg (remarks->len == 0, "%s", g_array_index (remarks, RithRemark, 0).text);
}

#define HEADER "[Rithmomachia]\nname=Lesson\n"
#define POSITION "[Position]\n1=wC2 . . . . . . bC3\n"

static const char *const files[] = {
  HEADER POSITION,
  HEADER "kind=variant\n" POSITION,
  HEADER POSITION "[Game]\nmoves=a1-a2\n",
};

RITH_TEST_EACH (any_file_is_imported_with_its_starting_position, files)
{
  g_autoptr (RithDocument) document = rith_document_new_from_text (files[_i], -1, NULL);
  g_autoptr (RithDocument) imported = rith_library_import (document, NULL);
  g_autoptr (RithDraft) draft = rith_draft_new ();

  ck_assert (rith_library_contains (
      _i == 0 ? rith_library_get_layouts () : rith_library_get_variants (), imported));
  rith_draft_open (draft, imported);
  assert_pieces (rith_draft_get_position (draft), "a1:wC2 h1:bC3");
  ck_assert_str_eq (rith_document_get_name (imported), "Lesson");
}
