#include "analysis/rith-planner.h"

#include <string.h>

#include "analysis/rith-minor-plan.h"
#include "analysis/rith-survey.h"
#include "rules/rith-play.h"
#include "rules/rith-victory.h"

/* More than any plan's moves, and safe to add up. */
#define NO_PLAN 100000

/* One piece that could stand for a value. */
typedef struct
{
  RithStep step;                /* the easiest, wherever that ends */
  guint8 moves[RITH_N_SQUARES]; /* under harmony=board, to stand on each square */
} Option;

/* The options for one value, which stand together. */
typedef struct
{
  guint first;
  guint end;
} Stock;

/* The squares of a figure, in order of their pieces' values. */
typedef struct
{
  RithSquare squares[4];
} Places;

struct _RithPlanner
{
  RithRules rules;
  RithPosition position;
  RithSide side;
  RithReach *reach;

  guint8 capture_moves[RITH_MAX_NUMBERS]; /* by id */
  GArray *options;                        /* in order of value */
  guint n_values;
  guint values[RITH_MAX_SOURCES];
  Stock stocks[RITH_MAX_SOURCES];
  GArray *figures; /* of Places, for the size of harmony that is sought */

  gboolean can_win; /* with the next move, by this plan */
  RithPlan win;
  RithMove winning_move;

  GArray *drafts; /* of RithPlan; where a figure is needed, with no more moves than it will take */
};

static gboolean
needs_figure (const RithPlanner *planner)
{
  return planner->rules.harmony == RITH_POOL_BOARD;
}

/* A harmony of four has one of three in it. */
static guint
size_sought (const RithPlanner *planner)
{
  return rith_rules_lists (&planner->rules, RITH_REASON_MAGNA) ? 3 : 4;
}

/* Options */

/* The routes of a source's piece once it is the side's. */
static void
find_routes (const RithPlanner *planner, const RithSource *source, RithRoutes *routes)
{
  RithPiece piece = rith_source_get_piece (source, &planner->position);
  gboolean turns;

  if (piece.side == planner->side)
    {
      *routes = *rith_reach_get_routes (planner->reach, source->id);
      return;
    }

  /* A piece that is landed on goes to the hand, whatever becomes of others. */
  turns = source->way == RITH_WAY_CAPTURE && rith_is_turned_in_place (&planner->rules, &piece) &&
          rith_reach_find_attack (planner->reach, source->id, source->value).posts[0].to !=
              planner->position.squares[source->id];
  piece = rith_piece_captured (&piece);
  rith_routes_init (routes, &planner->rules, &planner->position, &piece,
                    turns ? planner->position.squares[source->id] : RITH_NO_SQUARE);
}

static guint
count_capture (const RithPlanner *planner, const RithSource *source)
{
  if (source->way == RITH_WAY_WIN_FACE)
    return rith_reach_find_attack (planner->reach, source->id, source->value).moves;
  return source->way == RITH_WAY_CAPTURE ? planner->capture_moves[source->id] : 0;
}

static void
add_source (RithPlanner *planner, const RithSource *source)
{
  const RithPosition *position = &planner->position;
  Option option = { { *source, count_capture (planner, source), RITH_NO_SQUARE } };
  guint capture = option.step.moves;
  RithRoutes routes;

  if (needs_figure (planner) || !rith_step_captures (&option.step) || !source->prisoner)
    {
      find_routes (planner, source, &routes);
      option.step.place = rith_routes_find_nearest (
          &routes, planner->rules.harmony == RITH_POOL_ARMY
                       ? position->board
                       : rith_size_enemy_half (position->size, planner->side));
      if (option.step.place == RITH_NO_SQUARE)
        return;
      option.step.moves += routes.moves[option.step.place];
      for (guint square = 0; needs_figure (planner) && square < RITH_N_SQUARES; square++)
        option.moves[square] = (guint8) MIN (capture + routes.moves[square], RITH_NEVER);
    }
  if (option.step.moves < RITH_NEVER)
    g_array_append_val (planner->options, option);
}

static RithStep
step_taken (const RithPosition *position, RithPieceId id)
{
  const RithPiece *piece = &position->pieces[id];

  return (
      RithStep){ { id, RITH_WAY_NONE, piece->value, piece->prisoner, TRUE }, 0, RITH_NO_SQUARE };
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  const RithStep *one = &((const Option *) a)->step;
  const RithStep *other = &((const Option *) b)->step;

  if (one->source.value != other->source.value)
    return (int) one->source.value - (int) other->source.value;
  return (int) one->moves - (int) other->moves;
}

static void
list_options (RithPlanner *planner)
{
  RithSource sources[RITH_MAX_SOURCES];
  guint count = rith_sources_list (&planner->rules, &planner->position, planner->side, sources);

  for (guint i = 0; i < count; i++)
    add_source (planner, &sources[i]);
  if (!needs_figure (planner))
    RITH_SET_FOREACH (id, rith_victory_pool (&planner->rules, &planner->position, planner->side))
      g_array_append_vals (planner->options, &(Option){ step_taken (&planner->position, id) }, 1);
  g_array_sort (planner->options, compare_options);

  for (guint i = 0; i < planner->options->len; i++)
    {
      guint value = g_array_index (planner->options, Option, i).step.source.value;

      if (planner->n_values == 0 || planner->values[planner->n_values - 1] != value)
        {
          planner->values[planner->n_values] = value;
          planner->stocks[planner->n_values++].first = i;
        }
      planner->stocks[planner->n_values - 1].end = i + 1;
    }
}

static Stock
find_stock (const RithPlanner *planner, guint value)
{
  for (guint i = 0; i < planner->n_values; i++)
    if (planner->values[i] == value)
      return planner->stocks[i];
  return (Stock){ 0, 0 };
}

/* Figures */

static void
try_figure (RithPlanner *planner, RithSet half, const RithSquare *squares)
{
  Places places = { 0 };

  for (guint i = 0; i < size_sought (planner); i++)
    {
      if (!rith_set_has (half, squares[i]))
        return;
      places.squares[i] = squares[i];
    }
  if (rith_figure_counts (squares, size_sought (planner), planner->rules.right_angles))
    g_array_append_val (planner->figures, places);
}

/* The figures whose first piece is on @a, with a neighbour @steps away. */
static void
add_figures_from (RithPlanner *planner, RithSet half, RithSquare a, RithDirection ahead, int steps)
{
  static const guint8 orders[][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                      { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  int files = rith_direction_files (ahead) * steps;
  int ranks = rith_direction_ranks (ahead) * steps;
  int file = rith_square_file (a);
  int rank = rith_square_rank (a);
  RithSquare b = rith_square_step (a, ahead, steps);
  RithSquare left[] = { b, rith_square_at (file + files - ranks, rank + ranks + files),
                        rith_square_at (file - ranks, rank + files) };
  RithSquare right = rith_square_at (file + files + ranks, rank + ranks - files);

  try_figure (planner, half,
              (RithSquare[]){ a, b, rith_square_step (a, ahead, 2 * steps),
                              rith_square_step (a, ahead, 3 * steps) });
  if (size_sought (planner) == 3)
    {
      try_figure (planner, half, (RithSquare[]){ a, b, left[1], 0 });
      try_figure (planner, half, (RithSquare[]){ a, b, right, 0 });
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    try_figure (planner, half,
                (RithSquare[]){ a, left[orders[i][0]], left[orders[i][1]], left[orders[i][2]] });
}

static void
list_figures (RithPlanner *planner)
{
  RithSet half = rith_size_enemy_half (planner->position.size, planner->side);

  RITH_SET_FOREACH (square, half)
    for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
      for (int steps = 1; rith_set_has (half, rith_square_step (square, direction, steps)); steps++)
        add_figures_from (planner, half, square, direction, steps);
}

/* Plans for a harmony */

static guint
option_moves (const Option *option, RithSquare place)
{
  guint moves = place == RITH_NO_SQUARE ? option->step.moves : option->moves[place];

  return moves == RITH_NEVER ? NO_PLAN : moves;
}

/* Picks the easiest piece for each term, with a prisoner among them if one is needed, and returns
 * their moves. */
static guint
pick (const RithPlanner *planner,
      const Stock *stocks,
      guint size,
      const Places *places,
      const Option **picked)
{
  const Option *options = (const Option *) planner->options->data;
  const Option *prisoner = NULL;
  guint prisoner_term = 0;
  guint extra = NO_PLAN;
  guint total = 0;

  for (guint term = 0; term < size; term++)
    {
      RithSquare place = places->squares[term];
      guint fewest = NO_PLAN;

      for (guint i = stocks[term].first; i < stocks[term].end; i++)
        if (option_moves (&options[i], place) < fewest)
          {
            fewest = option_moves (&options[i], place);
            picked[term] = &options[i];
          }
      if (fewest == NO_PLAN)
        return NO_PLAN;
      total += fewest;

      for (guint i = stocks[term].first; i < stocks[term].end; i++)
        if (options[i].step.source.prisoner && option_moves (&options[i], place) < NO_PLAN &&
            option_moves (&options[i], place) - fewest < extra)
          {
            extra = option_moves (&options[i], place) - fewest;
            prisoner = &options[i];
            prisoner_term = term;
          }
    }
  if (!planner->rules.harmony_needs_prisoner)
    return total;

  picked[prisoner_term] = prisoner;
  return MIN (total + extra, NO_PLAN);
}

static void
add_step (RithPlan *plan, RithStep step)
{
  if (step.moves == 0)
    step.source.way = RITH_WAY_NONE;
  plan->moves += step.moves;
  plan->n_left += step.moves > 0;
  rith_set_add (&plan->pieces, step.source.id);
  if (plan->n_steps < RITH_MAX_STEPS)
    plan->steps[plan->n_steps++] = step;
}

/* A pyramid that loses a face no longer has its total. */
static gboolean
spends_pyramid_twice (const RithPlan *plan)
{
  for (guint i = 0; i < plan->n_steps; i++)
    for (guint j = 0; j < plan->n_steps; j++)
      if (plan->steps[i].source.way == RITH_WAY_WIN_FACE &&
          plan->steps[j].source.way == RITH_WAY_CAPTURE &&
          plan->steps[i].source.id == plan->steps[j].source.id)
        return TRUE;
  return FALSE;
}

static gboolean
add_pyramids (const RithPlanner *planner, RithPlan *plan)
{
  const RithPosition *position = &planner->position;
  RithSet standing =
      rith_set_intersection (position->pyramids, position->army[rith_side_other (planner->side)]);

  for (guint i = 0; i < plan->n_steps; i++)
    if (plan->steps[i].source.way == RITH_WAY_CAPTURE)
      rith_set_remove (&standing, plan->steps[i].source.id);
  RITH_SET_FOREACH (id, standing)
    {
      RithSource source = { id, RITH_WAY_CAPTURE, position->pieces[id].value, TRUE, TRUE };

      if (planner->capture_moves[id] == RITH_NEVER)
        return FALSE;
      add_step (plan, (RithStep){ source, planner->capture_moves[id], RITH_NO_SQUARE });
    }
  return TRUE;
}

/* The fewest moves in which any piece of a stock can stand on each square. */
static void
find_least_moves (const RithPlanner *planner, Stock stock, guint8 *least)
{
  memset (least, RITH_NEVER, RITH_N_SQUARES);
  for (guint i = stock.first; i < stock.end; i++)
    {
      const guint8 *moves = g_array_index (planner->options, Option, i).moves;

      for (guint square = 0; square < RITH_N_SQUARES; square++)
        least[square] = MIN (least[square], moves[square]);
    }
}

/* NULL if none of @figures can be made. Most are ruled out before any piece is picked. */
static const Places *
find_easiest (const RithPlanner *planner,
              const Stock *stocks,
              guint size,
              const Places *figures,
              guint n_figures)
{
  guint8 least[4][RITH_N_SQUARES];
  const Places *best = NULL;
  const Option *picked[4];
  guint fewest = NO_PLAN;

  for (guint term = 0; n_figures > 1 && term < size; term++)
    find_least_moves (planner, stocks[term], least[term]);
  for (guint i = 0; i < n_figures; i++)
    {
      guint moves = 0;

      for (guint term = 0; n_figures > 1 && term < size; term++)
        moves += least[term][figures[i].squares[term]];
      if (moves < fewest)
        moves = pick (planner, stocks, size, &figures[i], picked);
      if (moves < fewest)
        {
          fewest = moves;
          best = &figures[i];
        }
    }
  return best;
}

/* Fills in a plan that has its victory and harmony, on the best of some @figures. */
static gboolean
work_out (const RithPlanner *planner, RithPlan *plan, const Places *figures, guint n_figures)
{
  guint size = plan->harmony.size;
  const Places *best;
  const Option *picked[4];
  Stock stocks[4];

  for (guint i = 0; i < size; i++)
    stocks[i] = find_stock (planner, plan->harmony.values[i]);
  best = find_easiest (planner, stocks, size, figures, n_figures);
  if (best == NULL)
    return FALSE;

  pick (planner, stocks, size, best, picked);
  *plan = (RithPlan){ plan->victory, plan->harmony };
  for (guint i = 0; i < size; i++)
    add_step (plan, best->squares[i] == RITH_NO_SQUARE
                        ? picked[i]->step
                        : (RithStep){ picked[i]->step.source, picked[i]->moves[best->squares[i]],
                                      best->squares[i] });
  return !spends_pyramid_twice (plan) &&
         (!planner->rules.pyramid_first || add_pyramids (planner, plan));
}

static gboolean
draft_harmony (const RithHarmony *harmony, gpointer user_data)
{
  static const Places anywhere = { { RITH_NO_SQUARE, RITH_NO_SQUARE, RITH_NO_SQUARE,
                                     RITH_NO_SQUARE } };
  RithPlanner *planner = user_data;
  RithPlan plan = { rith_harmony_listed_grade (harmony, &planner->rules), *harmony };

  if (plan.victory != RITH_REASON_NONE && work_out (planner, &plan, &anywhere, 1))
    g_array_append_val (planner->drafts, plan);
  return FALSE;
}

/* The plan that one move carries out */

/* What a piece that counts @after the winning move does in it. */
static RithStep
step_in_win (const RithPlanner *planner, const RithPosition *after, RithPieceId id)
{
  const RithPosition *position = &planner->position;
  RithStep step = step_taken (after, id);
  RithSource *source = &step.source;

  if (id >= position->n_pieces)
    {
      source->way = RITH_WAY_WIN_FACE;
      RITH_SET_FOREACH (other,
                        rith_set_intersection (position->pyramids,
                                               position->army[rith_side_other (planner->side)]))
        if (rith_piece_find_face (&position->pieces[other], source->value) != NULL &&
            rith_piece_find_face (&after->pieces[other], source->value) == NULL)
          source->id = other;
    }
  else if (position->pieces[id].side != planner->side)
    source->way = RITH_WAY_CAPTURE;
  else if (needs_figure (planner) && position->squares[id] != after->squares[id])
    source->way = RITH_WAY_PLACE;
  else if (!rith_set_has (rith_victory_pool (&planner->rules, position, planner->side), id))
    source->way = position->squares[id] == RITH_NO_SQUARE ? RITH_WAY_ENTER : RITH_WAY_ADVANCE;

  step.moves = source->way != RITH_WAY_NONE;
  if (id < position->n_pieces)
    step.place = after->squares[id];
  return step;
}

/* A winning move wins whatever is paid, so any payments will do. */
static void
pay_ransoms (const RithRules *rules, RithPosition *position)
{
  RithMoveList list;

  while (rith_position_owes_ransom (position))
    {
      rith_moves_generate (rules, position, &list);
      rith_play (rules, position, &list.moves[0], NULL, NULL);
    }
}

static gboolean
wins_with (RithPlanner *planner, const RithMove *move, RithPosition *after, RithOutcome *outcome)
{
  *after = planner->position;
  planner->winning_move = *move;
  rith_play (&planner->rules, after, move, NULL, NULL);
  if (!rith_reason_is_victory (rith_find_sure_victory (&planner->rules, after)))
    return FALSE;

  pay_ransoms (&planner->rules, after);
  return rith_victory_find (&planner->rules, after, planner->side, outcome) != RITH_REASON_NONE;
}

/* The survey is quick to tell whether any move wins, but its move may win by blocking. */
static gboolean
find_winning_move (RithPlanner *planner, RithPosition *after, RithOutcome *outcome)
{
  g_autoptr (RithSurvey) survey =
      rith_survey_new (&planner->rules, &planner->position, planner->side, TRUE);
  RithMoveList list;

  if (survey->threat == RITH_REASON_NONE)
    return FALSE;
  if (wins_with (planner, &survey->winning_move, after, outcome))
    return TRUE;

  rith_moves_generate (&planner->rules, &planner->position, &list);
  for (guint i = 0; i < list.count; i++)
    if (wins_with (planner, &list.moves[i], after, outcome))
      return TRUE;
  return FALSE;
}

static void
find_win (RithPlanner *planner)
{
  const RithPosition *position = &planner->position;
  RithPlan *plan = &planner->win;
  RithOutcome outcome;
  RithPosition after;

  if (!find_winning_move (planner, &after, &outcome))
    return;

  *plan = (RithPlan){ outcome.reason, outcome.harmony };
  for (guint i = 0; i < outcome.harmony.size; i++)
    add_step (plan, step_in_win (planner, &after, outcome.terms[i]));
  if (outcome.harmony.size == 0)
    RITH_SET_FOREACH (
        id, rith_set_difference (outcome.tally.pieces, position->prisoners[planner->side]))
      {
        RithStep step = step_in_win (planner, &after, id);

        step.place = RITH_NO_SQUARE;
        add_step (plan, step);
      }
  else if (planner->rules.pyramid_first)
    add_pyramids (planner, plan);
  plan->moves = 1;
  planner->can_win = TRUE;
}

/* The planner */

static void
draft_all (RithPlanner *planner)
{
  const RithRules *rules = &planner->rules;
  RithPlan plan;

  if (rith_rules_lists_harmony (rules))
    {
      list_options (planner);
      if (needs_figure (planner))
        list_figures (planner);
      rith_harmonies_foreach (planner->values, planner->n_values, size_sought (planner),
                              rules->four_term_proportion, draft_harmony, planner);
    }
  for (RithReason victory = RITH_REASON_CORPORE; rith_reason_is_minor (victory); victory--)
    if (rith_rules_lists (rules, victory) &&
        rith_minor_plan_find (rules, &planner->position, planner->side, victory,
                              planner->capture_moves, &plan))
      g_array_append_val (planner->drafts, plan);
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return (int) ((const RithPlan *) a)->moves - (int) ((const RithPlan *) b)->moves;
}

RithPlanner *
rith_planner_new (const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithPlanner *planner = g_new0 (RithPlanner, 1);

  planner->rules = *rules;
  planner->position = *position;
  rith_position_suppose_turn (&planner->position, side);
  planner->side = side;
  planner->reach = rith_reach_new (rules, position, side);
  planner->options = g_array_new (FALSE, FALSE, sizeof (Option));
  planner->figures = g_array_new (FALSE, FALSE, sizeof (Places));
  planner->drafts = g_array_new (FALSE, FALSE, sizeof (RithPlan));

  RITH_SET_FOREACH (id, position->army[rith_side_other (side)])
    planner->capture_moves[id] =
        (guint8) rith_reach_find_attack (planner->reach, id, position->pieces[id].value).moves;
  find_win (planner);
  draft_all (planner);
  g_array_sort (planner->drafts, compare_moves);
  return planner;
}

void
rith_planner_free (RithPlanner *planner)
{
  rith_reach_free (planner->reach);
  g_array_unref (planner->options);
  g_array_unref (planner->figures);
  g_array_unref (planner->drafts);
  g_free (planner);
}

const RithReach *
rith_planner_get_reach (const RithPlanner *planner)
{
  return planner->reach;
}

static gboolean
is_win (const RithPlanner *planner, const RithPlan *plan)
{
  return planner->can_win && rith_plan_is_same (plan, &planner->win);
}

static gboolean
finish (const RithPlanner *planner, RithPlan *plan)
{
  if (plan->harmony.size > 0 && needs_figure (planner) &&
      !work_out (planner, plan, (const Places *) planner->figures->data, planner->figures->len))
    return FALSE;

  plan->moves = MAX (plan->moves, planner->can_win ? 1 : 2);
  return TRUE;
}

gboolean
rith_planner_renew (const RithPlanner *planner, RithPlan *plan)
{
  if (is_win (planner, plan))
    {
      *plan = planner->win;
      return TRUE;
    }

  for (guint i = 0; i < planner->drafts->len; i++)
    if (rith_plan_is_same (plan, &g_array_index (planner->drafts, RithPlan, i)))
      {
        *plan = g_array_index (planner->drafts, RithPlan, i);
        return finish (planner, plan);
      }
  return FALSE;
}

/* Puts a plan behind those that need no more moves, unless it is there already. */
static void
rank (GArray *plans, const RithPlan *plan)
{
  guint place = 0;

  for (guint i = 0; i < plans->len; i++)
    {
      if (rith_plan_is_same (plan, &g_array_index (plans, RithPlan, i)))
        return;
      place += g_array_index (plans, RithPlan, i).moves <= plan->moves;
    }
  g_array_insert_vals (plans, place, plan, 1);
}

GArray *
rith_planner_list (const RithPlanner *planner, const GArray *before, guint count)
{
  GArray *plans = g_array_new (FALSE, FALSE, sizeof (RithPlan));

  if (planner->can_win)
    rank (plans, &planner->win);
  for (guint i = 0; before != NULL && i < before->len; i++)
    {
      RithPlan plan = g_array_index (before, RithPlan, i);

      if (rith_planner_renew (planner, &plan))
        rank (plans, &plan);
    }
  for (guint i = 0; i < planner->drafts->len && count > 0; i++)
    {
      RithPlan plan = g_array_index (planner->drafts, RithPlan, i);

      if (plans->len >= count && plan.moves >= g_array_index (plans, RithPlan, count - 1).moves)
        break;
      if (finish (planner, &plan))
        rank (plans, &plan);
    }
  return g_array_set_size (plans, MIN (plans->len, count));
}

static void
add_route (GArray *routes, const RithRoute *route)
{
  if (route->count > 1)
    g_array_append_vals (routes, route, 1);
}

static void
trace_step (const RithPlanner *planner, const RithStep *step, GArray *list)
{
  RithRoutes routes;
  RithRoute route;

  if (rith_step_captures (step))
    {
      RithAttack attack =
          rith_reach_find_attack (planner->reach, step->source.id, step->source.value);

      for (guint i = 0; i < attack.n_posts; i++)
        {
          rith_reach_trace (planner->reach, &attack.posts[i], &route);
          add_route (list, &route);
        }
    }
  if (step->moves > 0 && step->place != RITH_NO_SQUARE)
    {
      find_routes (planner, &step->source, &routes);
      rith_routes_trace (&routes, step->place, &route);
      add_route (list, &route);
    }
}

GArray *
rith_planner_trace (const RithPlanner *planner, const RithPlan *plan)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (RithRoute));

  if (is_win (planner, plan))
    add_route (routes, &(RithRoute){ 2, { planner->winning_move.from, planner->winning_move.to } });
  else
    for (guint i = 0; i < plan->n_steps; i++)
      trace_step (planner, &plan->steps[i], routes);
  return routes;
}
