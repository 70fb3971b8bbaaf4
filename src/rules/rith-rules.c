#include "rules/rith-rules.h"

#include <string.h>

gboolean
rith_rules_equal (const RithRules *a, const RithRules *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
rith_rules_prepare (const RithRules *rules, RithPosition *position)
{
  rith_position_set_owed (position, 0);
  for (guint id = 0; id < position->n_pieces; id++)
    {
      RithPiece piece = position->pieces[id];
      gboolean in_hand = position->squares[id] == RITH_NO_SQUARE;

      if (rules->prisoners == RITH_PRISONERS_REMOVED)
        piece.prisoner = (guint8) in_hand;
      if (in_hand || rules->pyramid_values == RITH_PYRAMID_VALUES_LAYERS)
        piece.in_use = 0;
      rith_position_set (position, (RithPieceId) id, &piece, position->squares[id]);
    }
}

RithPiece
rith_rules_piece_as_shown (const RithRules *rules, const RithPiece *piece)
{
  gboolean is_out = rules->prisoners == RITH_PRISONERS_REMOVED || rith_piece_is_pyramid (piece);

  return piece->prisoner && is_out ? rith_piece_captured (piece) : *piece;
}

const char *
rith_reason_key (RithReason reason)
{
  static const char *const keys[] = { "none",       "grand", "major",       "magna",     "liteque",
                                      "honore",     "lite",  "bonis",       "corpore",   "blocked",
                                      "repetition", "quiet", "resignation", "agreement", "time" };

  return keys[reason];
}
