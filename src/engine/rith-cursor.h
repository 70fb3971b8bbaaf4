/* A position that walks up and down the tree of play, and knows when the game has ended. */

#pragma once

#include "engine/rith-capture-filter.h"
#include "engine/rith-evaluation.h"
#include "engine/rith-score.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

#define RITH_VISIT_BUCKETS 4096

/* What is kept for each move on the way from the root. */
typedef struct
{
  gboolean is_payment;
  guint distance; /* the moves since the root, less the payments: what a win is counted in */
  guint quiet_moves;
  guint since; /* the first place in the history that this position may repeat */
  int placement;
  RithUndo undo;
} RithStep;

/* Too large for the stack. */
typedef struct
{
  const RithLine *line; /* the game up to the root; borrowed */
  RithRules rules;
  RithPosition position;
  RithCaptureFilter *filter;
  RithEvaluator evaluator;

  guint ply;                          /* moves made since the root */
  guint root;                         /* the root's place in the history */
  guint64 *history;                   /* the hash of each position since the game began */
  guint16 visits[RITH_VISIT_BUCKETS]; /* how many of those fall in each bucket */
  RithStep steps[RITH_MAX_PLY + 2];
} RithCursor;

RithCursor *rith_cursor_new (void);
void rith_cursor_free (RithCursor *cursor);

/* Makes the end of @line the root. */
void rith_cursor_start (RithCursor *cursor, const RithLine *line);

/* Plays a legal move, and returns whether it captured. @chances, unless NULL, are all those of
 * the position, and make it quicker. */
gboolean rith_cursor_push (RithCursor *cursor, const RithMove *move, const RithChances *chances);

/* Hands the turn over, to see what the enemy threatens. */
void rith_cursor_pass (RithCursor *cursor);

/* Takes back a move or a pass. */
void rith_cursor_pop (RithCursor *cursor);

/* Whether the last move brought a listed victory to the side that is not to move. */
gboolean rith_cursor_mover_has_won (RithCursor *cursor);

/* Whether the rules draw the game here. Unless @strictly, any return to a position of this search
 * counts as well: what can be repeated once can be repeated again. */
gboolean rith_cursor_is_drawn (const RithCursor *cursor, gboolean strictly);

/* The chances of the side to move against all of the enemy's pieces. */
static inline void
rith_cursor_find_chances (RithCursor *cursor, RithChances *chances)
{
  rith_capture_filter_find (cursor->filter, &cursor->position, RITH_SET_FULL, chances);
}

static inline const RithProspects *
rith_cursor_prospects (RithCursor *cursor, RithSide side)
{
  return rith_evaluator_prospects (&cursor->evaluator, &cursor->position, side);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithCursor, rith_cursor_free)

G_END_DECLS
