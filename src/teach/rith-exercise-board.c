/* The exercises on the board. The pieces for a solution are scattered among others, and the
 * position is kept only if the rules then find a few moves that do the task. */

#include <glib/gi18n-lib.h>

#include "analysis/rith-captors.h"
#include "analysis/rith-entry.h"
#include "teach/rith-exercise-maker.h"
#include "teach/rith-task.h"
#include "text/rith-words.h"

/* For one exercise: how many sets of pieces are tried, and how often each is scattered. */
#define MOST_PLANS 60
#define MOST_SCATTERS 80

/* The pieces of an exercise, before most of them have squares. */
typedef struct
{
  const RithExerciseMaker *maker;
  RithPosition fixed; /* the hand, and what a figure needs in its place */
  RithSet unused;     /* this and the next hold ids in the start */
  RithSet loose;
  RithSet area; /* where the loose pieces go */
  RithTask task;
} Plan;

static RithSet
pieces_of (const RithPosition *start, RithSide side)
{
  return rith_set_union (start->army[side], start->hand[side]);
}

static guint8
pick_member (const RithExerciseMaker *maker, RithSet set)
{
  guint8 member = 0;

  for (guint i = rith_exercise_roll (maker, rith_set_size (set)) + 1; i > 0; i--)
    rith_set_pop (&set, &member);
  return member;
}

/* RITH_NO_PIECE if the side has none left. */
static RithPieceId
pick_unused (const Plan *plan, RithSide side)
{
  const RithPosition *start = plan->maker->start;
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (
      start, rith_set_intersection (plan->unused, pieces_of (start, side)), ids);

  return count > 0 ? ids[rith_exercise_roll_graded (plan->maker, count)] : RITH_NO_PIECE;
}

static void
loosen (Plan *plan, RithPieceId id)
{
  if (id == RITH_NO_PIECE)
    return;
  rith_set_remove (&plan->unused, id);
  rith_set_add (&plan->loose, id);
}

/* Gives the piece to the side to move. */
static void
fix (Plan *plan, RithPieceId id, RithSquare square)
{
  RithPiece piece = plan->maker->start->pieces[id];

  if (piece.side != plan->fixed.turn)
    piece = rith_piece_captured (&piece);
  rith_set_remove (&plan->unused, id);
  rith_position_add (&plan->fixed, &piece, square, NULL);
}

/* Pyramids are for the top grade. */
static Plan
start_plan (const RithExerciseMaker *maker, RithSide side, RithTaskType type)
{
  const RithPosition *start = maker->start;
  int ranks = MIN (start->size.ranks, 4 + 2 * (int) maker->grade);
  Plan plan = {
    maker, .unused = rith_set_union (pieces_of (start, RITH_WHITE), pieces_of (start, RITH_BLACK)),
    .area = rith_size_rank_squares (start->size, (start->size.ranks - ranks) / 2, ranks),
    .task = { type, RITH_NO_SQUARE, RITH_ANY_CAPTURE, 1 }
  };

  if (maker->grade < 3)
    plan.unused = rith_set_difference (plan.unused, start->pyramids);
  rith_position_init_sized (&plan.fixed, start->size);
  plan.fixed.turn = side;
  return plan;
}

static void
add_bystanders (Plan *plan, RithSide side, guint total)
{
  RithSet pieces = pieces_of (plan->maker->start, side);

  for (guint count = rith_set_size (rith_set_intersection (plan->loose, pieces)); count < total;
       count++)
    loosen (plan, pick_unused (plan, side));
}

/* Sets loose a victim, and pieces whose numbers strike it if there are any. Returns the kind of
 * that capture, or RITH_ANY_CAPTURE. */
static guint
add_victim (Plan *plan, RithPieceId victim)
{
  const RithPosition *start = plan->maker->start;
  g_autoptr (GArray) captors =
      rith_captors_list (plan->maker->rules, start,
                         rith_set_intersection (plan->unused, pieces_of (start, plan->fixed.turn)),
                         start->pieces[victim].value);
  const RithCaptor *captor;

  loosen (plan, victim);
  if (captors->len == 0)
    return RITH_ANY_CAPTURE;
  captor = &g_array_index (captors, RithCaptor, rith_exercise_roll (plan->maker, captors->len));
  loosen (plan, captor->agents[0]);
  loosen (plan, captor->agents[1]);
  return captor->threat.kind;
}

static gboolean
scatter (const Plan *plan, RithPosition *position)
{
  *position = plan->fixed;
  RITH_SET_FOREACH (id, plan->loose)
    {
      RithSet vacant = rith_set_intersection (plan->area, rith_position_vacant (position));

      if (rith_set_is_empty (vacant) ||
          !rith_position_add (position, &plan->maker->start->pieces[id],
                              pick_member (plan->maker, vacant), NULL))
        return FALSE;
    }
  rith_rules_prepare (plan->maker->rules, position);
  return TRUE;
}

/* Nothing has been won, and no old threat stands there to look like the answer. */
static gboolean
is_calm (const RithRules *rules, const RithPosition *position)
{
  RithThreatList threats;

  rith_threats_against (rules, position, rith_position_occupied (position), &threats);
  return threats.count == 0 &&
         rith_victory_find (rules, position, RITH_WHITE, NULL) == RITH_REASON_NONE &&
         rith_victory_find (rules, position, RITH_BLACK, NULL) == RITH_REASON_NONE;
}

/* A face that is struck for a ransom still to be picked would leave the answer in doubt. */
static gboolean
leaves_debt (const RithRules *rules, const RithPosition *position)
{
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      RithPosition after = *position;

      rith_play (rules, &after, &list.moves[i], NULL, NULL);
      if (rith_position_owes_ransom (&after))
        return TRUE;
    }
  return FALSE;
}

/* Lists the moves that do the plan's task by any kind of capture, if some do it by the plan's own.
 */
static gboolean
solve (const Plan *plan, RithPosition *position, RithMoveList *solutions)
{
  const RithRules *rules = plan->maker->rules;
  RithTask any = plan->task;

  any.capture = RITH_ANY_CAPTURE;
  for (guint i = 0; i < MOST_SCATTERS; i++)
    {
      if (!scatter (plan, position) || !is_calm (rules, position))
        continue;
      rith_task_find_moves (&plan->task, rules, position, solutions);
      if (solutions->count == 0 || leaves_debt (rules, position))
        continue;
      rith_task_find_moves (&any, rules, position, solutions);
      if (solutions->count <= plan->maker->grade)
        return TRUE;
    }
  return FALSE;
}

static RithExercise *
write_exercise (const RithExerciseMaker *maker,
                const RithPosition *position,
                const char *task,
                const RithMoveList *solutions)
{
  g_autofree char *question =
      g_strdup_printf ("%s. %s", rith_side_to_move_title (position->turn), task);
  /* Translators: %s is a square. */
  g_autofree char *hint =
      g_strdup_printf (_ ("Look at the piece on %s."), rith_square_name (solutions->moves[0].from));
  gboolean hinted = maker->grade == 1 && !rith_move_is_entering (&solutions->moves[0]);

  return rith_exercise_new_on_board (maker->rules, position, question, hinted ? hint : NULL,
                                     solutions);
}

RithExercise *
rith_exercise_find_capture (const RithExerciseMaker *maker, RithSide side)
{
  RithMoveList solutions;
  RithPosition position;

  for (guint i = 0; i < MOST_PLANS; i++)
    {
      Plan plan = start_plan (maker, side, RITH_TASK_CAPTURE);
      RithPieceId victim = pick_unused (&plan, rith_side_other (side));

      if (victim == RITH_NO_PIECE)
        return NULL;

      /* A capture without arithmetic is the last resort. */
      plan.task.capture = add_victim (&plan, victim);
      if (plan.task.capture == RITH_ANY_CAPTURE && i < MOST_PLANS / 2)
        continue;
      add_bystanders (&plan, side, 1 + 2 * maker->grade);
      add_bystanders (&plan, rith_side_other (side), 2 * maker->grade);
      if (solve (&plan, &position, &solutions))
        return write_exercise (maker, &position,
                               solutions.count == 1
                                   ? _ ("Find the move that captures, and show why it does.")
                                   : _ ("Find every move that captures, and show why each does."),
                               &solutions);
    }
  return NULL;
}

/* All the prisoners for a minor victory but one. */
static gboolean
plan_minor (Plan *plan)
{
  RithSide side = plan->fixed.turn;

  for (RithPieceId id; (id = pick_unused (plan, rith_side_other (side))) != RITH_NO_PIECE;)
    {
      RithPosition before = plan->fixed;

      fix (plan, id, RITH_NO_SQUARE);
      if (rith_victory_find (plan->maker->rules, &plan->fixed, side, NULL) != RITH_REASON_NONE)
        {
          plan->fixed = before;
          add_victim (plan, id);
          return TRUE;
        }
    }
  return FALSE;
}

static const RithHarmony *
pick_harmony (const RithExerciseMaker *maker, RithSide side)
{
  g_autoptr (GPtrArray) winners = g_ptr_array_new ();

  for (guint i = 0; i < maker->harmonies->len; i++)
    {
      RithEntry *entry = &g_array_index (maker->harmonies, RithEntry, i);
      RithHarmony *harmony = &entry->series.harmony;

      if ((entry->sides & 1U << side) != 0 &&
          rith_harmony_listed_grade (harmony, maker->rules) != RITH_REASON_NONE &&
          (maker->grade > 1 || harmony->kinds != RITH_KIND_HARMONIC) &&
          (harmony->size == 3 || !rith_rules_lists (maker->rules, RITH_REASON_MAGNA)))
        g_ptr_array_add (winners, harmony);
    }
  return winners->len > 0 ? winners->pdata[rith_exercise_roll_graded (maker, winners->len)] : NULL;
}

/* A piece of that value which could count for the side to move, or RITH_NO_PIECE. */
static RithPieceId
pick_term (const Plan *plan, guint value)
{
  const RithRules *rules = plan->maker->rules;
  RithSet fitting = RITH_SET_EMPTY;

  RITH_SET_FOREACH (id, plan->unused)
    {
      const RithPiece *piece = &plan->maker->start->pieces[id];
      gboolean counts =
          piece->side == plan->fixed.turn
              ? rules->harmony != RITH_POOL_PRISONERS
              : rules->harmony != RITH_POOL_BOARD ||
                    (rules->prisoners != RITH_PRISONERS_REMOVED && !rith_piece_is_pyramid (piece));

      if (piece->value == value && counts)
        rith_set_add (&fitting, id);
    }
  return rith_set_is_empty (fitting) ? RITH_NO_PIECE : pick_member (plan->maker, fitting);
}

/* All the terms of a harmony but one, along a rank of the enemy half or in the hand. */
static gboolean
plan_harmony (Plan *plan)
{
  const RithExerciseMaker *maker = plan->maker;
  RithSide side = plan->fixed.turn;
  RithSize size = maker->start->size;
  const RithHarmony *harmony = pick_harmony (maker, side);
  gboolean in_figure = maker->rules->harmony == RITH_POOL_BOARD;
  RithSet places = rith_set_intersection (plan->area, rith_size_enemy_half (size, side));
  RithSquare first = pick_member (maker, places);
  guint missing;

  if (harmony == NULL)
    return FALSE;

  first = rith_square_at ((int) rith_exercise_roll (maker, size.files + 1 - harmony->size),
                          rith_square_rank (first));
  missing = rith_exercise_roll (maker, harmony->size);
  for (guint i = 0; i < harmony->size; i++)
    {
      RithPieceId id = pick_term (plan, harmony->values[i]);
      RithSquare place =
          in_figure ? rith_square_step (first, RITH_EAST, (int) i) : pick_member (maker, places);

      if (id == RITH_NO_PIECE)
        return FALSE;
      rith_set_remove (&places, place);
      if (i != missing)
        fix (plan, id, in_figure || maker->start->pieces[id].side == side ? place : RITH_NO_SQUARE);
      else if (maker->start->pieces[id].side == side)
        loosen (plan, id);
      else
        add_victim (plan, id);
    }
  return TRUE;
}

RithExercise *
rith_exercise_win_in_one (const RithExerciseMaker *maker, RithSide side)
{
  RithMoveList solutions;
  RithPosition position;

  for (guint i = 0; i < MOST_PLANS && maker->rules->victories != 0; i++)
    {
      Plan plan = start_plan (maker, side, RITH_TASK_WIN);
      gboolean by_harmony = rith_rules_lists_harmony (maker->rules) && i % 4 != 3;

      if (!(by_harmony ? plan_harmony (&plan) : plan_minor (&plan)))
        continue;
      add_bystanders (&plan, side, 1 + maker->grade);
      add_bystanders (&plan, rith_side_other (side), 1 + maker->grade);
      if (solve (&plan, &position, &solutions))
        return write_exercise (
            maker, &position,
            solutions.count == 1 ? _ ("Win in one move, and show why it wins.")
                                 : _ ("Find every move that wins at once, and show why each does."),
            &solutions);
    }
  return NULL;
}
