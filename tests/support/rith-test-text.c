#include "support/rith-test-text.h"

#include "rules/rith-notation.h"

static void
require (const GError *error, const char *text)
{
  if (error != NULL)
    g_error ("In “%s”: %s", text, error->message);
}

RithDocument *
rith_test_document (const char *text)
{
  g_autoptr (GError) error = NULL;
  RithDocument *document = rith_document_new_from_text (text, -1, &error);

  require (error, text);
  return document;
}

RithGame *
rith_test_game_from_text (const char *text)
{
  g_autoptr (RithDocument) document = rith_test_document (text);

  return rith_game_new_from_document (document, rith_variant_get_standard ());
}

static RithVariant *
read_variant (const char *options)
{
  g_autofree char *text =
      g_strdelimit (g_strconcat ("[Rules] ", options, " [Game]", NULL), " ", '\n');
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  return g_object_ref (rith_game_get_variant (game));
}

RithRules
rith_test_rules (const char *options)
{
  g_autoptr (RithVariant) variant = read_variant (options);

  return *rith_variant_get_rules (variant);
}

static void
add_item (RithPosition *position, const char *item)
{
  g_auto (GStrv) parts = g_strsplit (item, ":", 2);
  g_autoptr (GError) error = NULL;
  RithSquare square = rith_square_parse (parts[0]);
  RithSide side;
  RithPiece piece;

  g_assert_nonnull (parts[1]);
  side = parts[1][0] == 'w' ? RITH_WHITE : RITH_BLACK;
  if (g_str_equal (parts[0], "turn"))
    {
      position->turn = side;
      return;
    }

  g_assert_true (square != RITH_NO_SQUARE || g_str_equal (parts[0], "hand"));
  g_assert_null (rith_position_piece_at (position, square));
  if (rith_piece_parse (parts[1] + 1, side, &piece, &error))
    rith_position_add (position, &piece, square, &error);
  require (error, item);
}

RithPosition
rith_test_position (const char *pieces)
{
  g_auto (RithItems) items = rith_items (pieces);
  RithPosition position;

  rith_position_init (&position);
  while (rith_items_next (&items))
    add_item (&position, items.item);
  return position;
}

static void
append_piece (GString *text, const char *place, const RithPiece *piece)
{
  g_autofree char *cell = rith_piece_to_string (piece);

  g_string_append_printf (text, "%s%s:%c%s", text->len > 0 ? " " : "", place,
                          rith_side_key (piece->side)[0], cell);
}

char *
rith_test_list_pieces (const RithPosition *position)
{
  GString *text = g_string_new (NULL);

  RITH_SET_FOREACH (square,
                    rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]))
    append_piece (text, rith_square_name (square), rith_position_piece_at (position, square));

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      RithPieceId ids[RITH_MAX_NUMBERS];
      guint count = rith_position_sort_ids (position, position->hand[side], ids);

      for (guint i = 0; i < count; i++)
        append_piece (text, "hand", &position->pieces[ids[i]]);
    }
  return g_string_free (text, FALSE);
}

RithGame *
rith_test_game (const char *options, const char *pieces, const char *moves)
{
  g_autoptr (RithVariant) variant = read_variant (options);
  RithPosition position = rith_test_position (pieces != NULL ? pieces : "");
  g_autoptr (RithLayout) layout = pieces != NULL ? rith_layout_new (NULL, &position, TRUE) : NULL;
  RithGame *game = rith_game_new (variant, layout);

  rith_test_play (game, moves);
  return game;
}

RithMove
rith_test_move (RithGame *game, const char *notation)
{
  g_autoptr (GError) error = NULL;
  RithMove move;

  rith_move_parse (notation, rith_game_get_rules (game), rith_game_get_position (game), &move,
                   &error);
  require (error, notation);
  return move;
}

void
rith_test_play (RithGame *game, const char *moves)
{
  g_auto (RithItems) items = rith_items (moves);
  g_autoptr (GError) error = NULL;

  while (rith_items_next (&items))
    {
      rith_game_play_notation (game, items.item, &error);
      require (error, items.item);
    }
}

const RithReport *
rith_test_last_report (RithGame *game)
{
  return rith_turn_get_report (rith_game_get_turn (game, rith_game_get_current (game)));
}
