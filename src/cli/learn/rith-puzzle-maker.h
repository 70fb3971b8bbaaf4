/* Puzzles are found, not composed: pieces of the standard armies are scattered over the middle of
 * the board until just one move does what a recipe asks. */

#pragma once

#include "teach/rith-task.h"

G_BEGIN_DECLS

/* What sets a recipe's solution apart, beyond its task. */
typedef enum
{
  RITH_TWIST_NONE,
  RITH_TWIST_SMALL,      /* the victim is a small number */
  RITH_TWIST_UNCOVERED,  /* the piece that moves is not an agent */
  RITH_TWIST_PYRAMID,    /* a pyramid is the piece that moves, or the victim */
  RITH_TWIST_ARITHMETIC, /* it captures, and not by landing */
} RithTwist;

/* The texts are English. They are translated from the files that they are written to. */
typedef struct
{
  const char *id;
  const char *chapter;
  guint grade;
  RithTask task;
  const char *victories; /* as files spell the option */
  guint n_pieces;        /* of each side, on the board */
  guint n_prisoners;
  RithTwist twist;
  const char *description;
  const char *question;
  const char *hint;
} RithRecipe;

/* In the order in which puzzles are listed, ended by a NULL id. */
const RithRecipe *rith_recipes_list (void);

/* The text of a puzzle's file, for @side to solve. */
char *rith_puzzle_make (const RithRecipe *recipe, RithSide side, GRand *rand);

G_END_DECLS
