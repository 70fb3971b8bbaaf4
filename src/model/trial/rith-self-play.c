#include "model/trial/rith-self-play.h"

/* Games are collected in batches, so that a view is not redrawn for each. */
#define COLLECT_MS 100

/* What the thread has. It is reference-counted, and may outlive the object. */
typedef struct
{
  RithMatch match;
  RithLine *start;
  GAsyncQueue *played;
  atomic_bool stop;
} Work;

struct _RithSelfPlay
{
  GObject parent_instance;

  Work *work;
  guint collect_source;
  GPtrArray *games;
  RithStandings *standings;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithSelfPlay, rith_self_play, G_TYPE_OBJECT)

static void
clear_work (gpointer data)
{
  Work *work = data;

  rith_line_free (work->start);
  g_async_queue_unref (work->played);
}

static gboolean
queue_game (guint number, RithLine *game, gpointer played)
{
  g_async_queue_push (played, game);
  return TRUE;
}

static gpointer
play (gpointer data)
{
  Work *work = data;

  rith_match_play (&work->match, queue_game, work->played);
  g_atomic_rc_box_release_full (work, clear_work);
  return NULL;
}

static gboolean
collect (gpointer data)
{
  g_autoptr (RithSelfPlay) self = g_object_ref (data);
  guint n_before = self->games->len;
  RithLine *game;

  while ((game = g_async_queue_try_pop (self->work->played)) != NULL)
    {
      g_ptr_array_add (self->games, game);
      rith_standings_add (self->standings, game);
    }
  if (rith_self_play_is_complete (self))
    rith_self_play_stop (self);
  if (self->games->len > n_before)
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
rith_self_play_finalize (GObject *object)
{
  RithSelfPlay *self = RITH_SELF_PLAY (object);

  rith_self_play_stop (self);
  g_atomic_rc_box_release_full (self->work, clear_work);
  g_ptr_array_unref (self->games);
  rith_standings_free (self->standings);

  G_OBJECT_CLASS (rith_self_play_parent_class)->finalize (object);
}

static void
rith_self_play_class_init (RithSelfPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_self_play_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_self_play_init (RithSelfPlay *self)
{
  self->work = g_atomic_rc_box_new0 (Work);
  self->work->played = g_async_queue_new_full ((GDestroyNotify) rith_line_free);
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) rith_line_free);
  self->standings = rith_standings_new ();
}

RithSelfPlay *
rith_self_play_new (const RithMatch *match)
{
  RithSelfPlay *self = g_object_new (RITH_TYPE_SELF_PLAY, NULL);
  Work *work = self->work;

  work->match = *match;
  work->match.start = work->start = rith_line_copy (match->start);
  work->match.jobs = g_get_num_processors () - 1;
  work->match.stop = &work->stop;
  g_thread_unref (g_thread_new ("self-play", play, g_atomic_rc_box_acquire (work)));
  self->collect_source = g_timeout_add (COLLECT_MS, collect, self);
  return self;
}

void
rith_self_play_stop (RithSelfPlay *self)
{
  atomic_store (&self->work->stop, TRUE);
  g_clear_handle_id (&self->collect_source, g_source_remove);
}

const RithStandings *
rith_self_play_get_standings (RithSelfPlay *self)
{
  return self->standings;
}

gboolean
rith_self_play_is_complete (RithSelfPlay *self)
{
  return self->games->len == self->work->match.n_games;
}

/* @endings has a bit, 1 << reason, for each that will do. */
static const RithLine *
find_nearest (RithSelfPlay *self, guint length, guint endings)
{
  const RithLine *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < self->games->len; i++)
    {
      const RithLine *game = self->games->pdata[i];
      int distance = ABS ((int) rith_line_get_length (game) - (int) length);

      if ((endings & 1U << rith_line_get_outcome (game)->reason) != 0 && distance < least)
        {
          least = distance;
          nearest = game;
        }
    }
  return nearest;
}

const RithLine *
rith_self_play_find_typical (RithSelfPlay *self)
{
  guint commonest = 0;

  if (self->games->len == 0)
    return NULL;

  for (guint reason = 0; reason < RITH_N_MATCH_ENDINGS; reason++)
    if (self->standings->endings[reason] > self->standings->endings[commonest])
      commonest = reason;
  return find_nearest (self, rith_standings_length_at (self->standings, 0.5), 1U << commonest);
}

const RithLine *
rith_self_play_find_shortest (RithSelfPlay *self)
{
  return find_nearest (self, 0, G_MAXUINT);
}
