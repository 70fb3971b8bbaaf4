#include "engine/rith-hunts.h"

#define WHOLE 256

void
rith_hunts_init (RithHunts *hunts,
                 RithSide side,
                 RithDistances *distances,
                 const RithWeights *weights)
{
  int share = WHOLE * WHOLE;

  *hunts = (RithHunts){ .side = side, .distances = distances };
  for (guint moves = 0; moves < RITH_HUNT_HORIZON; moves++)
    {
      hunts->shares[moves] = share / WHOLE;
      share = share * weights->hunt_decay / 100;
    }
}

static inline guint
count_moves (const RithHunts *hunts, const RithHunt *hunt, const RithPosition *position)
{
  RithSquare target = position->squares[hunt->victim];
  guint moves = hunt->delay;

  for (const RithHunter *hunter = hunt->hunters; hunter < hunt->hunters + hunt->n_hunters; hunter++)
    {
      RithSquare square = position->squares[hunter->id];

      if (position->pieces[hunter->id].side != hunts->side)
        return RITH_NEVER;
      moves += square == RITH_NO_SQUARE
                   ? hunter->from_hand
                   : rith_distances_to_post (hunts->distances, hunter->shapes, target,
                                             hunter->diagonal, hunter->steps)[square];
    }
  return moves;
}

static inline gboolean
is_done (const RithHunt *hunt, const RithPosition *position, RithSide side)
{
  const RithPiece *victim = &position->pieces[hunt->victim];

  return !rith_set_has (position->army[rith_side_other (side)], hunt->victim) ||
         (victim->value != hunt->value && rith_piece_find_face (victim, hunt->value) == NULL);
}

/* A capture that has been made keeps its whole worth, or the search would rather only prepare it.
 */
static inline int
score_hunt (const RithHunts *hunts, const RithHunt *hunt, const RithPosition *position)
{
  guint moves;

  if (is_done (hunt, position, hunts->side))
    return hunt->worth * WHOLE;
  moves = count_moves (hunts, hunt, position);
  return hunt->worth * hunts->shares[CLAMP (moves, 1, RITH_HUNT_HORIZON)];
}

/* A piece that only uncovers an attack has no post in line with the victim, and is left out. */
static void
add_hunter (RithHunt *hunt,
            const RithReach *reach,
            const RithPosition *position,
            const RithPost *post)
{
  RithSquare target = position->squares[hunt->victim];
  RithDirection direction = RITH_NORTH;
  int steps = post->to == target ? 0 : rith_square_line_to (target, post->to, &direction);

  if (steps > 0 || post->to == target)
    hunt->hunters[hunt->n_hunters++] = (RithHunter){
      .id = post->id,
      .shapes = (guint8) rith_piece_shapes (&position->pieces[post->id]),
      .diagonal = (guint8) rith_lines_have (RITH_LINES_DIAGONAL, direction),
      .steps = (guint8) steps,
      .from_hand = position->squares[post->id] == RITH_NO_SQUARE
                       ? rith_reach_get_routes (reach, post->id)->moves[post->to]
                       : RITH_NEVER,
    };
}

/* The hunts stay in order of their scores. */
static void
insert (RithHunts *hunts, const RithHunt *hunt, const RithPosition *position)
{
  int score = score_hunt (hunts, hunt, position);
  guint place = hunts->count;

  for (; place > 0 && score_hunt (hunts, &hunts->hunts[place - 1], position) < score; place--)
    if (place < RITH_MAX_HUNTS)
      hunts->hunts[place] = hunts->hunts[place - 1];
  if (place < RITH_MAX_HUNTS)
    hunts->hunts[place] = *hunt;
  hunts->count = MIN (hunts->count + 1, RITH_MAX_HUNTS);
}

void
rith_hunts_offer (RithHunts *hunts,
                  const RithReach *reach,
                  const RithPosition *position,
                  RithPieceId victim,
                  guint value,
                  int worth)
{
  RithAttack attack = rith_reach_find_attack (reach, victim, value);
  RithHunt hunt = { victim, (guint16) value, worth };
  guint unhindered;

  if (attack.moves >= RITH_HUNT_HORIZON)
    return;

  for (guint i = 0; i < attack.n_posts; i++)
    add_hunter (&hunt, reach, position, &attack.posts[i]);
  unhindered = count_moves (hunts, &hunt, position);
  hunt.delay = attack.moves - MIN (unhindered, attack.moves);
  insert (hunts, &hunt, position);
}

int
rith_hunts_score (const RithHunts *hunts, const RithPosition *position)
{
  int score = 0;

  for (guint i = 0; i < hunts->count; i++)
    score += score_hunt (hunts, &hunts->hunts[i], position);
  return score / WHOLE;
}

/* How many of some squares a piece on @from has a clear line to. */
static int
count_in_sight (const RithPosition *position, RithSquare from, RithSet squares)
{
  RithDirection direction = RITH_NORTH;
  int count = 0;

  RITH_SET_FOREACH (square, squares)
    {
      int steps = rith_square_line_to (from, square, &direction);

      count += steps <= rith_position_look (position, from, direction).steps;
    }
  return count;
}

int
rith_hunts_score_net (RithDistances *distances,
                      const RithWeights *weights,
                      const RithPosition *position,
                      RithSide side,
                      RithSquare square)
{
  guint own_shapes = rith_piece_shapes (rith_position_piece_at (position, square));
  RithSet refuges = rith_set_difference (rith_distances_reach (distances, own_shapes, square),
                                         position->occupied[rith_side_other (side)]);
  int closeness = 0;

  RITH_SET_FOREACH (from, position->occupied[side])
    {
      guint shapes = rith_piece_shapes (&position->pieces[position->ids[from]]);

      closeness += rith_distances_closeness (distances, shapes, square)[from];
      refuges = rith_set_difference (refuges, rith_distances_reach (distances, shapes, from));
    }
  return closeness *
         (weights->net + 2 * weights->cornered / (2 + count_in_sight (position, square, refuges))) /
         WHOLE;
}
