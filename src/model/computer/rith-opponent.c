#include "model/computer/rith-opponent.h"

#include "model/rith-property.h"

/* Time to see the last move, and to read what it captured or escaped. */
#define PAUSE_MS 350
#define READING_PAUSE_MS 1100

struct _RithOpponent
{
  GObject parent_instance;

  RithComputer *computer;
  RithGame *game;
  GCancellable *search; /* set from the pause before a search until its end */
  guint pause_source;
  gboolean paused;
};

enum
{
  PROP_PAUSED = 1,
  PROP_THINKING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithOpponent, rith_opponent, G_TYPE_OBJECT)

static guint
level_to_move (RithGame *game)
{
  if (game == NULL || rith_game_is_over (game) ||
      rith_game_get_current (game) == RITH_MAX_GAME_MOVES)
    return 0;
  return rith_game_get_level (game, rith_game_get_position (game)->turn);
}

static void
on_chosen (GObject *computer, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RithGame) game = user_data;
  g_autofree RithMove *move = rith_computer_choose_finish (RITH_COMPUTER (computer), result, NULL);

  if (move != NULL)
    rith_game_play (game, move, NULL);
}

static void
start_search (gpointer user_data)
{
  RithOpponent *self = user_data;

  self->pause_source = 0;
  rith_computer_choose_async (self->computer, self->game, level_to_move (self->game), self->search,
                              on_chosen, g_object_ref (self->game));
}

static guint
pause_after_last_move (RithGame *game)
{
  RithTurn *turn = rith_game_get_turn (game, rith_game_get_current (game));
  const RithReport *report = turn != NULL ? rith_turn_get_report (turn) : NULL;

  return report != NULL &&
                 rith_report_get_n_captures (report) + rith_report_get_n_escapes (report) > 0
             ? READING_PAUSE_MS
             : PAUSE_MS;
}

static void
stop (RithOpponent *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
restart (RithOpponent *self)
{
  stop (self);
  if (!self->paused && level_to_move (self->game) > 0)
    {
      self->search = g_cancellable_new ();
      self->pause_source =
          g_timeout_add_once (pause_after_last_move (self->game), start_search, self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_THINKING]);
}

static void
rith_opponent_dispose (GObject *object)
{
  RithOpponent *self = RITH_OPPONENT (object);

  stop (self);
  g_clear_object (&self->game);
  g_clear_object (&self->computer);

  G_OBJECT_CLASS (rith_opponent_parent_class)->dispose (object);
}

static void
rith_opponent_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithOpponent *self = RITH_OPPONENT (object);

  g_value_set_boolean (value, id == PROP_PAUSED ? self->paused : rith_opponent_get_thinking (self));
}

static void
rith_opponent_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rith_opponent_set_paused (RITH_OPPONENT (object), g_value_get_boolean (value));
}

static void
rith_opponent_class_init (RithOpponentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_opponent_dispose;
  object_class->get_property = rith_opponent_get_property;
  object_class->set_property = rith_opponent_set_property;

  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, RITH_READ_WRITE);
  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_opponent_init (RithOpponent *self)
{
}

RithOpponent *
rith_opponent_new (RithComputer *computer)
{
  RithOpponent *self = g_object_new (RITH_TYPE_OPPONENT, NULL);

  self->computer = g_object_ref (computer);
  return self;
}

void
rith_opponent_attend (RithOpponent *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_OPPONENT (self));

  g_set_object (&self->game, game);
  restart (self);
}

void
rith_opponent_move_now (RithOpponent *self)
{
  g_return_if_fail (RITH_IS_OPPONENT (self));

  if (self->pause_source != 0)
    {
      g_source_remove (self->pause_source);
      start_search (self);
    }
  rith_computer_move_now (self->computer);
}

gboolean
rith_opponent_get_thinking (RithOpponent *self)
{
  return self->search != NULL;
}

gboolean
rith_opponent_get_paused (RithOpponent *self)
{
  return self->paused;
}

void
rith_opponent_set_paused (RithOpponent *self, gboolean paused)
{
  g_return_if_fail (RITH_IS_OPPONENT (self));

  if (self->paused == paused)
    return;

  self->paused = paused;
  restart (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}
