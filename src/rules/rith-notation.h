/* Pieces, squares and moves as text. docs/user/format.md describes the notation. */

#pragma once

#include "rules/rith-move.h"

G_BEGIN_DECLS

/* Walks the items of a list, between runs of spaces, commas and semicolons:
 *
 *   g_auto (RithItems) items = rith_items (text);
 *   while (rith_items_next (&items))
 *     use (items.item);
 */
typedef struct
{
  char *item;
  const char *rest;
} RithItems;

RithItems rith_items (const char *text);
gboolean rith_items_next (RithItems *items);
void rith_items_clear (RithItems *items);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RithItems, rith_items_clear)

gboolean rith_number_parse (const char *text, int least, int most, int *number, GError **error);

/* "T16*", "P91=9", "P(C1+T9+S36)" */
RITH_PUBLIC char *rith_piece_to_string (const RithPiece *piece);
gboolean rith_piece_parse (const char *text, RithSide side, RithPiece *piece, GError **error);

/* RITH_NO_SQUARE unless @text is the name of a square. */
RithSquare rith_square_parse (const char *text);

/* "c4-c5", "g2-g5=9", "T16*@a1" */
RITH_PUBLIC char *rith_move_to_string (const RithMove *move);

/* Reads a move, however it is typed, that is legal in @position; else the error says why it is not.
 */
gboolean rith_move_parse (const char *text,
                          const RithRules *rules,
                          const RithPosition *position,
                          RithMove *move,
                          GError **error);

G_END_DECLS
