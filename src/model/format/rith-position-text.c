#include "model/format/rith-position-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-key-file.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"

static const char *const hand_keys[RITH_N_SIDES] = { "white-hand", "black-hand" };

/* A rank's key is its number, which is the name of any of its squares less the file. */
static const char *
rank_key (int rank)
{
  return rith_square_name (rith_square_at (0, rank)) + 1;
}

static gboolean
read_piece (
    const char *text, RithSide side, RithSquare square, RithPosition *position, GError **error)
{
  RithPiece piece;

  return rith_piece_parse (text, side, &piece, error) &&
         rith_position_add (position, &piece, square, error);
}

static gboolean
read_cell (const char *text, RithSquare square, RithPosition *position, GError **error)
{
  char colour = g_ascii_tolower (text[0]);

  if (g_str_equal (text, ".") || g_str_equal (text, "-"))
    return TRUE;
  if (colour != 'w' && colour != 'b')
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("A cell is “.”, or “w” or “b” and a piece, like wC9"));
  return read_piece (text + 1, colour == 'w' ? RITH_WHITE : RITH_BLACK, square, position, error);
}

static gboolean
read_rank (GKeyFile *file, int rank, RithPosition *position, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_POSITION, rank_key (rank));
  g_auto (RithItems) cells = rith_items (text);
  int count = 0;

  if (text == NULL)
    return TRUE;
  if (rank >= position->size.ranks)
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("[Position] has a rank %d, but the board ends at rank %d"), rank + 1,
                      position->size.ranks);

  for (; rith_items_next (&cells); count++)
    {
      RithSquare square = rith_size_square_at (position->size, count, rank);

      if (square != RITH_NO_SQUARE && !read_cell (cells.item, square, position, error))
        {
          g_autofree char *excerpt = rith_excerpt (cells.item);

          /* Translators: the place of a mistake; a sentence that says what is wrong follows. */
          g_prefix_error (error, _ ("[Position] rank %d, cell %d (%s), “%s”: "), rank + 1,
                          count + 1, rith_square_name (square), excerpt);
          return FALSE;
        }
    }

  return count == position->size.files ||
         rith_fail (error, RITH_ERROR_INVALID,
                    g_dngettext (GETTEXT_PACKAGE, "[Position] rank %d has %d cell, and needs %d",
                                 "[Position] rank %d has %d cells, and needs %d", (gulong) count),
                    rank + 1, count, position->size.files);
}

static gboolean
read_hand (GKeyFile *file, RithSide side, RithPosition *position, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_POSITION, hand_keys[side]);
  g_auto (RithItems) pieces = rith_items (text != NULL ? text : "");

  while (rith_items_next (&pieces))
    if (!read_piece (pieces.item, side, RITH_NO_SQUARE, position, error))
      {
        g_autofree char *excerpt = rith_excerpt (pieces.item);

        g_prefix_error (error, _ ("[Position] %s, “%s”: "), hand_keys[side], excerpt);
        return FALSE;
      }
  return TRUE;
}

static gboolean
read_extent (GKeyFile *file, const char *key, int least, guint8 *extent, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_POSITION, key);
  int number = *extent;

  if (text != NULL && !rith_number_parse (text, least, *extent, &number, error))
    return rith_key_file_blame (error, RITH_GROUP_POSITION, key);
  *extent = (guint8) number;
  return TRUE;
}

RithLayout *
rith_read_layout (GKeyFile *file, GError **error)
{
  const char *const sides[] = { rith_side_key (RITH_WHITE), rith_side_key (RITH_BLACK), NULL };
  RithPosition position;
  RithSize size = RITH_SIZE_FULL;
  int turn = -1;

  if (!read_extent (file, "files", RITH_MIN_FILES, &size.files, error) ||
      !read_extent (file, "ranks", RITH_MIN_RANKS, &size.ranks, error))
    return NULL;

  rith_position_init_sized (&position, size);
  for (int rank = 0; rank < RITH_N_RANKS; rank++)
    if (!read_rank (file, rank, &position, error))
      return NULL;
  if (!read_hand (file, RITH_WHITE, &position, error) ||
      !read_hand (file, RITH_BLACK, &position, error) ||
      !rith_key_file_get_word (file, RITH_GROUP_POSITION, "turn", sides, &turn, error))
    return NULL;

  position.turn = turn == RITH_BLACK ? RITH_BLACK : RITH_WHITE;
  return rith_layout_new (NULL, &position, turn >= 0);
}

static void
write_rank (GKeyFile *file, const RithPosition *position, int rank)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  gboolean is_empty = TRUE;

  for (int column = 0; column < position->size.files; column++)
    {
      const RithPiece *piece = rith_position_piece_at (position, rith_square_at (column, rank));
      g_autofree char *text = piece != NULL ? rith_piece_to_string (piece) : NULL;

      if (piece == NULL)
        g_string_append (cells, " .");
      else
        g_string_append_printf (cells, " %c%s", rith_side_key (piece->side)[0], text);
      is_empty = is_empty && piece == NULL;
    }

  /* An empty board still needs a key, for the group to be written. */
  if (!is_empty || (rank == 0 && !g_key_file_has_group (file, RITH_GROUP_POSITION)))
    g_key_file_set_value (file, RITH_GROUP_POSITION, rank_key (rank), cells->str + 1);
}

static void
write_hand (GKeyFile *file, const RithPosition *position, RithSide side)
{
  g_autoptr (GString) pieces = g_string_new (NULL);
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, position->hand[side], ids);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = rith_piece_to_string (&position->pieces[ids[i]]);

      g_string_append_printf (pieces, " %s", text);
    }
  if (count > 0)
    g_key_file_set_value (file, RITH_GROUP_POSITION, hand_keys[side], pieces->str + 1);
}

void
rith_write_position (GKeyFile *file, const RithPosition *position, gboolean with_turn)
{
  if (with_turn)
    g_key_file_set_value (file, RITH_GROUP_POSITION, "turn", rith_side_key (position->turn));
  if (!rith_size_equal (position->size, RITH_SIZE_FULL))
    {
      g_key_file_set_integer (file, RITH_GROUP_POSITION, "files", position->size.files);
      g_key_file_set_integer (file, RITH_GROUP_POSITION, "ranks", position->size.ranks);
    }
  for (int rank = position->size.ranks - 1; rank >= 0; rank--)
    write_rank (file, position, rank);
  write_hand (file, position, RITH_WHITE);
  write_hand (file, position, RITH_BLACK);
}

/**
 * rith_layout_new_from_position_text:
 * @text: a `[Position]` group, with or without that line, or a whole file that has one
 *
 * Returns: (transfer full): a layout without a name
 */
RithLayout *
rith_layout_new_from_position_text (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  file = rith_key_file_parse (text, strlen (text), RITH_GROUP_POSITION, NULL, error);
  if (file == NULL)
    return NULL;
  if (!g_key_file_has_group (file, RITH_GROUP_POSITION))
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("The text has no position"));
      return NULL;
    }
  return rith_read_layout (file, error);
}

/**
 * rith_layout_to_position_text:
 *
 * Returns: (transfer full): the `[Position]` group alone
 */
char *
rith_layout_to_position_text (RithLayout *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_return_val_if_fail (RITH_IS_LAYOUT (self), NULL);

  rith_write_position (file, rith_layout_get_position (self), rith_layout_get_sets_turn (self));
  return g_key_file_to_data (file, NULL, NULL);
}
