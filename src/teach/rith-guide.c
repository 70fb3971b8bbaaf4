#include "teach/rith-guide.h"

#include "rules/rith-notation.h"

#define BOARD ((RithSize){ 6, 8 })

/* What a piece with no way to it counts for, in moves. */
#define OUT_OF_REACH 100

/* Each term is two moves away: the 6 by advancing, the 9 by an encounter with the 20, and the 12
 * by an assault of the 4. rith-guide-words.c speaks of the first three. */
static const struct
{
  RithSide side;
  RithShape shape;
  guint value;
  const char *square;
} pieces[] = {
  { RITH_WHITE, RITH_CIRCLE, 6, "c3" },    { RITH_BLACK, RITH_CIRCLE, 9, "e7" },
  { RITH_BLACK, RITH_TRIANGLE, 12, "b8" }, { RITH_WHITE, RITH_CIRCLE, 4, "b2" },
  { RITH_WHITE, RITH_TRIANGLE, 20, "e1" }, { RITH_WHITE, RITH_CIRCLE, 8, "d2" },
  { RITH_WHITE, RITH_SQUARE, 45, "f1" },   { RITH_BLACK, RITH_CIRCLE, 7, "d7" },
  { RITH_BLACK, RITH_CIRCLE, 25, "a7" },   { RITH_BLACK, RITH_TRIANGLE, 56, "f8" },
};

/* What speaks against a move of Black's, from the least to the worst. */
typedef enum
{
  FAULT_SAME_PIECE = 1 << 0,
  FAULT_NOT_FORWARD = 1 << 1,
  FAULT_LEAVES_HOME = 1 << 2,
  FAULT_MOVES_TERM = 1 << 3,
  FAULT_HELPS = 1 << 4,
  FAULT_HINDERS = 1 << 5,
  FAULT_CAPTURES = 1 << 6,
  FAULT_ENDS = 1 << 7,
} Faults;

static gboolean
counts (const RithRules *rules, const RithPosition *position, RithPieceId term)
{
  return rith_set_has (rith_victory_pool (rules, position, RITH_WHITE), term);
}

/* The pupil's own term must stay where it counts, so it is never sent after the others. */
static gboolean
find_errand (const RithRules *rules,
             const RithPosition *position,
             RithPieceId term,
             RithErrand *errand)
{
  RithPosition to_move = *position;
  RithSet movers = RITH_SET_EMPTY;

  to_move.turn = RITH_WHITE;
  RITH_SET_FOREACH (id, position->army[RITH_WHITE])
    if (pieces[term].side == RITH_WHITE ? id == term : id >= RITH_GUIDE_N_TERMS)
      rith_set_add (&movers, id);
  return rith_errand_find (rules, &to_move, movers, term, errand);
}

static guint
count_moves_to (const RithRules *rules, const RithPosition *position, RithPieceId term)
{
  RithErrand errand;

  if (counts (rules, position, term))
    return 0;
  return find_errand (rules, position, term, &errand) ? errand.length : OUT_OF_REACH;
}

/* An earlier term outweighs all the later ones, since the advice takes them in turn. */
static guint
measure_distance (const RithRules *rules, const RithPosition *position)
{
  guint distance = 0;

  for (RithPieceId term = 0; term < RITH_GUIDE_N_TERMS; term++)
    distance = distance * (OUT_OF_REACH + 1) + count_moves_to (rules, position, term);
  return distance;
}

static gboolean
ends_the_plan (const RithTry *reply)
{
  for (RithPieceId term = 0; term < RITH_GUIDE_N_TERMS; term++)
    if (rith_set_has (reply->after.hand[RITH_BLACK], term))
      return TRUE;
  return reply->outcome.reason != RITH_REASON_NONE;
}

/* All but those that take a search to find. */
static Faults
find_plain_faults (const RithGuide *guide, const RithTry *reply)
{
  const RithMove *move = &reply->report->move;
  RithPieceId id = reply->before->ids[move->from];
  Faults faults = 0;

  if (guide->before[RITH_BLACK].squares[id] != move->from)
    faults |= FAULT_SAME_PIECE;
  if (rith_square_rank (move->to) >= rith_square_rank (move->from))
    faults |= FAULT_NOT_FORWARD;
  if (rith_size_in_enemy_half (BOARD, move->to, RITH_BLACK))
    faults |= FAULT_LEAVES_HOME;
  if (id < RITH_GUIDE_N_TERMS)
    faults |= FAULT_MOVES_TERM;
  if (rith_report_get_n_captures (reply->report) > 0)
    faults |= FAULT_CAPTURES;
  return ends_the_plan (reply) ? faults | FAULT_ENDS : faults;
}

/* Black neither helps nor hinders if it can avoid it, so that the advice stays steady. */
static RithMove
choose_reply (const RithGuide *guide, const RithPosition *position)
{
  guint distance = measure_distance (&guide->rules, position);
  guint least = G_MAXUINT;
  RithMove best = { 0 };
  RithMoveList list;

  rith_moves_generate (&guide->rules, position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      g_autoptr (RithTry) reply = rith_try_new (&guide->rules, position, &list.moves[i]);
      guint faults = find_plain_faults (guide, reply);
      guint after;

      if (faults >= least)
        continue;
      after = measure_distance (&guide->rules, &reply->after);
      if (after != distance)
        faults |= after > distance ? FAULT_HINDERS : FAULT_HELPS;
      if (faults < least)
        {
          least = faults;
          best = list.moves[i];
        }
    }
  return best;
}

/* How far off the goal is once Black has answered a move of the pupil's. */
static guint
foresee (const RithGuide *guide, const RithMove *move)
{
  g_autoptr (RithTry) own = rith_try_new (&guide->rules, &guide->position, move);
  g_autoptr (RithTry) reply = NULL;
  RithMove answer;

  if (own->outcome.reason != RITH_REASON_NONE)
    return 0;

  answer = choose_reply (guide, &own->after);
  reply = rith_try_new (&guide->rules, &own->after, &answer);
  return ends_the_plan (reply) ? G_MAXUINT : measure_distance (&guide->rules, &reply->after);
}

/* A lone piece that must move can dodge a hunter for ever, unless the pupil loses a turn. */
static void
advise (RithGuide *guide)
{
  guint least = G_MAXUINT;
  RithMoveList list;

  guide->term = 0;
  while (guide->term + 1 < RITH_GUIDE_N_TERMS &&
         counts (&guide->rules, &guide->position, guide->term))
    guide->term++;

  rith_moves_generate (&guide->rules, &guide->position, &list);
  if (find_errand (&guide->rules, &guide->position, guide->term, &guide->errand))
    least = foresee (guide, &guide->errand.first);
  else
    guide->errand = (RithErrand){ .first = list.moves[0] };
  if (least < measure_distance (&guide->rules, &guide->position))
    return;

  for (guint i = 0; i < list.count; i++)
    {
      guint distance = foresee (guide, &list.moves[i]);

      if (distance < least)
        {
          least = distance;
          guide->errand = (RithErrand){ .first = list.moves[i] };
        }
    }
}

RithGuide *
rith_guide_new (const RithRules *rules)
{
  RithGuide *guide = g_new0 (RithGuide, 1);

  guide->rules = *rules;
  rith_position_init_sized (&guide->position, BOARD);
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      RithPiece piece = rith_piece_plain (pieces[i].side, pieces[i].shape, pieces[i].value);

      rith_position_add (&guide->position, &piece, rith_square_parse (pieces[i].square), NULL);
    }
  advise (guide);
  return guide;
}

static void
forget_moves (RithGuide *guide)
{
  g_clear_pointer (&guide->own, rith_try_free);
  g_clear_pointer (&guide->reply, rith_try_free);
}

void
rith_guide_free (RithGuide *guide)
{
  forget_moves (guide);
  g_free (guide);
}

void
rith_guide_begin (RithGuide *guide)
{
  g_return_if_fail (guide->state == RITH_GUIDE_TO_BEGIN);

  guide->state = RITH_GUIDE_TO_MOVE;
}

gboolean
rith_guide_awaits_pupil (const RithGuide *guide)
{
  return guide->state == RITH_GUIDE_TO_BEGIN || guide->state == RITH_GUIDE_TO_MOVE;
}

static RithTry *
make_move (RithGuide *guide, const RithMove *move)
{
  RithPosition *before = &guide->before[guide->position.turn];
  RithTry *trial;

  *before = guide->position;
  trial = rith_try_new (&guide->rules, before, move);
  guide->position = trial->after;
  return trial;
}

void
rith_guide_play (RithGuide *guide, const RithMove *move)
{
  g_return_if_fail (rith_guide_awaits_pupil (guide));

  forget_moves (guide);
  guide->own = make_move (guide, move);
  guide->strayed = !rith_move_equal (move, &guide->errand.first) &&
                   measure_distance (&guide->rules, &guide->position) >=
                       measure_distance (&guide->rules, guide->own->before);
  guide->state =
      guide->own->outcome.reason != RITH_REASON_NONE ? RITH_GUIDE_WON : RITH_GUIDE_TO_REPLY;
}

void
rith_guide_reply (RithGuide *guide)
{
  RithMove move;

  g_return_if_fail (guide->state == RITH_GUIDE_TO_REPLY);

  move = choose_reply (guide, &guide->position);
  guide->reply = make_move (guide, &move);
  guide->state = ends_the_plan (guide->reply) ? RITH_GUIDE_LOST : RITH_GUIDE_TO_MOVE;
  if (guide->state == RITH_GUIDE_TO_MOVE)
    advise (guide);
}

RithSet
rith_guide_get_goal (const RithGuide *guide)
{
  RithSet goal = RITH_SET_EMPTY;

  if (guide->state == RITH_GUIDE_WON && rith_reason_is_harmony (guide->own->outcome.reason))
    return guide->own->outcome.tally.pieces;

  for (RithPieceId term = 0; term < RITH_GUIDE_N_TERMS; term++)
    rith_set_add (&goal, term);
  return goal;
}
