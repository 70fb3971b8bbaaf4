/* Playing a move, with its captures and ransoms, and taking it back. */

#pragma once

#include "rules/rith-report.h"

G_BEGIN_DECLS

/* A piece as it was before a move changed it. */
typedef struct
{
  RithPiece piece;
  RithSquare square;
  RithPieceId id;
} RithChange;

/* A move changes each piece at most once. Pieces from id n_pieces on are faces that it won. */
typedef struct
{
  RithSide turn;
  guint64 owed;
  guint n_pieces;
  guint n_changes;
  RithChange changes[RITH_MAX_NUMBERS];
} RithUndo;

/* Plays a legal move, and returns whether it captured, or struck a face. @undo and @report may be
 * NULL; without a report it allocates nothing. */
gboolean rith_play (const RithRules *rules,
                    RithPosition *position,
                    const RithMove *move,
                    RithUndo *undo,
                    RithReport *report);

/* The quick way, for a move that can capture none but the pieces with the ids in @suspects. The
 * filter knows which those are (see rith-capture-filter.h). */
gboolean rith_play_filtered (const RithRules *rules,
                             RithPosition *position,
                             const RithMove *move,
                             RithSet suspects,
                             RithUndo *undo);

void rith_take_back (RithPosition *position, const RithUndo *undo);

/* What a legal move would do. @after, unless NULL, receives the position that it leads to. */
RithReport *rith_preview (const RithRules *rules,
                          const RithPosition *position,
                          const RithMove *move,
                          RithPosition *after);

/* As rith_mover_victory(), but while a ransom is owed: a victory that comes whatever is paid. */
RithReason rith_find_sure_victory (const RithRules *rules, const RithPosition *position);

/* The squares of @side's pieces that would be captured, struck or paid as a ransom by some move
 * of the enemy's, were it the enemy's turn. */
RithSet rith_find_endangered (const RithRules *rules, const RithPosition *position, RithSide side);

G_END_DECLS
