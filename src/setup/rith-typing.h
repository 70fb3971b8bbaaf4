/* Pieces that are typed onto a board, one square after another: "c2 t6 . bS15". */

#pragma once

#include "rules/rith-position.h"

G_BEGIN_DECLS

/* Enough for a side, a pyramid of six faces and the face in use. */
#define RITH_TYPING_MAX_LENGTH 40

typedef enum
{
  RITH_TYPED_OTHER, /* it has no part in a piece */
  RITH_TYPED_MORE,  /* it goes on with the piece */
  RITH_TYPED_NEXT,  /* it ends the piece, if there is one, and begins another */
  RITH_TYPED_END,   /* it ends the piece */
  RITH_TYPED_GAP,   /* it ends the piece, and empties the square after it */
} RithTyped;

/* What a @character does after @text, which is empty between pieces. */
RithTyped rith_typing_classify (const char *text, gunichar character);

/* Puts the piece that @text names on @square. Without a "w" or a "b" it belongs to the side in
 * whose half that is, or on a middle rank to White. */
gboolean
rith_typing_place (RithPosition *position, const char *text, RithSquare square, GError **error);

/* The next square along the rank, or the first of the next rank toward the enemy. */
RithSquare rith_typing_step (RithSize size, RithSquare square);

G_END_DECLS
