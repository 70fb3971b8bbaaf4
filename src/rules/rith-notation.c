#include "rules/rith-notation.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "rules/rith-error.h"
#include "rules/rith-refusal.h"
#include "rules/rith-typed.h"

#define PAYMENT_WORD "give"

static const char shape_letters[] = "CTSP";

RithItems
rith_items (const char *text)
{
  return (RithItems){ .rest = text };
}

static gboolean
is_separator (const char *text)
{
  return *text == ',' || *text == ';' || g_unichar_isspace (g_utf8_get_char (text));
}

gboolean
rith_items_next (RithItems *items)
{
  GString *item = g_string_new (NULL);
  gboolean in_brackets = FALSE;

  while (is_separator (items->rest))
    items->rest = g_utf8_next_char (items->rest);

  /* People put spaces between a pyramid's faces. */
  for (; *items->rest != '\0' && (in_brackets || !is_separator (items->rest));
       items->rest = g_utf8_next_char (items->rest))
    {
      gunichar letter = g_utf8_get_char (items->rest);

      in_brackets = letter == '(' || (in_brackets && letter != ')');
      if (!g_unichar_isspace (letter))
        g_string_append_unichar (item, letter);
    }

  g_free (items->item);
  items->item = g_string_free (item, FALSE);
  return items->item[0] != '\0';
}

void
rith_items_clear (RithItems *items)
{
  g_clear_pointer (&items->item, g_free);
}

gboolean
rith_number_parse (const char *text, int least, int most, int *number, GError **error)
{
  g_autofree char *plain = rith_typed_to_plain (text, -1);
  g_autofree char *excerpt = NULL;
  gint64 value;

  if (g_ascii_string_to_signed (plain, 10, least, most, &value, NULL))
    {
      *number = (int) value;
      return TRUE;
    }

  excerpt = rith_excerpt (text);
  return rith_fail (error, RITH_ERROR_INVALID, _ ("“%s” is not a whole number from %d to %d"),
                    excerpt, least, most);
}

/* Each scan_ function moves @cursor past what it reads. */

static gboolean
scan_letter (const char **cursor, char letter)
{
  if (g_ascii_toupper (**cursor) != letter)
    return FALSE;
  (*cursor)++;
  return TRUE;
}

/* A number too great for any purpose reads as G_MAXUINT16. */
static gboolean
scan_number (const char **cursor, guint *number)
{
  const char *start = *cursor;

  for (*number = 0; g_ascii_isdigit (**cursor); (*cursor)++)
    *number = MIN (*number * 10 + (guint) (**cursor - '0'), G_MAXUINT16);
  return *cursor != start;
}

static gboolean
scan_shape (const char **cursor, RithShape *shape)
{
  for (*shape = RITH_PYRAMID; *shape > RITH_CIRCLE; (*shape)--)
    if (scan_letter (cursor, shape_letters[*shape]))
      return TRUE;
  return scan_letter (cursor, 'C') || scan_letter (cursor, 'R');
}

static gboolean
scan_shape_and_value (const char **cursor, RithShape *shape, guint *value)
{
  if (scan_number (cursor, value))
    return scan_shape (cursor, shape);
  return scan_shape (cursor, shape) && scan_number (cursor, value);
}

static gboolean
scan_square (const char **cursor, RithSquare *square)
{
  int file = g_ascii_tolower (**cursor) - 'a';
  guint rank;

  if (!g_ascii_isalpha (**cursor))
    return FALSE;
  (*cursor)++;
  if (!scan_number (cursor, &rank))
    return FALSE;
  *square = rith_square_at (file, (int) rank - 1);
  return *square != RITH_NO_SQUARE;
}

static gboolean
fail_as_piece (GError **error)
{
  return rith_fail (error, RITH_ERROR_INVALID,
                    _ ("This is not a piece; write one like C9, T16, S361 or P91"));
}

static gboolean
scan_faces (const char **cursor, RithPiece *pyramid, GError **error)
{
  do
    {
      RithShape shape;
      guint value;

      if (!scan_shape_and_value (cursor, &shape, &value) || shape == RITH_PYRAMID)
        return fail_as_piece (error);
      if (!rith_piece_add_face (pyramid, shape, value, error))
        return FALSE;
    }
  while (scan_letter (cursor, '+'));

  return scan_letter (cursor, ')') || fail_as_piece (error);
}

static gboolean
scan_body (const char **cursor, RithSide side, RithPiece *piece, GError **error)
{
  RithShape shape;
  guint value;

  if (g_ascii_strncasecmp (*cursor, "P(", 2) == 0)
    {
      *cursor += 2;
      *piece = rith_piece_pyramid (side);
      return scan_faces (cursor, piece, error);
    }

  if (!scan_shape_and_value (cursor, &shape, &value))
    return fail_as_piece (error);
  if (shape == RITH_PYRAMID)
    return rith_piece_standard_pyramid (side, value, piece) ||
           rith_fail (error, RITH_ERROR_INVALID,
                      _ ("A pyramid other than P91 and P190 lists its faces, like P(C1+T9+S36)"));
  if (value < 1 || value > RITH_MAX_VALUE)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A value must be from 1 to %d"), RITH_MAX_VALUE);

  *piece = rith_piece_plain (side, shape, value);
  return TRUE;
}

static gboolean
scan_piece (const char **cursor, RithSide side, RithPiece *piece, GError **error)
{
  guint face;

  if (!scan_body (cursor, side, piece, error))
    return FALSE;

  if (scan_letter (cursor, '='))
    {
      if (!scan_number (cursor, &face))
        return fail_as_piece (error);
      if (rith_piece_find_face (piece, face) == NULL)
        return rith_fail (error, RITH_ERROR_INVALID, _ ("The piece has no face worth %u"), face);
      piece->in_use = (guint16) face;
    }
  piece->prisoner = (guint8) scan_letter (cursor, '*');
  return TRUE;
}

gboolean
rith_piece_parse (const char *text, RithSide side, RithPiece *piece, GError **error)
{
  return scan_piece (&text, side, piece, error) && (*text == '\0' || fail_as_piece (error));
}

static gboolean
has_standard_faces (const RithPiece *pyramid)
{
  RithPiece standard;

  if (!rith_piece_standard_pyramid (pyramid->side, pyramid->value, &standard))
    return FALSE;
  standard.in_use = pyramid->in_use;
  standard.prisoner = pyramid->prisoner;
  return rith_piece_equal (pyramid, &standard);
}

char *
rith_piece_to_string (const RithPiece *piece)
{
  GString *text = g_string_new_len (&shape_letters[piece->shape], 1);

  if (!rith_piece_is_pyramid (piece) || has_standard_faces (piece))
    g_string_append_printf (text, "%u", piece->value);
  else
    {
      for (guint i = 0; i < piece->n_faces; i++)
        g_string_append_printf (text, "%c%c%u", i == 0 ? '(' : '+',
                                shape_letters[piece->faces[i].shape], piece->faces[i].value);
      g_string_append_c (text, ')');
    }

  if (piece->in_use != 0)
    g_string_append_printf (text, "=%u", piece->in_use);
  if (piece->prisoner)
    g_string_append_c (text, '*');
  return g_string_free (text, FALSE);
}

RithSquare
rith_square_parse (const char *text)
{
  RithSquare square;

  return scan_square (&text, &square) && *text == '\0' ? square : RITH_NO_SQUARE;
}

char *
rith_move_to_string (const RithMove *move)
{
  const char *to = rith_square_name (move->to);

  if (rith_move_is_payment (move))
    return g_strconcat (PAYMENT_WORD "-", to, NULL);
  if (rith_move_is_entering (move))
    return g_strdup_printf ("%c%u%s@%s", shape_letters[move->shape], move->value,
                            move->prisoner ? "*" : "", to);
  if (move->value != 0)
    return g_strdup_printf ("%s-%s=%u", rith_square_name (move->from), to, move->value);
  return g_strdup_printf ("%s-%s", rith_square_name (move->from), to);
}

static gboolean
scan_entering (const char **cursor, RithMove *move)
{
  RithPiece piece = { 0 };

  if (!scan_piece (cursor, RITH_WHITE, &piece, NULL) || !scan_letter (cursor, '@'))
    return FALSE;
  *move = (RithMove){
    .from = RITH_NO_SQUARE, .value = piece.value, .shape = piece.shape, .prisoner = piece.prisoner
  };
  return scan_square (cursor, &move->to);
}

static gboolean
scan_board_move (const char **cursor, RithMove *move)
{
  guint face = 0;

  *move = (RithMove){ 0 };
  if (!scan_square (cursor, &move->from))
    return FALSE;
  *cursor += strspn (*cursor, "-xX");
  if (!scan_square (cursor, &move->to) ||
      (scan_letter (cursor, '=') && (!scan_number (cursor, &face) || face == 0)))
    return FALSE;

  move->value = (guint16) face;
  return TRUE;
}

static gboolean
scan_move (const char **cursor, RithMove *move)
{
  RithSquare square;

  if (g_ascii_strncasecmp (*cursor, PAYMENT_WORD, strlen (PAYMENT_WORD)) != 0)
    return strchr (*cursor, '@') != NULL ? scan_entering (cursor, move)
                                         : scan_board_move (cursor, move);

  *cursor += strlen (PAYMENT_WORD);
  *cursor += strspn (*cursor, "-");
  if (!scan_square (cursor, &square))
    return FALSE;
  *move = rith_move_payment (square);
  return TRUE;
}

/* Fills in the face that a pyramid's move leaves out, if only one can go there. */
static void
infer_face (const RithRules *rules, const RithPosition *position, RithMove *move)
{
  const RithPiece *piece = rith_position_piece_at (position, move->from);
  RithMove named = *move;
  guint16 face = 0;
  guint count = 0;

  if (piece == NULL || move->value != 0 || rith_move_is_legal (rules, position, move))
    return;

  for (guint i = 0; i < piece->n_faces; i++)
    {
      named.value = piece->faces[i].value;
      if (rith_move_is_legal (rules, position, &named))
        {
          face = named.value;
          count++;
        }
    }
  if (count == 1)
    move->value = face;
}

/* The move alone: no number before it, no spaces in it, and no judgement or stop after it. */
static char *
strip_move (const char *text)
{
  g_autofree char *plain = rith_typed_to_plain (text, -1);
  GString *move = g_string_new (NULL);

  for (const char *at = rith_typed_skip_move_number (plain); *at != '\0'; at++)
    if (*at != ' ')
      g_string_append_c (move, *at);
  while (move->len > 0 && strchr ("!?.,;", move->str[move->len - 1]) != NULL)
    g_string_truncate (move, move->len - 1);
  return g_string_free (move, FALSE);
}

gboolean
rith_move_parse (const char *text,
                 const RithRules *rules,
                 const RithPosition *position,
                 RithMove *move,
                 GError **error)
{
  g_autofree char *bare = strip_move (text);
  const char *at = bare;
  if (!scan_move (&at, move) || *at != '\0')
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("This is not a move; write one like c4-c5, g2-g5=9 or T16*@a1"));

  infer_face (rules, position, move);
  return rith_move_check (rules, position, move, error);
}
