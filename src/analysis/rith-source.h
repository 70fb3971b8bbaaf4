/* Sources: the pieces that a side could yet bring into a harmony, and how. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* One for each number in a position, and one for each pyramid's total. */
#define RITH_MAX_SOURCES (RITH_MAX_NUMBERS + RITH_MAX_PYRAMIDS)

typedef enum
{
  RITH_WAY_NONE,
  RITH_WAY_CAPTURE,
  RITH_WAY_WIN_FACE,
  RITH_WAY_ADVANCE,
  RITH_WAY_ENTER,
  RITH_WAY_PLACE, /* move it to its place in a figure */
} RithWay;

typedef struct
{
  RithPieceId id; /* for a face, its pyramid's */
  RithWay way;
  guint value;
  gboolean prisoner; /* whether it would be one */
  gboolean direct;   /* FALSE if, once captured or entered, it must still be moved to count */
  guint effort;      /* a rough distance, by which to put the easier ones first */
  RithSet range;     /* under harmony=board, the squares of the enemy half that it can come to */
} RithSource;

/* Lists @side's sources in order of value, then of effort, and returns how many there are. Under
 * harmony=board the pieces that already count are among them, since they can move. */
guint rith_sources_list (const RithRules *rules,
                         const RithPosition *position,
                         RithSide side,
                         RithSource *sources);

/* The piece, or the face as a piece, as it now stands. */
RithPiece rith_source_get_piece (const RithSource *source, const RithPosition *position);

/* Whether a capture that does not land on the piece turns it over where it stands. */
gboolean rith_is_turned_in_place (const RithRules *rules, const RithPiece *piece);

G_END_DECLS
