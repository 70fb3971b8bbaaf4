#include "fuzz/rith-fuzz.h"

#include <string.h>

#include "model/learn/rith-puzzle-set.h"
#include "model/rith-game.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-typed.h"
#include "support/rith-test-random.h"
#include "support/rith-test-trees.h"

/* A refusal is one of ours, and can be shown. */
static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (g_quark_to_string (error->domain), ==, g_quark_to_string (RITH_ERROR));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (error->message, -1), >, 0);
  g_assert_cmpint (g_utf8_strlen (error->message, -1), <, 500);
}

/* Space around a text is not kept. */
static void
check_same_text (const char *one, const char *other)
{
  g_autofree char *stripped = rith_typed_trim (g_strdup (one));

  g_assert_cmpstr (stripped, ==, other);
}

static void
check_same_move (const RithMove *one, const RithMove *other)
{
  g_autofree char *one_text = rith_move_to_string (one);
  g_autofree char *other_text = rith_move_to_string (other);

  g_assert_cmpstr (one_text, ==, other_text);
}

static void
check_same_game (RithGame *one, RithGame *other)
{
  g_assert_true (rith_rules_equal (rith_game_get_rules (one), rith_game_get_rules (other)));
  g_assert_true (rith_position_equal (rith_game_get_start (one), rith_game_get_start (other)));
  g_assert_true (
      rith_position_equal (rith_game_get_position (one), rith_game_get_position (other)));
  g_assert_cmpuint (rith_game_get_n_turns (one), ==, rith_game_get_n_turns (other));
  g_assert_cmpuint (rith_game_get_current (one), ==, rith_game_get_current (other));
  g_assert_cmpint (rith_game_get_ending (one), ==, rith_game_get_ending (other));
  g_assert_cmpint (rith_game_get_outcome (one)->result, ==, rith_game_get_outcome (other)->result);
  g_assert_cmpint (rith_game_get_outcome (one)->reason, ==, rith_game_get_outcome (other)->reason);
  check_same_text (rith_game_get_date (one), rith_game_get_date (other));

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      check_same_text (rith_game_get_player (one, side), rith_game_get_player (other, side));
      g_assert_cmpuint (rith_game_get_level (one, side), ==, rith_game_get_level (other, side));
    }
  rith_test_assert_same_tree (one, other);
}

static void
check_same_variant (RithVariant *one, RithVariant *other)
{
  g_assert_true (rith_rules_equal (rith_variant_get_rules (one), rith_variant_get_rules (other)));
  g_assert_true (
      rith_position_equal (rith_variant_get_start (one), rith_variant_get_start (other)));
}

static void
check_same_layout (RithLayout *one, RithLayout *other)
{
  g_assert_true (
      rith_position_equal (rith_layout_get_position (one), rith_layout_get_position (other)));
  g_assert_cmpint (rith_layout_get_sets_turn (one), ==, rith_layout_get_sets_turn (other));
}

/* Saving again neither loses nor moves a comment or an “x-” line. Rules without a name are
 * recognised if they are the standard ones, which adds a line. */
static void
check_same_file (const char *text, const char *again)
{
  g_autoptr (GString) first = g_string_new (text);
  g_autoptr (GString) second = g_string_new (again);

  g_string_replace (first, "\nvariant=standard\n", "\n", 0);
  g_string_replace (second, "\nvariant=standard\n", "\n", 0);
  g_assert_cmpstr (second->str, ==, first->str);
}

static void
check_same_lines (const char *text, RithDocument *loaded)
{
  g_autofree char *again = rith_document_to_text (loaded);

  check_same_file (text, again);
}

static void
check_saves_and_loads (RithDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rith_document_to_text (document);
  g_autoptr (RithDocument) loaded = rith_document_new_from_text (text, -1, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (document), ==, G_OBJECT_TYPE_NAME (loaded));
  check_same_text (rith_document_get_name (document), rith_document_get_name (loaded));
  check_same_text (rith_document_get_description (document),
                   rith_document_get_description (loaded));
  check_same_lines (text, loaded);
  if (RITH_IS_GAME (document))
    check_same_game (RITH_GAME (document), RITH_GAME (loaded));
  else if (RITH_IS_VARIANT (document))
    check_same_variant (RITH_VARIANT (document), RITH_VARIANT (loaded));
  else
    check_same_layout (RITH_LAYOUT (document), RITH_LAYOUT (loaded));
}

/* Opening a variant or a layout starts a game, which is then saved too. */
static void
check_opens (RithDocument *document)
{
  g_autoptr (RithGame) game = rith_game_new_from_document (document, rith_variant_get_standard ());

  check_saves_and_loads (document);
  if (!RITH_IS_GAME (document))
    check_saves_and_loads (RITH_DOCUMENT (game));
}

static void
check_set_saves_and_loads (RithPuzzleSet *set)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rith_puzzle_set_to_text (set);
  g_autoptr (RithPuzzleSet) loaded = rith_puzzle_set_new_from_text (text, strlen (text), &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  again = rith_puzzle_set_to_text (loaded);
  check_same_file (text, again);
}

static gboolean
fuzz_puzzles (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithPuzzleSet) set = rith_puzzle_set_new_from_text (data, length, &error);

  if (set == NULL)
    check_refusal (error);
  else if (!rith_puzzle_set_is_lesson (set))
    check_set_saves_and_loads (set);
  return set != NULL;
}

static gboolean
fuzz_game (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithDocument) document = rith_document_new_from_text (data, (gssize) length, &error);

  if (document == NULL)
    {
      check_refusal (error);
      return FALSE;
    }
  g_assert_no_error (error);
  check_opens (document);
  return TRUE;
}

/* A lesson is read both ways. */
gboolean
rith_fuzz_document (const char *data, gsize length)
{
  gboolean is_game = fuzz_game (data, length);

  return rith_text_has_puzzles (data, length) ? fuzz_puzzles (data, length) : is_game;
}

gboolean
rith_fuzz_position (const char *data, gsize length)
{
  g_autofree char *text = g_strndup (data, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (RithLayout) layout = rith_layout_new_from_position_text (text, &error);
  g_autoptr (RithLayout) pasted = NULL;
  g_autofree char *copied = NULL;

  if (layout == NULL)
    {
      check_refusal (error);
      return FALSE;
    }
  copied = rith_layout_to_position_text (layout);
  pasted = rith_layout_new_from_position_text (copied, &error);
  g_assert_no_error (error);
  check_same_layout (layout, pasted);
  check_opens (RITH_DOCUMENT (layout));
  return TRUE;
}

static RithGame *
choose_game (const char *choice, GRand *rand)
{
  g_autoptr (RithVariant) variant = NULL;
  RithPosition start;
  RithRules rules;

  if (rith_variant_find_built_in (choice) != NULL)
    return rith_game_new (rith_variant_find_built_in (choice), NULL);

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &start);
  variant = rith_variant_new (NULL, &rules, &start);
  return rith_game_new (variant, NULL);
}

static void
play_random_move (RithGame *game, GRand *rand)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notation = NULL;
  RithMove move;

  if (rith_game_is_over (game) || !rith_test_random_move (rand, rith_game_get_rules (game),
                                                          rith_game_get_position (game), &move))
    return;

  notation = rith_move_to_string (&move);
  rith_game_play_notation (game, notation, &error);
  g_assert_no_error (error);
  check_same_move (&move,
                   rith_turn_get_move (rith_game_get_turn (game, rith_game_get_current (game))));
}

/* A move that is refused changes nothing. */
static gboolean
try_move (RithGame *game, const char *notation)
{
  g_autoptr (GError) error = NULL;
  RithPosition before = *rith_game_get_position (game);

  if (rith_game_play_notation (game, notation, &error))
    return TRUE;
  check_refusal (error);
  g_assert_true (rith_position_equal (&before, rith_game_get_position (game)));
  return FALSE;
}

gboolean
rith_fuzz_moves (const char *data, gsize length)
{
  g_autofree char *text = g_strndup (data, length);
  g_auto (GStrv) lines = g_strsplit (text[0] != '\0' ? text : "\n", "\n", -1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (lines[0]));
  g_autoptr (RithGame) game = choose_game (lines[0], rand);
  gboolean accepted = FALSE;

  for (guint i = 1; lines[i] != NULL; i++)
    if (lines[i][0] == '\0')
      play_random_move (game, rand);
    else if (try_move (game, lines[i]))
      accepted = TRUE;

  if (rith_game_get_n_turns (game) > 0)
    check_saves_and_loads (RITH_DOCUMENT (game));
  return accepted;
}
