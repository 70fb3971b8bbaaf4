/**
 * RithComputer:
 *
 * Thinks about a game's current position, off the main thread, one request at a time. A request
 * ends with %G_IO_ERROR_CANCELLED, within milliseconds, if its cancellable is cancelled, if another
 * is made, or if the game leaves that position; so an answer is never stale.
 */

#include "model/computer/rith-computer.h"

#include "engine/rith-level.h"
#include "model/computer/rith-reasoning.h"
#include "model/computer/rith-thinker.h"
#include "model/rith-property.h"

#define HINT_SECONDS 0.8

G_STATIC_ASSERT (RITH_MAX_LEVEL == RITH_N_LEVELS);

/* The worker thread reads the line and the limits, and writes the answer. */
typedef struct
{
  RithLine *line;
  guint level;
  RithLimits limits;
  gboolean wants_hint;
  atomic_bool stop;
  RithSearchResult choice;
  RithHint *hint;

  RithGame *game; /* NULL if the request is about a line */
  gulong game_handler;
  GCancellable *cancellable; /* the caller's */
  gulong cancellable_handler;
} Request;

struct _RithComputer
{
  GObject parent_instance;
  RithThinker thinker;
  GTask *current; /* kept alive by the search that it waits for */
};

static GParamSpec *thinking_property;

G_DEFINE_FINAL_TYPE (RithComputer, rith_computer, G_TYPE_OBJECT)

static void
rith_computer_finalize (GObject *object)
{
  rith_thinker_clear (&RITH_COMPUTER (object)->thinker);

  G_OBJECT_CLASS (rith_computer_parent_class)->finalize (object);
}

static void
rith_computer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == thinking_property)
    g_value_set_boolean (value, rith_computer_get_thinking (RITH_COMPUTER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rith_computer_class_init (RithComputerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_computer_finalize;
  object_class->get_property = rith_computer_get_property;

  /**
   * RithComputer:thinking:
   *
   * Whether a request is under way. It is %FALSE again before the request's callback runs.
   */
  thinking_property = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_property (object_class, 1, thinking_property);
}

static void
rith_computer_init (RithComputer *self)
{
  g_mutex_init (&self->thinker.mutex);
}

RithComputer *
rith_computer_new (void)
{
  return g_object_new (RITH_TYPE_COMPUTER, NULL);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_cancellable_disconnect (request->cancellable, request->cancellable_handler);
  g_clear_object (&request->cancellable);
  g_clear_signal_handler (&request->game_handler, request->game);
  g_clear_object (&request->game);
  g_clear_object (&request->hint);
  rith_line_free (request->line);
  g_free (request);
}

static void
set_current (RithComputer *self, GTask *task)
{
  gboolean was_thinking = self->current != NULL;

  self->current = task;
  if (was_thinking != (task != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), thinking_property);
}

/* The signal may be for the very change that the request was made in answer to. */
static void
on_game_changed (RithGame *game, GTask *task)
{
  const Request *request = g_task_get_task_data (task);

  if (rith_game_is_over (game) ||
      rith_game_get_current (game) != rith_line_get_length (request->line) ||
      !rith_position_equal (rith_game_get_position (game), rith_line_get_position (request->line)))
    g_cancellable_cancel (g_task_get_cancellable (task));
}

static void
on_cancelled (GCancellable *cancellable, gpointer own)
{
  g_cancellable_cancel (own);
}

static void
think (GTask *search, gpointer source, gpointer data, GCancellable *cancellable)
{
  RithComputer *self = g_task_get_source_object (data);
  Request *request = g_task_get_task_data (data);

  rith_thinker_search (&self->thinker, request->line, request->level, request->limits,
                       &request->stop, cancellable, &request->choice);
  if (request->wants_hint && !g_cancellable_is_cancelled (cancellable))
    request->hint = rith_reason_about (request->line, &request->choice);
  g_task_return_boolean (search, TRUE);
}

/* The caller's task is apart from the search's, so that it ends, and is freed, on this thread. */
static void
on_thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  RithComputer *self = g_task_get_source_object (task);

  if (self->current == task)
    set_current (self, NULL);
  g_task_return_boolean (task, TRUE);
}

static Request *
request_new (const RithLine *line, guint level, GCancellable *cancellable, GTask *task)
{
  Request *request = g_new0 (Request, 1);

  request->line = rith_line_copy (line);
  request->level = level;
  request->limits = rith_level_limits (level);
  request->limits.seed = g_random_int ();
  request->limits.threads = level == RITH_MAX_LEVEL ? rith_level_threads () : 1;
  if (cancellable != NULL)
    {
      request->cancellable = g_object_ref (cancellable);
      request->cancellable_handler =
          g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled),
                                 g_object_ref (g_task_get_cancellable (task)), g_object_unref);
    }
  return request;
}

static GTask *
start (RithComputer *self,
       const RithLine *line,
       guint level,
       gpointer tag,
       GCancellable *cancellable,
       GAsyncReadyCallback callback,
       gpointer user_data)
{
  g_autoptr (GCancellable) own = g_cancellable_new ();
  GTask *task = g_task_new (self, own, callback, user_data);
  g_autoptr (GTask) search = g_task_new (NULL, own, on_thought, task);
  Request *request = request_new (line, level, cancellable, task);

  request->wants_hint = tag == rith_computer_hint_async;
  if (request->wants_hint)
    {
      request->limits.seconds = HINT_SECONDS;
      request->limits.noise = 0;
    }

  g_task_set_source_tag (task, tag);
  g_task_set_task_data (task, request, request_free);
  g_task_set_task_data (search, task, NULL);

  if (self->current != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->current));
  g_task_run_in_thread (search, think);
  set_current (self, task);
  return task;
}

static void
cancel_with_game (GTask *task, RithGame *game)
{
  Request *request = g_task_get_task_data (task);

  request->game = g_object_ref (game);
  request->game_handler = g_signal_connect (game, "changed", G_CALLBACK (on_game_changed), task);
}

/* NULL if the request was cancelled, however late. */
static const Request *
finish (RithComputer *self, GAsyncResult *result, gpointer tag, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self) && g_async_result_is_tagged (result, tag),
                        NULL);

  return g_task_propagate_boolean (G_TASK (result), error) ? g_task_get_task_data (G_TASK (result))
                                                           : NULL;
}

/**
 * rith_computer_choose_async:
 * @game: a game that is not over
 * @level: from 1 to %RITH_MAX_LEVEL
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called with the move, which is not played
 *
 * Chooses a move for the side to move. The lower levels answer at once, and the top one within
 * two seconds. Each call draws new noise, so games vary.
 */
void
rith_computer_choose_async (RithComputer *self,
                            RithGame *game,
                            guint level,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (RITH_IS_COMPUTER (self) && RITH_IS_GAME (game) && !rith_game_is_over (game));
  g_return_if_fail (level >= 1 && level <= RITH_MAX_LEVEL);

  cancel_with_game (start (self, rith_game_get_line (game), level, rith_computer_choose_async,
                           cancellable, callback, user_data),
                    game);
}

void
rith_computer_choose_in_line_async (RithComputer *self,
                                    const RithLine *line,
                                    guint level,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  start (self, line, level, rith_computer_choose_async, cancellable, callback, user_data);
}

/**
 * rith_computer_choose_finish:
 *
 * Returns: (transfer full): a move that is legal in the game as it stands, to free with g_free();
 *   or %NULL if the request was cancelled
 */
RithMove *
rith_computer_choose_finish (RithComputer *self, GAsyncResult *result, GError **error)
{
  const Request *request = finish (self, result, rith_computer_choose_async, error);

  return request != NULL ? g_memdup2 (&request->choice.line[0], sizeof (RithMove)) : NULL;
}

/**
 * rith_computer_hint_async:
 * @game: a game that is not over
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called with the hint, within a second
 *
 * Seeks the best move for the side to move, and the reason for it.
 */
void
rith_computer_hint_async (RithComputer *self,
                          RithGame *game,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (RITH_IS_COMPUTER (self) && RITH_IS_GAME (game) && !rith_game_is_over (game));

  cancel_with_game (start (self, rith_game_get_line (game), RITH_MAX_LEVEL,
                           rith_computer_hint_async, cancellable, callback, user_data),
                    game);
}

void
rith_computer_hint_in_line_async (RithComputer *self,
                                  const RithLine *line,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  start (self, line, RITH_MAX_LEVEL, rith_computer_hint_async, cancellable, callback, user_data);
}

/**
 * rith_computer_hint_finish:
 *
 * Returns: (transfer full): a hint for the game as it stands, or %NULL if the request was cancelled
 */
RithHint *
rith_computer_hint_finish (RithComputer *self, GAsyncResult *result, GError **error)
{
  const Request *request = finish (self, result, rith_computer_hint_async, error);

  return request != NULL ? g_object_ref (request->hint) : NULL;
}

gboolean
rith_computer_get_thinking (RithComputer *self)
{
  g_return_val_if_fail (RITH_IS_COMPUTER (self), FALSE);

  return self->current != NULL;
}

/**
 * rith_computer_move_now:
 *
 * Has the request under way, if any, answered with the best move found so far.
 */
void
rith_computer_move_now (RithComputer *self)
{
  g_return_if_fail (RITH_IS_COMPUTER (self));

  if (self->current != NULL)
    atomic_store (&((Request *) g_task_get_task_data (self->current))->stop, TRUE);
}

/**
 * rith_computer_cancel:
 *
 * Cancels the request under way, if any. Its callback still runs.
 */
void
rith_computer_cancel (RithComputer *self)
{
  g_return_if_fail (RITH_IS_COMPUTER (self));

  if (self->current != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->current));
  set_current (self, NULL);
}
