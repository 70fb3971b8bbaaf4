/* The threads all search the same tree, and help each other only through the table. They are POSIX
 * threads because ThreadSanitizer cannot see into GLib's. */

#include "engine/rith-engine.h"

#include <pthread.h>

#include "engine/rith-root.h"
#include "engine/rith-solver.h"

/* The solver may use up to one part in so many of a search's limits. */
#define SOLVER_SHARE 3

/* Roughly the positions that a thread visits in a second. */
#define USUAL_SPEED 1500000

/* Some C libraries give a thread very little by default. */
#define STACK_SIZE (1 << 20)

typedef struct
{
  RithSearch *search;
  const RithLimits *limits;
  const RithLine *line;
  guint number;
  pthread_t thread;
  RithSearchResult choice;
} Worker;

struct _RithEngine
{
  RithTable *table;
  RithSolver *solver;
  RithRules rules; /* those that the table's scores hold under */
  RithStyle style;

  atomic_bool dismissed; /* stops the helpers */
  Worker workers[RITH_MAX_THREADS];
};

RithEngine *
rith_engine_new (void)
{
  RithEngine *engine = g_new0 (RithEngine, 1);

  engine->table = rith_table_new ();
  engine->solver = rith_solver_new ();
  return engine;
}

void
rith_engine_free (RithEngine *engine)
{
  for (guint i = 0; i < RITH_MAX_THREADS; i++)
    g_clear_pointer (&engine->workers[i].search, rith_search_free);
  rith_solver_free (engine->solver);
  rith_table_free (engine->table);
  g_free (engine);
}

void
rith_engine_forget (RithEngine *engine)
{
  rith_table_clear (engine->table);

  for (guint i = 0; i < RITH_MAX_THREADS; i++)
    if (engine->workers[i].search != NULL)
      rith_search_forget (engine->workers[i].search);
}

/* One part in @parts of the limits, from now. */
static RithBudget
share_of_limits (const RithLimits *limits, guint parts)
{
  RithBudget budget = rith_budget_unlimited (limits->stop);

  if (limits->nodes > 0)
    budget.max_nodes = limits->nodes / parts;
  if (limits->seconds > 0)
    budget.deadline = g_get_monotonic_time () + (gint64) (limits->seconds * G_USEC_PER_SEC) / parts;
  return budget;
}

static void *
work (void *data)
{
  Worker *worker = data;
  RithCursor *cursor = worker->search->cursor;

  if (worker->limits->weights != NULL)
    cursor->evaluator.weights = worker->limits->weights;
  rith_cursor_start (cursor, worker->line);
  if (worker->limits->style != RITH_STYLE_PLAIN)
    rith_evaluator_take_aim (&cursor->evaluator, &cursor->position, cursor->position.turn);
  if (worker->limits->style == RITH_STYLE_FULL)
    rith_evaluator_take_aim (&cursor->evaluator, &cursor->position,
                             rith_side_other (cursor->position.turn));
  rith_root_search (worker->search, worker->limits, worker->number, &worker->choice);
  return NULL;
}

static void
brief_worker (RithEngine *engine,
              guint number,
              const RithLine *line,
              const RithLimits *limits,
              RithBudget budget)
{
  Worker *worker = &engine->workers[number];

  if (worker->search == NULL)
    worker->search = rith_search_new (engine->table);
  worker->limits = limits;
  worker->line = line;
  worker->number = number;
  worker->search->style = limits->style;
  worker->search->contempt = limits->contempt;
  worker->search->budget = budget;
  if (number > 0)
    worker->search->budget.stop = &engine->dismissed;
}

/* Returns how many threads are at work, this one included: fewer, if the system has no more. */
static guint
start_helpers (RithEngine *engine, guint n_threads)
{
  pthread_attr_t attributes;
  guint started = 1;

  atomic_store (&engine->dismissed, FALSE);
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_SIZE);
  while (started < n_threads && pthread_create (&engine->workers[started].thread, &attributes, work,
                                                &engine->workers[started]) == 0)
    started++;
  pthread_attr_destroy (&attributes);
  return started;
}

/* Whether a helper got further than the first thread, which stops when the time is up. */
static gboolean
is_better_founded (const RithSearchResult *helper, const RithSearchResult *choice)
{
  if (rith_score_is_win (helper->score) || rith_score_is_win (choice->score))
    return helper->score > choice->score;
  return helper->depth > choice->depth;
}

static void
search_together (RithEngine *engine,
                 const RithLine *line,
                 const RithLimits *limits,
                 RithBudget budget,
                 RithSearchResult *choice)
{
  guint n_threads = CLAMP (limits->threads, 1, RITH_MAX_THREADS);
  guint64 nodes = 0;

  budget.max_nodes /= n_threads;
  for (guint i = 0; i < n_threads; i++)
    brief_worker (engine, i, line, limits, budget);

  n_threads = start_helpers (engine, n_threads);
  work (&engine->workers[0]);
  atomic_store (&engine->dismissed, TRUE);

  for (guint i = 0; i < n_threads; i++)
    {
      const Worker *worker = &engine->workers[i];

      if (i > 0)
        pthread_join (worker->thread, NULL);
      if (i == 0 || is_better_founded (&worker->choice, choice))
        *choice = worker->choice;
      nodes += worker->search->budget.nodes;
    }
  choice->nodes = nodes;
}

static void
choose_at_random (const RithLine *line, guint32 seed, RithSearchResult *choice)
{
  const RithPosition *position = rith_line_get_position (line);
  guint64 noise = rith_scramble (rith_position_hash (position) + seed);
  RithMoveList list;

  rith_moves_generate (rith_line_get_rules (line), position, &list);
  *choice = (RithSearchResult){ .length = 1, .line = { list.moves[noise % list.count] } };
}

static void
prepare_table (RithEngine *engine, const RithRules *rules, const RithLimits *limits)
{
  guint64 nodes = limits->nodes > 0 ? limits->nodes : G_MAXUINT64;

  if (limits->style != engine->style || !rith_rules_equal (rules, &engine->rules))
    rith_engine_forget (engine);
  engine->rules = *rules;
  engine->style = limits->style;

  if (limits->seconds > 0)
    nodes = MIN (nodes, (guint64) (limits->seconds * USUAL_SPEED) * MAX (limits->threads, 1));
  rith_table_prepare (engine->table, limits->style == RITH_STYLE_GREEDY ? 0 : nodes);
}

static void
choose (RithEngine *engine,
        const RithLine *line,
        const RithLimits *limits,
        RithSearchResult *choice)
{
  RithBudget budget = share_of_limits (limits, 1);
  RithBudget solving = share_of_limits (limits, SOLVER_SHARE);
  guint sure_moves =
      limits->depth > 0 ? MIN (limits->depth, RITH_SURE_WIN_MOVES) : RITH_SURE_WIN_MOVES;

  /* The search proper skips unlikely moves, and so could overlook a short win. */
  if (limits->style == RITH_STYLE_FULL && limits->among == NULL &&
      rith_solver_find_win (engine->solver, line, sure_moves, &solving, choice))
    {
      choice->nodes = solving.nodes;
      return;
    }

  budget.max_nodes -= MIN (solving.nodes, budget.max_nodes);
  prepare_table (engine, rith_line_get_rules (line), limits);
  search_together (engine, line, limits, budget, choice);

  /* A search that finds a win ends early; what is left may show a quicker one. */
  budget.nodes = choice->nodes;
  if (solving.spent && rith_score_is_win (choice->score) &&
      rith_score_moves_left (choice->score) > sure_moves)
    rith_solver_find_win (engine->solver, line, sure_moves, &budget, choice);
  choice->nodes = solving.nodes + budget.nodes;
}

void
rith_engine_search (RithEngine *engine,
                    const RithLine *line,
                    const RithLimits *limits,
                    RithSearchResult *choice)
{
  gint64 start = g_get_monotonic_time ();

  g_return_if_fail (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING);

  if (limits->style == RITH_STYLE_RANDOM)
    choose_at_random (line, limits->seed, choice);
  else
    choose (engine, line, limits, choice);
  choice->seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}
