#include "engine/rith-evaluation.h"

/* What a piece gains for each file from the edge. */
#define FILE_WORTH 1

/* The ease of bringing a piece up in one move, and the hundredths of it left by each further one.
 */
#define ADVANCE_EASE 110
#define ADVANCE_DECAY 60

/* Harmonies count by the logarithm of their promise above this. */
#define PROMISE_FLOOR 16000

/* A net seldom comes to more than so many pieces that are as close as can be. */
#define FULL_NET 3

#define PLAIN_NEAR_WORTH 40

static int
longest_step (const RithRules *rules, RithShape shape)
{
  return shape != RITH_PYRAMID ? rules->steps[shape]
                               : MAX (rules->steps[RITH_CIRCLE],
                                      MAX (rules->steps[RITH_TRIANGLE], rules->steps[RITH_SQUARE]));
}

static int
advance_ease (
    const RithRules *rules, RithSize size, RithSide side, RithShape shape, RithSquare square)
{
  int step = longest_step (rules, shape);
  int to_go = rith_size_ranks_to_enemy_half (size) -
              (square == RITH_NO_SQUARE ? -step : rith_size_ranks_from_home (size, square, side));
  int ease = ADVANCE_EASE;

  if (rules->harmony == RITH_POOL_ARMY)
    return ease;
  for (; to_go > step; to_go -= step)
    ease = ease * ADVANCE_DECAY / 100;
  return ease;
}

static int
place_worth (const RithWeights *weights, RithSize size, RithSide side, RithSquare square)
{
  int file = rith_square_file (square);
  int worth = weights->rank * MIN (rith_size_ranks_from_home (size, square, side),
                                   rith_size_ranks_to_enemy_half (size)) +
              FILE_WORTH * MIN (file, size.files - 1 - file);

  return worth + (rith_size_in_enemy_half (size, square, side) ? weights->advanced : 0);
}

static void
fill_tables (RithEvaluator *evaluator, RithSide side, RithSquare square)
{
  if (square != RITH_NO_SQUARE)
    evaluator->placement[side][square] =
        (gint16) ((side == RITH_WHITE ? 1 : -1) *
                  place_worth (evaluator->weights, evaluator->size, side, square));
  for (RithShape shape = RITH_CIRCLE; shape <= RITH_PYRAMID; shape++)
    evaluator->ease[side][shape][square] =
        (guint8) advance_ease (evaluator->rules, evaluator->size, side, shape, square);
}

void
rith_evaluator_prepare (RithEvaluator *evaluator,
                        const RithRules *rules,
                        const RithPosition *position)
{
  evaluator->rules = rules;
  evaluator->size = position->size;
  evaluator->advanced_mask =
      rules->harmony == RITH_POOL_ADVANCED || rules->harmony == RITH_POOL_BOARD ? G_MAXUINT64 : 0;
  evaluator->salt = rith_scramble (evaluator->salt + 1);
  evaluator->has_aims = FALSE;
  evaluator->enemy = rith_side_other (position->turn);
  evaluator->enemy_start = 0;
  rith_goals_init (&evaluator->goals, rules, position);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      evaluator->enemy_halves[side] = rith_size_enemy_half (position->size, side);
      rith_aims_drop (&evaluator->aims[side]);
      RITH_SET_FOREACH (square, position->board)
        fill_tables (evaluator, side, square);
      fill_tables (evaluator, side, RITH_NO_SQUARE);
    }
}

void
rith_evaluator_clear (RithEvaluator *evaluator)
{
  g_clear_pointer (&evaluator->distances, rith_distances_free);
}

static inline int
placement_of (const RithEvaluator *evaluator, const RithPiece *piece, RithSquare square)
{
  return evaluator->placement[piece->side][square];
}

int
rith_evaluator_placement (const RithEvaluator *evaluator, const RithPosition *position)
{
  int lead = 0;

  for (guint id = 0; id < position->n_pieces; id++)
    lead += placement_of (evaluator, &position->pieces[id], position->squares[id]);
  return lead;
}

int
rith_evaluator_placement_change (const RithEvaluator *evaluator,
                                 const RithPosition *position,
                                 const RithUndo *undo)
{
  int change = 0;

  for (const RithChange *was = undo->changes; was < undo->changes + undo->n_changes; was++)
    change += placement_of (evaluator, &position->pieces[was->id], position->squares[was->id]) -
              placement_of (evaluator, &was->piece, was->square);
  return change;
}

static inline int
supplier_ease (const RithEvaluator *evaluator,
               const RithPosition *position,
               RithSide side,
               RithPieceId id)
{
  return evaluator->ease[side][position->pieces[id].shape][position->squares[id]];
}

static inline int
promise_of_plans (const RithEvaluator *evaluator,
                  const RithPosition *position,
                  const RithProspects *prospects,
                  RithSide side)
{
  int ease[RITH_MAX_NEEDS];
  int promise = 0;

  for (guint i = 0; i < prospects->n_needs; i++)
    {
      int first = supplier_ease (evaluator, position, side, prospects->needs[i].ids[0]);
      int second = supplier_ease (evaluator, position, side, prospects->needs[i].ids[1]);

      ease[i] = MAX (first, second);
      promise += ease[i] * prospects->needs[i].weight;
    }
  for (guint i = 0; i < prospects->n_plans; i++)
    promise += ease[prospects->plans[i].needs[0]] * ease[prospects->plans[i].needs[1]];
  return promise;
}

/* In 256ths, joined up by straight lines between the powers of two. */
static inline int
logarithm (int number)
{
  int whole = 31 - __builtin_clz ((guint) number);

  return whole * 256 + (int) (((guint) number << (31 - whole)) >> 23 & 0xff);
}

int
rith_evaluator_score (const RithEvaluator *evaluator,
                      const RithPosition *position,
                      const RithProspects *prospects,
                      RithSide side)
{
  int promise = prospects->promise + promise_of_plans (evaluator, position, prospects, side);

  return prospects->score + evaluator->weights->harmony *
                                (logarithm (PROMISE_FLOOR + (promise >> prospects->obstacles)) -
                                 logarithm (PROMISE_FLOOR)) /
                                256;
}

/* A figure counts for half while a pyramid bars it. */
static int
score_formations (const RithEvaluator *evaluator, const RithPosition *position, RithSide side)
{
  int promise = rith_formations_promise (&evaluator->aims[side].formations, position);
  int score = evaluator->weights->figure * logarithm (1 + promise) / 256;

  return rith_victory_awaits_pyramid (evaluator->rules, position, side) ? score / 2 : score;
}

/* A pyramid that has fallen counts for more than any likely net round it. */
static int
score_nets (const RithEvaluator *evaluator, const RithPosition *position, RithSide side)
{
  const RithWeights *weights = evaluator->weights;
  int score = 0;

  RITH_SET_FOREACH (
      id, rith_set_intersection (position->pyramids, position->army[rith_side_other (side)]))
    score += rith_hunts_score_net (evaluator->distances, weights, position, side,
                                   position->squares[id]) -
             FULL_NET * (weights->net + weights->cornered);
  return score;
}

static int
score_side_aims (const RithEvaluator *evaluator, const RithPosition *position, RithSide side)
{
  const RithAims *aims = &evaluator->aims[side];
  int score = rith_hunts_score (&aims->hunts, position);

  if (aims->formations.count > 0)
    score += score_formations (evaluator, position, side);
  if (aims->casts_net)
    score += score_nets (evaluator, position, side);
  return score;
}

void
rith_evaluator_take_aim (RithEvaluator *evaluator, const RithPosition *position, RithSide side)
{
  RithAims *aims = &evaluator->aims[side];
  const RithRules *rules = evaluator->rules;

  if (evaluator->distances == NULL ||
      !rith_distances_serve (evaluator->distances, rules, position->size))
    {
      rith_evaluator_clear (evaluator);
      evaluator->distances = rith_distances_new (rules, position->size);
    }

  rith_aims_choose (aims, rules, evaluator->weights, evaluator->distances, position, side,
                    rith_evaluator_prospects (evaluator, position, side)->prizes);
  evaluator->has_aims |= aims->hunts.count > 0 || aims->formations.count > 0 || aims->casts_net;
  if (side == evaluator->enemy)
    evaluator->enemy_start = score_side_aims (evaluator, position, side);
}

/* Two players who fear each other's aims as much as they value their own never finish a game. */
int
rith_evaluator_score_aims (const RithEvaluator *evaluator, const RithPosition *position)
{
  int enemy_gain = score_side_aims (evaluator, position, evaluator->enemy) - evaluator->enemy_start;
  int lead = score_side_aims (evaluator, position, rith_side_other (evaluator->enemy)) -
             evaluator->enemy_start - enemy_gain * evaluator->weights->caution / 100;

  return position->turn == evaluator->enemy ? -lead : lead;
}

int
rith_evaluator_plain_score (const RithProspects *prospects)
{
  return prospects->score + (PLAIN_NEAR_WORTH * prospects->n_near >> prospects->obstacles);
}
