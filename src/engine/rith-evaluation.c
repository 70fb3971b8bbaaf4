#include "engine/rith-evaluation.h"

/* What a piece gains for each rank toward the enemy half, and for each file from the edge. */
#define RANK_WORTH 5
#define FILE_WORTH 1
#define ADVANCED_WORTH 13

/* The ease of bringing a piece up in one move, and the hundredths of it left by each further one.
 */
#define ADVANCE_EASE 110
#define ADVANCE_DECAY 60

/* The promise of a harmony whose pieces are all advanced, and the most that their squares add. */
#define FIGURE_PROMISE 30000
#define NEAR_FIGURE_PROMISE 300000

/* Harmonies count by the logarithm of their promise: this much for each doubling above a floor. */
#define DOUBLING_WORTH 100
#define PROMISE_FLOOR 16000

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
place_worth (RithSize size, RithSide side, RithSquare square)
{
  int file = rith_square_file (square);
  int worth = RANK_WORTH * MIN (rith_size_ranks_from_home (size, square, side),
                                rith_size_ranks_to_enemy_half (size)) +
              FILE_WORTH * MIN (file, size.files - 1 - file);

  return worth + (rith_size_in_enemy_half (size, square, side) ? ADVANCED_WORTH : 0);
}

static void
fill_tables (RithEvaluator *evaluator, RithSide side, RithSquare square)
{
  if (square != RITH_NO_SQUARE)
    evaluator->placement[side][square] =
        (gint16) ((side == RITH_WHITE ? 1 : -1) * place_worth (evaluator->size, side, square));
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
  rith_goals_init (&evaluator->goals, rules, position);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      evaluator->enemy_halves[side] = rith_size_enemy_half (position->size, side);
      RITH_SET_FOREACH (square, position->board)
        fill_tables (evaluator, side, square);
      fill_tables (evaluator, side, RITH_NO_SQUARE);
    }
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

static int
promise_of_figure (const RithEvaluator *evaluator,
                   const RithPosition *position,
                   const RithPieceId *terms)
{
  RithSquare squares[4] = { 0 };
  int distance;

  for (guint i = 0; i < evaluator->goals.size; i++)
    squares[i] = position->squares[terms[i]];
  distance = rith_figure_distance (squares, evaluator->goals.size, evaluator->rules->right_angles,
                                   evaluator->enemy_halves[position->pieces[terms[0]].side]);
  return FIGURE_PROMISE + (distance < RITH_N_FILES ? NEAR_FIGURE_PROMISE / (1 + distance) : 0);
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

  for (guint i = 0; i < prospects->n_figures; i++)
    promise += promise_of_figure (evaluator, position, prospects->figures[i]);
  return prospects->score + DOUBLING_WORTH *
                                (logarithm (PROMISE_FLOOR + (promise >> prospects->obstacles)) -
                                 logarithm (PROMISE_FLOOR)) /
                                256;
}

int
rith_evaluator_plain_score (const RithProspects *prospects)
{
  return prospects->score + (PLAIN_NEAR_WORTH * prospects->n_near >> prospects->obstacles);
}
