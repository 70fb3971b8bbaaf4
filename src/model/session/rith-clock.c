#include "model/session/rith-clock.h"

/* The computer plans for this many more moves, however many it has made. */
#define MOVES_AHEAD 30

struct _RithClock
{
  GObject parent_instance;

  gint64 (*now) (void);
  RithGame *game;
  GSignalGroup *game_signals;
  gboolean running;
  gint64 since;      /* when the time began to pass that the game has not been told of */
  guint tick_source; /* set while it passes */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithClock, rith_clock, G_TYPE_OBJECT)

static RithSide
side_to_move (RithClock *self)
{
  return rith_game_get_position (self->game)->turn;
}

static gboolean
is_timed (RithClock *self)
{
  return self->game != NULL && rith_game_get_time_control (self->game).seconds > 0;
}

static RithNode *
current_node (RithClock *self)
{
  return rith_game_get_node (self->game, rith_game_get_current (self->game));
}

/* The latest move of @side up to @node, or NULL. */
static RithNode *
find_move (RithNode *node, RithSide side)
{
  for (; rith_node_get_turn (node) != NULL; node = rith_node_get_parent (node))
    if (rith_turn_get_side (rith_node_get_turn (node)) == side)
      return node;
  return NULL;
}

/* A move may have no reading, as when it was made in a side line. */
static gint64
find_reading (RithClock *self, RithSide side)
{
  for (RithNode *node = find_move (current_node (self), side); node != NULL;
       node = find_move (rith_node_get_parent (node), side))
    if (rith_node_get_annotation (node)->clock != RITH_NO_CLOCK)
      return rith_node_get_annotation (node)->clock;
  return (gint64) rith_game_get_time_control (self->game).seconds * 1000;
}

static gint64
time_used (RithClock *self)
{
  return rith_game_get_time_used (self->game) +
         (self->tick_source != 0 ? (self->now () - self->since) / 1000 : 0);
}

static RithEnding
timed_out (RithSide side)
{
  return side == RITH_WHITE ? RITH_ENDING_WHITE_TIMED_OUT : RITH_ENDING_BLACK_TIMED_OUT;
}

gint64
rith_clock_get_left (RithClock *self, RithSide side)
{
  if (!is_timed (self))
    return RITH_NO_CLOCK;
  if (rith_game_is_over (self->game) && rith_game_get_ending (self->game) == timed_out (side))
    return 0;
  return MAX (0, find_reading (self, side) - (side == side_to_move (self) ? time_used (self) : 0));
}

gboolean
rith_clock_has_started (RithClock *self)
{
  return is_timed (self) && !rith_game_is_over (self->game) &&
         find_move (current_node (self), side_to_move (self)) != NULL;
}

gboolean
rith_clock_is_ticking (RithClock *self, RithSide side)
{
  return self->tick_source != 0 && side == side_to_move (self);
}

guint
rith_clock_allot (RithClock *self)
{
  gint64 left;

  if (!is_timed (self))
    return 0;
  left = rith_clock_get_left (self, side_to_move (self));
  return (guint) MAX (
      1, MIN (left / MOVES_AHEAD + (gint64) rith_game_get_time_control (self->game).increment * 750,
              left / 3));
}

static void on_tick (gpointer user_data);

/* It comes just after the reading passes a whole second. */
static void
await_tick (RithClock *self)
{
  guint wait = (guint) (rith_clock_get_left (self, side_to_move (self)) % 1000) + 1;

  self->tick_source = g_timeout_add_once (wait, on_tick, self);
}

static void
on_tick (gpointer user_data)
{
  await_tick (user_data);
  rith_clock_check (user_data);
}

void
rith_clock_check (RithClock *self)
{
  if (self->tick_source != 0 && rith_clock_get_left (self, side_to_move (self)) == 0)
    rith_game_declare_end (self->game, timed_out (side_to_move (self)));
  g_signal_emit (self, changed_signal, 0);
}

/* Counts afresh from the time that the game has. */
static void
restart (RithClock *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->since = self->now ();
  if (self->running && rith_clock_has_started (self))
    await_tick (self);
  g_signal_emit (self, changed_signal, 0);
}

void
rith_clock_set_running (RithClock *self, gboolean running)
{
  if (self->running == running)
    return;

  self->running = running;
  if (self->tick_source != 0)
    {
      gint64 used = time_used (self);

      g_clear_handle_id (&self->tick_source, g_source_remove);
      rith_game_set_time_used (self->game, used);
    }
  restart (self);
}

void
rith_clock_follow (RithClock *self, RithGame *game)
{
  rith_clock_set_running (self, FALSE);
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
}

gboolean
rith_clock_play (RithClock *self, const RithMove *move, GError **error)
{
  RithSide side = side_to_move (self);
  RithAnnotation annotation;
  gint64 left;

  if (!is_timed (self))
    return rith_game_play (self->game, move, error);

  rith_clock_check (self);
  left = rith_clock_get_left (self, side);
  if (!rith_game_play (self->game, move, error))
    return FALSE;

  /* A side that keeps the turn has not finished its move. */
  if (side_to_move (self) != side)
    left += (gint64) rith_game_get_time_control (self->game).increment * 1000;
  annotation = *rith_node_get_annotation (current_node (self));
  annotation.clock = MIN (left, (gint64) RITH_MAX_TIME * 1000);
  rith_game_annotate (self->game, current_node (self), &annotation, NULL);
  restart (self);
  return TRUE;
}

static void
rith_clock_finalize (GObject *object)
{
  RithClock *self = RITH_CLOCK (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rith_clock_parent_class)->finalize (object);
}

static void
rith_clock_class_init (RithClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_clock_finalize;
  changed_signal = g_signal_new ("changed", RITH_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rith_clock_init (RithClock *self)
{
  self->now = g_get_monotonic_time;
  self->game_signals = g_signal_group_new (RITH_TYPE_GAME);

  /* This comes before the game's "changed", on which others ask for the time. */
  g_signal_group_connect_swapped (self->game_signals, "notify::current", G_CALLBACK (restart),
                                  self);
}

RithClock *
rith_clock_new (void)
{
  return g_object_new (RITH_TYPE_CLOCK, NULL);
}

void
rith_clock_set_time_source (RithClock *self, gint64 (*now) (void))
{
  self->now = now;
}
