/* The jobs are POSIX threads because ThreadSanitizer cannot see into GLib's. */

#include "engine/rith-match.h"

#include <pthread.h>

#include "engine/rith-level.h"

/* How far the jobs may get ahead of the game that is to be handed over next. */
#define WINDOW (4 * RITH_MAX_JOBS)

/* Some C libraries give a thread very little by default. */
#define STACK_SIZE (2 << 20)

typedef struct
{
  const RithMatch *match;
  pthread_mutex_t lock;
  pthread_cond_t changed;
  guint n_begun;
  guint n_handed;
  gboolean ended;
  RithLine *finished[WINDOW]; /* by number, modulo its size */
} Schedule;

static gboolean
is_over (const RithLine *line)
{
  return rith_line_get_outcome (line)->result != RITH_RESULT_ONGOING;
}

static gboolean
is_stopped (const RithMatch *match)
{
  return match->stop != NULL && atomic_load (match->stop);
}

static guint32
draw_seed (const RithMatch *match, guint number)
{
  return (guint32) rith_scramble ((guint64) match->seed << 32 | number);
}

static void
play_move (RithEngine *engine, RithLine *line, RithLimits limits, guint32 seed)
{
  RithSearchResult choice;

  limits.seed = seed + rith_line_get_length (line);
  rith_engine_search (engine, line, &limits, &choice);
  rith_line_push (line, &choice.line[0], NULL);
}

/* It stops short of a move that would end the game. */
static RithLine *
play_opening (const RithMatch *match, RithEngine *engine, guint number)
{
  RithLine *line = rith_line_copy (match->start);

  for (guint i = 0; i < match->opening_moves && !is_over (line); i++)
    {
      play_move (engine, line, (RithLimits){ .style = RITH_STYLE_RANDOM },
                 draw_seed (match, match->paired ? number / 2 : number));
      if (is_over (line))
        {
          rith_line_truncate (line, rith_line_get_length (line) - 1);
          break;
        }
    }
  return line;
}

static RithLine *
play_game (const RithMatch *match, RithEngine **engines, guint number)
{
  RithLine *line = play_opening (match, engines[0], number);
  guint last_move = rith_line_get_length (line) + RITH_MAX_MATCH_MOVES;

  rith_engine_forget (engines[0]);
  rith_engine_forget (engines[1]);
  while (!is_over (line) && rith_line_get_length (line) < last_move && !is_stopped (match))
    {
      guint player = rith_line_get_position (line)->turn == rith_match_first_side (number) ? 0 : 1;
      RithLimits limits = match->players[player];

      limits.stop = match->stop;
      play_move (engines[player], line, limits, draw_seed (match, ~number));
    }
  return line;
}

/* Returns FALSE when no game is left to begin. */
static gboolean
claim_game (Schedule *schedule, guint *number)
{
  gboolean claimed;

  pthread_mutex_lock (&schedule->lock);
  while (!schedule->ended && schedule->n_begun >= schedule->n_handed + WINDOW)
    pthread_cond_wait (&schedule->changed, &schedule->lock);
  claimed = !schedule->ended && schedule->n_begun < schedule->match->n_games;
  if (claimed)
    *number = schedule->n_begun++;
  pthread_mutex_unlock (&schedule->lock);
  return claimed;
}

static void *
work (void *data)
{
  Schedule *schedule = data;
  g_autoptr (RithEngine) first = rith_engine_new ();
  g_autoptr (RithEngine) second = rith_engine_new ();
  guint number;

  while (claim_game (schedule, &number))
    {
      RithLine *game = play_game (schedule->match, (RithEngine *[]){ first, second }, number);

      pthread_mutex_lock (&schedule->lock);
      schedule->finished[number % WINDOW] = game;
      pthread_cond_broadcast (&schedule->changed);
      pthread_mutex_unlock (&schedule->lock);
    }
  return NULL;
}

/* Returns how many there are: fewer than were asked for, if the system has no more. */
static guint
start_jobs (Schedule *schedule, pthread_t *jobs)
{
  guint wanted = CLAMP (MIN (schedule->match->jobs, schedule->match->n_games), 1, RITH_MAX_JOBS);
  pthread_attr_t attributes;
  guint started = 0;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_SIZE);
  while (started < wanted && pthread_create (&jobs[started], &attributes, work, schedule) == 0)
    started++;
  pthread_attr_destroy (&attributes);
  if (started == 0)
    g_error ("No thread can be started for a match");
  return started;
}

static RithLine *
await_next_game (Schedule *schedule)
{
  RithLine *game;

  pthread_mutex_lock (&schedule->lock);
  while (schedule->finished[schedule->n_handed % WINDOW] == NULL)
    pthread_cond_wait (&schedule->changed, &schedule->lock);
  game = g_steal_pointer (&schedule->finished[schedule->n_handed % WINDOW]);
  schedule->n_handed++;
  pthread_cond_broadcast (&schedule->changed);
  pthread_mutex_unlock (&schedule->lock);
  return game;
}

static void
end_jobs (Schedule *schedule, const pthread_t *jobs, guint n_jobs)
{
  pthread_mutex_lock (&schedule->lock);
  schedule->ended = TRUE;
  pthread_cond_broadcast (&schedule->changed);
  pthread_mutex_unlock (&schedule->lock);

  for (guint i = 0; i < n_jobs; i++)
    pthread_join (jobs[i], NULL);
  for (guint i = 0; i < WINDOW; i++)
    g_clear_pointer (&schedule->finished[i], rith_line_free);
  pthread_cond_destroy (&schedule->changed);
  pthread_mutex_destroy (&schedule->lock);
}

gboolean
rith_match_play (const RithMatch *match, RithMatchFunc func, gpointer user_data)
{
  Schedule schedule = { .match = match };
  pthread_t jobs[RITH_MAX_JOBS];
  gboolean going = TRUE;
  guint n_jobs;

  pthread_mutex_init (&schedule.lock, NULL);
  pthread_cond_init (&schedule.changed, NULL);
  n_jobs = start_jobs (&schedule, jobs);

  for (guint number = 0; going && number < match->n_games; number++)
    {
      g_autoptr (RithLine) game = await_next_game (&schedule);

      going = !is_stopped (match) && func (number, g_steal_pointer (&game), user_data);
    }
  end_jobs (&schedule, jobs, n_jobs);
  return going;
}

RithMatch
rith_match_between_levels (
    const RithLine *start, guint first, guint second, guint n_games, guint32 seed)
{
  RithMatch match = {
    .start = start,
    .players = { rith_level_limits (first), rith_level_limits (second) },
    .opening_moves = RITH_USUAL_OPENING,
    .paired = first != second,
    .seed = seed,
    .n_games = n_games,
  };

  /* The top level has no other limit. */
  g_return_val_if_fail (first < RITH_N_LEVELS && second < RITH_N_LEVELS, match);

  match.players[0].seconds = match.players[1].seconds = 0;
  return match;
}
