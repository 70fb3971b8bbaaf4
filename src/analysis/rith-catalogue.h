/* Every harmony that two armies allow, and the pieces that take part in most. */

#pragma once

#include "analysis/rith-entry.h"
#include "analysis/rith-source.h"

G_BEGIN_DECLS

/* Everything of one value in the two armies. */
typedef struct
{
  guint value;
  RithPiece pieces[RITH_N_SIDES]; /* one that each side began with; of value 0 if it has none */
  RithPiece shown;                /* the one that stands for the value in a list */
  guint owners;                   /* a bit, 1 << side, for each side that has one */
  guint usable;                   /* the same, for each side in whose harmonies it could count */
  guint usable_as_prisoner;
} RithHolding;

typedef struct
{
  guint count;
  RithHolding holdings[RITH_MAX_SOURCES]; /* in rising order */
} RithValueIndex;

/* A field that is 0 lets everything through. */
typedef struct
{
  RithKinds kinds; /* it shows all of these */
  RithReason grade;
  guint value;
  guint sides; /* each of these, 1 << side, can make it */
} RithCatalogueFilter;

/* How many harmonies a value takes part in. */
typedef struct
{
  RithHolding holding;
  guint count;
} RithShare;

/* A piece as it began the game: its first side's, with no face in use. */
RithPiece rith_piece_as_at_first (const RithPiece *piece);

/* The values of a position's pieces, and of the faces that can be won. */
void rith_value_index_init (RithValueIndex *value_index,
                            const RithRules *rules,
                            const RithPosition *position);

/* NULL if no piece has that value. */
const RithHolding *rith_value_index_find (const RithValueIndex *value_index, guint value);

RithTerm rith_value_index_get_term (const RithValueIndex *value_index, guint value);

/* Brings forward, in their order, the entries whose missing value is a piece's. */
void rith_value_index_put_pieces_first (const RithValueIndex *value_index, GArray *entries);

/* Makes @piece, if the value_index has its value, the one that is shown for it. */
void rith_value_index_prefer (RithValueIndex *value_index, const RithPiece *piece);

/* An array of RithEntry: the harmonies of three, then those of four, in order of their values. */
GArray *rith_catalogue_list (const RithValueIndex *value_index,
                             const RithRules *rules,
                             const RithCatalogueFilter *filter);

/* An array of RithShare, the greatest first, for the values that take part in any of @entries.
 * With a side in @captors, only for those that the side can capture. */
GArray *
rith_catalogue_rank (const RithValueIndex *value_index, const GArray *entries, guint captors);

G_END_DECLS
