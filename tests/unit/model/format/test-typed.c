/* Files as they come out of mail programs and word processors. */

#include "support/rith-test.h"

#include "model/format/rith-movetext.h"
#include "support/rith-test-trees.h"

static RithGame *
load (const char *name)
{
  g_autofree char *path = g_strdup_printf ("typed/%s.rith", name);
  g_autofree char *text = rith_test_read_data (path);

  return rith_test_game_from_text (text);
}

/* Each is clean.rith, but for one change to what that is saved as. */
static const struct
{
  const char *name, *from, *to;
} samples[] = {
  { "en-dashes" },
  { "no-break-spaces" },
  { "with-status" },
  { "wrapped-by-mail" },
  { "zero-width-space" },
  { "judged-moves", "a11 g3-g6 a15-a12=36 g2-g5=9", "a11? g3-g6 a15-a12=36 g2-g5=9!" },
  { "title-on-top", "kind=game\n", "kind=game\nname=Club night, second game\n" },
};

RITH_TEST_EACH (a_sample_is_saved_as_the_clean_file_is, samples)
{
  g_autoptr (RithGame) clean = load ("clean");
  g_autoptr (RithGame) game = load (samples[_i].name);
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (clean));
  g_autoptr (GString) expected = g_string_new (text);

  if (samples[_i].from != NULL)
    ck_assert_uint_eq (g_string_replace (expected, samples[_i].from, samples[_i].to, 0), 1);
  rith_assert_takes (rith_document_to_text (RITH_DOCUMENT (game)), expected->str);
}

RITH_TEST (a_bare_list_of_moves_is_a_standard_game)
{
  g_autoptr (RithGame) clean = load ("clean");
  g_autoptr (RithGame) bare = load ("moves-alone");
  g_autoptr (RithGame) titled =
      rith_test_game_from_text ("Club night\n{Two\nlines} h3–h6\na14-a11");

  rith_test_assert_same_tree (bare, clean);
  ck_assert_ptr_eq (rith_game_get_variant (bare), rith_variant_get_standard ());
  ck_assert_str_eq (rith_document_get_name (RITH_DOCUMENT (titled)), "Club night");
  rith_assert_takes (rith_movetext_write (titled), "{Two lines} h3-h6 a14-a11");
}

RITH_TEST (a_variant_can_be_given_by_its_english_title)
{
  g_autoptr (RithGame) clean = load ("clean");
  g_autoptr (RithGame) game = load ("variant-by-its-title");
  g_autoptr (RithGame) fulke =
      rith_test_game_from_text ("[Rules]\nvariant=after Fulke (1563) – third kind\n[Game]");
  RithRules rules = rith_test_rules ("variant=as-written quiet-limit=80");

  rith_test_assert_same_tree (game, clean);
  ck_assert (rith_rules_equal (rith_game_get_rules (game), &rules));
  ck_assert_str_eq (rith_variant_get_id (rith_game_get_variant (fulke)), "fulke-third");
  ck_assert_ptr_null (rith_variant_find_built_in ("After Fulke"));
}

RITH_TEST (a_move_list_can_be_wrapped_at_any_space)
{
  static const char moves[] = "{Is 4 + 8 = 12? white=Ada #1 [Game] \\} here} h3-h6 a14-a11 "
                              "{[%cal Ga6a9] [%clk 0:04:58]} g3-g6 (c4-c5 {x-y=z}) a15-a12=36 "
                              "g2-g5=9! * (f13-f12)";
  g_autofree char *wrapped = g_strdelimit (g_strdup (moves), " ", '\n');
  g_autofree char *text = g_strconcat ("[Game]\nmoves=", wrapped, "\ncurrent=2", NULL);
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  rith_assert_takes (rith_movetext_write (game), moves);
  ck_assert_uint_eq (rith_game_get_current (game), 2);
}

static const char *const titles[] = { "4 + 8 = 12, an ambush", "After h3-h6 a14-a11", "C:\\Games",
                                      "Año\u00a01 – 👩\u200d🔬" };

RITH_TEST_EACH (a_title_is_taken_as_it_stands, titles)
{
  g_autofree char *text = g_strconcat ("\ufeff", titles[_i], "\nMore prose.\n\n[Game]", NULL);
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  ck_assert_str_eq (rith_document_get_name (RITH_DOCUMENT (game)), titles[_i]);
}
