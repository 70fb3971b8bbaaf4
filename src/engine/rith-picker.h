/* Hands out a position's moves, the likeliest first, and generates no more than are asked for. */

#pragma once

#include "engine/rith-cursor.h"

G_BEGIN_DECLS

/* How well each move, by piece and square, has done in this search. */
typedef struct
{
  gint16 quiet[RITH_MAX_NUMBERS][RITH_N_SQUARES];
  gint16 forcing[RITH_MAX_NUMBERS][RITH_N_SQUARES];
} RithHistory;

typedef enum
{
  RITH_PICK_ALL,
  RITH_PICK_FORCING, /* those that might capture or win */
  RITH_PICK_WINNING, /* those that might win */
} RithPick;

typedef enum
{
  RITH_STAGE_FAVOURITE,
  RITH_STAGE_FILTER,
  RITH_STAGE_FORCING,
  RITH_STAGE_QUIET,
} RithPickerStage;

/* Too large for the stack. */
typedef struct
{
  RithCursor *cursor;
  const RithHistory *history;
  RithPick pick;
  RithPickerStage stage; /* that of the move last handed out; RITH_STAGE_FILTER for the favourite */
  RithMove favourite;
  RithMove killer; /* the last quiet move to refute a position at this ply */
  guint next;
  RithChances chances;
  RithMoveList list;
  int ranks[RITH_MAX_MOVES];
} RithPicker;

/* @favourite, which may be NULL, comes first if it is legal. */
void rith_picker_start (RithPicker *picker, RithPick pick, const RithMove *favourite);

/* NULL when there are no more. Unless @with_quiet, that is once the forcing moves are done. */
const RithMove *rith_picker_next (RithPicker *picker, gboolean with_quiet);

/* All the position's chances, or NULL if the picker has not needed to find them. */
static inline const RithChances *
rith_picker_get_chances (const RithPicker *picker)
{
  return picker->stage >= RITH_STAGE_FORCING && picker->pick != RITH_PICK_WINNING ? &picker->chances
                                                                                  : NULL;
}

/* Credits the move last handed out with a refutation, and debits those before it. */
void rith_picker_reward (
    RithPicker *picker, RithHistory *history, const RithMove *move, gboolean captured, int depth);

G_END_DECLS
