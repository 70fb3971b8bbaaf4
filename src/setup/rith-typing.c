#include "setup/rith-typing.h"

#include "rules/rith-notation.h"
#include "setup/rith-edit.h"

static gboolean
is_among (char character, const char *characters)
{
  return character != '\0' && strchr (characters, g_ascii_tolower (character)) != NULL;
}

static RithSide
side_at (RithSize size, RithSquare square)
{
  return rith_size_in_enemy_half (size, square, RITH_WHITE) ? RITH_BLACK : RITH_WHITE;
}

RithTyped
rith_typing_classify (const char *text, gunichar character)
{
  char key = (char) (character < 128 ? character : 0);
  gboolean awaits_shape = (is_among (text[0], "wb") && text[1] == '\0') ||
                          (strchr (text, '(') != NULL && strchr (text, ')') == NULL);

  if (key == '.')
    return RITH_TYPED_GAP;
  if (is_among (key, "wb") || (is_among (key, "ctsp") && !awaits_shape))
    return RITH_TYPED_NEXT;
  if (text[0] == '\0')
    return RITH_TYPED_OTHER;
  if (is_among (key, " ,\r"))
    return RITH_TYPED_END;
  return is_among (key, "ctsp0123456789()+=*") ? RITH_TYPED_MORE : RITH_TYPED_OTHER;
}

gboolean
rith_typing_place (RithPosition *position, const char *text, RithSquare square, GError **error)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  gboolean names_side = is_among (text[0], "wb");
  RithSide side = side_at (position->size, square);
  RithPiece piece;

  if (names_side)
    side = upper[0] == 'W' ? RITH_WHITE : RITH_BLACK;
  return rith_piece_parse (upper + (names_side ? 1 : 0), side, &piece, error) &&
         rith_edit_place (position, &piece, square, error);
}

RithSquare
rith_typing_step (RithSize size, RithSquare square)
{
  RithSquare next = rith_size_step (size, square, RITH_EAST, 1);
  int forward = side_at (size, square) == RITH_WHITE ? 1 : -1;

  return next != RITH_NO_SQUARE ? next : rith_square_at (0, rith_square_rank (square) + forward);
}
