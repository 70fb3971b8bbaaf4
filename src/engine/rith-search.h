/* One thread's alpha-beta search. */

#pragma once

#include "engine/rith-budget.h"
#include "engine/rith-limits.h"
#include "engine/rith-picker.h"
#include "engine/rith-table.h"

G_BEGIN_DECLS

/* What the search keeps for each ply. */
typedef struct
{
  int estimate;
  int enemy_worth;   /* the part of the evaluation that is the waiting side's */
  guint64 enemy_key; /* of the prospects that it comes from */
  guint length;
  RithMove line[RITH_MAX_PLY]; /* the best play from here */
  RithPicker picker;
} RithFrame;

typedef struct
{
  RithCursor *cursor;
  RithTable *table;
  RithStyle style;
  int contempt; /* what a draw costs the side that searches */
  RithBudget budget;
  guint horizon; /* the ply beyond which threats no longer lengthen a line */
  RithHistory history;
  RithFrame frames[RITH_MAX_PLY + 1];
} RithSearch;

RithSearch *rith_search_new (RithTable *table);
void rith_search_free (RithSearch *search);

/* Drops what it has learnt about moves. */
void rith_search_forget (RithSearch *search);

/* The score of the move that the cursor has just made, for the side that made it, with @depth more
 * moves searched. The window starts out closed unless the move is the @first, and a @reduction is
 * tried first. Once the budget is spent, the score means nothing. */
int rith_search_move (
    RithSearch *search, int alpha, int beta, int depth, int reduction, gboolean first);

/* Makes @move and the best play after it the line of the cursor's ply. */
void rith_search_adopt_line (RithSearch *search, const RithMove *move);

G_END_DECLS
