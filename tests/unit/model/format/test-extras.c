/* Saving keeps the comments, and the “x-” keys and groups, of a file. */

#include "support/rith-test.h"

#define RANK "1=wC2 . . . . . . bC3\n"

static void
check_saved_with (gpointer document, const char *part)
{
  g_autofree char *text = rith_document_to_text (document);

  rith_assert_contains (text, part);
}

RITH_TEST (each_line_keeps_its_place)
{
  static const char text[] =
      "# On top\n"
      "[Rithmomachia]\nversion=2\nkind=layout\nX-Author = Ada – \\q\n\n"
      "# Before a group\n"
      "[Position]\n# Before a key\n#\n" RANK "# Before my own\nx-a=1\nx-a=2\n\n"
      "# Before my group\n[X-Notes]\nfree text\n# Within\nmoves={\n\n"
      "[x-more]\n# At the end\n";
  g_autoptr (RithDocument) document = rith_test_document (text);

  rith_assert_takes (rith_document_to_text (document), text);
}

RITH_TEST (a_line_outlives_its_key_or_group)
{
  g_autoptr (RithDocument) document = rith_test_document (
      "[X-First]\na=1\n[Position]\n" RANK "# Empty\n2=. . . . . . . .\n[Status]\nx-seen=yes\n");

  rith_assert_takes (rith_document_to_text (document),
                     "[Rithmomachia]\nversion=2\nkind=layout\nx-seen=yes\n\n"
                     "[Position]\n# Empty\n" RANK "\n[X-First]\na=1\n");
}

RITH_TEST (prose_that_is_not_the_name_becomes_comments)
{
  g_autoptr (RithDocument) unnamed = rith_test_document ("Club night\nSent by Ada\n[Game]");
  g_autoptr (RithDocument) named =
      rith_test_document ("Dear Bo,\nhere it is.\n[Rithmomachia]\nname=Mine");

  check_saved_with (unnamed,
                    "# Sent by Ada\n[Rithmomachia]\nversion=2\nkind=game\nname=Club night");
  check_saved_with (named, "# Dear Bo,\n# here it is.\n[Rithmomachia]\n");
  ck_assert_str_eq (rith_document_get_name (named), "Mine");
}

RITH_TEST (rules_cut_from_a_game_keep_their_name)
{
  g_autoptr (RithDocument) variant = rith_test_document ("[Rules]\nx-variant-name=Mine");

  ck_assert_str_eq (rith_document_get_name (variant), "Mine");
}

RITH_TEST (a_game_keeps_those_of_what_it_is_made_from)
{
  g_autoptr (RithGame) game = rith_test_game_from_text ("[Position]\n# A duel\n" RANK);
  g_autoptr (RithGame) played_on = rith_game_play_on (game);

  check_saved_with (game, "# A duel\n" RANK);
  check_saved_with (played_on, "# A duel\n" RANK);
}

RITH_TEST (a_lesson_stays_a_lesson_when_it_is_played_and_renamed)
{
  g_autofree char *path = rith_test_data_path ("../../data/learn/lessons/01-circle.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (RithGame) game = rith_game_load (file, NULL);
  g_autofree char *text = rith_test_read_data ("../../data/learn/lessons/01-circle.rith");

  rith_test_play (game, "d7-d8");
  rith_document_set_name (RITH_DOCUMENT (game), "Mine");
  check_saved_with (game, strstr (text, "[X-Lesson]"));
}
