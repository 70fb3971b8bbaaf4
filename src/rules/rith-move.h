/* Moves, and which of them are legal. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* Each number in a position gives at most eight straight moves and eight flights. */
#define RITH_MAX_MOVES 2048

typedef struct
{
  RithSquare from; /* RITH_NO_SQUARE when a piece enters from the hand */
  RithSquare to;   /* for a payment, the same as from */
  guint16 value;   /* the face that a pyramid names, or the piece that enters; else 0 */
  guint8 shape;    /* the RithShape of the piece that enters; RITH_PYRAMID for a payment; else 0 */
  guint8 prisoner; /* whether the piece that enters is one; else 0 */
} RithMove;

typedef struct
{
  guint count;
  RithMove moves[RITH_MAX_MOVES];
} RithMoveList;

/* The moves of the side to move. Whether the game is over is for the caller to know. */
void rith_moves_generate (const RithRules *rules, const RithPosition *position, RithMoveList *list);
gboolean rith_moves_exist (const RithRules *rules, const RithPosition *position);

/* The same, less the moves that only landing=true allows, when no ransom is owed. */
void rith_moves_generate_ordinary (const RithRules *rules,
                                   const RithPosition *position,
                                   RithMoveList *list);

/* The moves that one piece, of either side, on the board or in hand, has on its own turn. */
void rith_moves_of_piece (const RithRules *rules,
                          const RithPosition *position,
                          RithPieceId id,
                          RithMoveList *list);

/* Adds to @list the moves of one piece of the side to move that end on one of @squares. */
void rith_moves_append (const RithRules *rules,
                        const RithPosition *position,
                        RithPieceId id,
                        RithSet squares,
                        RithMoveList *list);

/* Safe with any bytes for a move. */
gboolean
rith_move_is_legal (const RithRules *rules, const RithPosition *position, const RithMove *move);

/* The piece of the side to move that would make the move, or RITH_NO_PIECE. */
RithPieceId rith_move_find_piece (const RithMove *move, const RithPosition *position);

/* The squares that a piece of that shape could jump to, were they empty. */
RithSet rith_flight_targets (const RithRules *rules, RithShape shape, RithSquare from);

/* Whether a piece of that shape could jump from one square to the other, were it empty. */
gboolean rith_is_flight (const RithRules *rules, RithShape shape, RithSquare from, RithSquare to);

static inline gboolean
rith_move_is_entering (const RithMove *move)
{
  return move->from == RITH_NO_SQUARE;
}

/* Whether the move gives a piece as a ransom. The side that makes it keeps the turn. */
static inline gboolean
rith_move_is_payment (const RithMove *move)
{
  return move->from == move->to && move->shape == RITH_PYRAMID;
}

/* The introspection scanner cannot parse this. */
#ifndef __GI_SCANNER__

static inline RithMove
rith_move_payment (RithSquare square)
{
  return (RithMove){ .from = square, .to = square, .shape = RITH_PYRAMID };
}

#endif

static inline gboolean
rith_move_equal (const RithMove *a, const RithMove *b)
{
  return a->from == b->from && a->to == b->to && a->value == b->value && a->shape == b->shape &&
         a->prisoner == b->prisoner;
}

G_END_DECLS
