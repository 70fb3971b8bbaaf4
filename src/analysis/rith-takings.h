/* Every way in which one piece could be captured, or could capture, were the other side to keep
 * still. Each is played before it is listed, and its threat is the one that the rules report. */

#pragma once

#include "analysis/rith-reach.h"

G_BEGIN_DECLS

/* A longer way is counted, but not played out. */
#define RITH_MAX_TAKING_LINE 24

/* One set of pieces and one sum, from the squares that take the fewest moves. */
typedef struct
{
  RithThreat threat;
  RithPieceId victim;
  RithPieceId agents[RITH_N_DIRECTIONS]; /* in the order of the threat's squares */
  gboolean is_ransom;                    /* the victim is given for the face that is struck */
  RithSet squares;                       /* all from which a lone agent could do the same */

  /* If `length` is not 0, `line` is the side's own moves, and the last one captures. Otherwise
   * `moves` is an estimate, and the capture was played with the other pieces off the board. */
  guint moves;
  guint length;
  RithMove line[RITH_MAX_TAKING_LINE];
} RithTaking;

/* An array of RithTaking, the nearest first: how the enemy could take a piece on the board, or
 * strike one of its faces. */
GArray *rith_takings_list_against (const RithRules *rules,
                                   const RithPosition *position,
                                   RithPieceId victim);

/* The same for what a piece could take, alone or with others of its side. */
GArray *
rith_takings_list_by (const RithRules *rules, const RithPosition *position, RithPieceId agent);

G_END_DECLS
