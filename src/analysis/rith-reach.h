/* A side's reach: the routes of all its pieces, and the cheapest way to capture each enemy.
 *
 * A capture that takes one move is found by playing that move, so it is exact under any rules.
 * Longer ones are counted as rith-routes.h says, as if the enemy kept still. */

#pragma once

#include "analysis/rith-routes.h"
#include "rules/rith-threat.h"

G_BEGIN_DECLS

/* Where one piece goes for a capture. */
typedef struct
{
  RithPieceId id;
  RithSquare via; /* where its last move starts */
  RithSquare to;  /* the same as `via` if it stays where it is */
  guint16 number; /* the one that it strikes with; 0 in an attack of one move */
} RithPost;

typedef struct
{
  guint moves; /* RITH_NEVER if there is no way, and then the rest is 0 */
  RithCaptureKind kind;
  guint n_posts;
  RithPost posts[RITH_N_DIRECTIONS]; /* in an attack of one move, only the piece that moves */
} RithAttack;

typedef struct _RithReach RithReach;

/* Both are copied. @side is taken to have the move. */
RithReach *rith_reach_new (const RithRules *rules, const RithPosition *position, RithSide side);
void rith_reach_free (RithReach *reach);

/* For one of the side's pieces, on the board or in hand. */
const RithRoutes *rith_reach_get_routes (const RithReach *reach, RithPieceId id);

/* The cheapest way to take an enemy piece on the board: whole if @value is its own, else its face
 * of that value, from a stack. */
RithAttack rith_reach_find_attack (const RithReach *reach, RithPieceId victim, guint value);

/* The same, by one kind of capture. */
RithAttack rith_reach_find_attack_by (const RithReach *reach,
                                      RithPieceId victim,
                                      guint value,
                                      RithCaptureKind kind);

/* An array of every RithAttack of several moves on that value, from every square, in no order. */
GArray *rith_reach_list_attacks (const RithReach *reach, RithPieceId victim, guint value);

/* The way of one piece of an attack to its post. */
void rith_reach_trace (const RithReach *reach, const RithPost *post, RithRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithReach, rith_reach_free)

G_END_DECLS
