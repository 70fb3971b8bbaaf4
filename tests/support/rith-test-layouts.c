#include "support/rith-test-layouts.h"

#include "rules/rith-notation.h"

RithPosition
position_of (const char *pieces)
{
  g_auto (RithItems) items = rith_items (pieces);
  RithPosition position;

  rith_position_init (&position);
  while (rith_items_next (&items))
    {
      g_auto (GStrv) parts = g_strsplit (items.item, ":", 2);
      RithPiece piece;

      ck_assert (rith_piece_parse (parts[1] + 1, parts[1][0] == 'w' ? RITH_WHITE : RITH_BLACK,
                                   &piece, NULL));
      ck_assert (rith_position_add (&position, &piece, rith_square_parse (parts[0]), NULL));
    }
  return position;
}

const RithPosition *
standard_position (void)
{
  return rith_variant_get_start (rith_variant_get_standard ());
}

RithArmies
armies_of (const RithPosition *position)
{
  RithArmies armies;

  rith_armies_recognize (&armies, position);
  return armies;
}

static char *
write_position (const RithPosition *position)
{
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, position, FALSE);

  return rith_layout_to_position_text (layout);
}

void
assert_pieces (const RithPosition *position, const char *pieces)
{
  RithPosition expected = position_of (pieces);
  g_autofree char *expected_text = write_position (&expected);

  ck_assert (rith_position_is_consistent (position));
  rith_assert_takes (write_position (position), expected_text);
}
