/* The worked examples and the counts of move sequences in tests/data. */

#include "support/rith-test.h"

#include "rules/rith-error.h"
#include "rules/rith-perft.h"

#define EXPECT "X-Expect"

/* Longer counts take a sanitizer too long; the tests of rithmo make them. */
#define MOST_SEQUENCES 400000

static GStrv
list_examples (void)
{
  g_autofree char *path = rith_test_data_path ("examples");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

static guint
count_examples (void)
{
  g_auto (GStrv) names = list_examples ();

  return g_strv_length (names);
}

static char *
list_white_prisoners (const RithPosition *position)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, position->prisoners[RITH_WHITE], ids);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? ";" : "", position->pieces[ids[i]].value);
  return g_string_free (text, FALSE);
}

static void
check_key (const char *name, GKeyFile *example, const char *key, const char *found)
{
  g_autofree char *expected = g_key_file_get_value (example, EXPECT, key, NULL);

  ck_assert_msg (g_strcmp0 (found, expected) == 0, "%s: %s is %s, not %s", name, key, found,
                 expected);
}

static void
check_outcome (const char *name, GKeyFile *example, const char *text)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  const RithOutcome *outcome = rith_game_get_outcome (game);
  g_autofree char *prisoners = list_white_prisoners (rith_game_get_position (game));

  check_key (name, example, "white-prisoners", prisoners);
  check_key (name, example, "result", rith_result_key (outcome->result));
  check_key (name, example, "reason",
             rith_game_is_over (game) ? rith_reason_key (outcome->reason) : NULL);
}

static void
check_last_move_is_illegal (const char *name, GKeyFile *example, const char *text)
{
  g_autofree char *line = g_key_file_get_value (example, "Game", "moves", NULL);
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);
  g_autofree char *place = g_strdup_printf ("move %u,", g_strv_length (moves));
  g_autoptr (GError) error = NULL;

  ck_assert_msg (rith_document_new_from_text (text, -1, &error) == NULL, "%s loads", name);
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_ILLEGAL));
  rith_assert_contains (error->message, place);
}

RITH_TEST_LOOP (an_example_comes_out_as_it_says, count_examples ())
{
  g_auto (GStrv) names = list_examples ();
  g_autofree char *name = g_build_filename ("examples", names[_i], NULL);
  g_autofree char *text = rith_test_read_data (name);
  g_autoptr (GKeyFile) example = g_key_file_new ();

  ck_assert (g_key_file_load_from_data (example, text, -1, G_KEY_FILE_NONE, NULL));
  if (g_key_file_has_key (example, EXPECT, "illegal-last-move", NULL))
    check_last_move_is_illegal (name, example, text);
  else
    check_outcome (name, example, text);
}

static void
check_move_sequences (RithVariant *variant)
{
  g_autoptr (RithGame) game = rith_game_new (variant, NULL);
  g_autofree char *table = rith_test_read_data ("perft.txt");
  g_autofree char *key = g_strdup_printf ("\n%s ", rith_variant_get_id (variant));
  char *rest = strstr (table, key);
  guint depth = 1;

  ck_assert_ptr_nonnull (rest);
  for (rest += strlen (key); *rest != '\n'; depth++)
    {
      guint64 expected = g_ascii_strtoull (rest, &rest, 10);

      if (expected > MOST_SEQUENCES)
        break;
      ck_assert_uint_eq (
          rith_perft (rith_game_get_rules (game), rith_game_get_position (game), depth), expected);
    }
  ck_assert_uint_gt (depth, 3);
}

/* Not a loop of cases: those are counted before main(), when the variants may not be there yet. */
RITH_TEST (each_variant_has_the_known_move_sequences)
{
  GListModel *variants = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      check_move_sequences (variant);
    }
}

RITH_TEST (a_victory_ends_a_sequence_and_a_draw_does_not)
{
  RithRules winning = rith_test_rules ("victories=corpore target-pieces=1");
  RithRules drawing = rith_test_rules ("victories=none quiet-limit=1");
  RithPosition position = rith_test_position ("a1:wC2 a2:bT9 h16:bC3");

  ck_assert_uint_eq (rith_perft (&winning, &position, 0), 1);
  ck_assert_uint_eq (rith_perft (&winning, &position, 1), 2);
  ck_assert_uint_eq (rith_perft (&winning, &position, 2), 4);
  ck_assert_uint_eq (rith_perft (&drawing, &position, 2), 6);
}
