/* The single capture that would give a side the most. */

#pragma once

#include "analysis/rith-catalogue.h"

G_BEGIN_DECLS

/* A capture that wins is best, then the one with the greatest harmony, then the one with most. */
typedef struct
{
  RithPiece piece;     /* of value 0 if no capture would win or complete anything */
  RithSquare square;   /* RITH_NO_SQUARE apart from a game */
  RithReason victory;  /* that it would win */
  guint count;         /* of the harmonies that it would complete */
  RithHarmony harmony; /* the greatest of them */
} RithBestCapture;

/* A copy of @rules under which a survey follows every harmony, whether or not it would win. */
RithRules rith_rules_for_study (const RithRules *rules);

/* Among the enemy's pieces on the board, each supposed to be taken whole. */
RithBestCapture
rith_best_capture_in_position (const RithRules *rules, const RithPosition *position, RithSide side);

/* Among the pieces that @side's enemy began with, for plain numbers. @one_short is their array of
 * RithEntry, in which those that lack the same value stand together. */
RithBestCapture rith_best_capture_for_numbers (const GArray *one_short,
                                               const RithValueIndex *value_index,
                                               RithSide side);

G_END_DECLS
