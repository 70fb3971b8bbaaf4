#include "model/computer/rith-opponent.h"

#include "model/rith-property.h"

/* Time to see the last move, and to read what it captured or escaped. */
#define PAUSE_MS 350
#define READING_PAUSE_MS 1100

struct _RithOpponent
{
  GObject parent_instance;

  RithComputer *computer;
  RithLine *line;
  guint level;
  GCancellable *search; /* set from the pause before a search until its end */
  guint pause_source;
  guint limit_source;
};

static GParamSpec *thinking_property;
static guint chosen_signal;

G_DEFINE_FINAL_TYPE (RithOpponent, rith_opponent, G_TYPE_OBJECT)

static void
on_chosen (GObject *computer, GAsyncResult *result, gpointer self)
{
  g_autofree RithMove *move = rith_computer_choose_finish (RITH_COMPUTER (computer), result, NULL);

  /* It was cancelled, and the opponent may be gone. */
  if (move == NULL)
    return;
  rith_opponent_stop (self);
  g_signal_emit (self, chosen_signal, 0, move);
}

static void
start_search (gpointer user_data)
{
  RithOpponent *self = user_data;

  self->pause_source = 0;
  rith_computer_choose_in_line_async (self->computer, self->line, self->level, self->search,
                                      on_chosen, self);
}

static void
on_limit_reached (gpointer self)
{
  RITH_OPPONENT (self)->limit_source = 0;
  rith_opponent_move_now (self);
}

static void
drop_search (RithOpponent *self)
{
  g_clear_handle_id (&self->limit_source, g_source_remove);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->line, rith_line_free);
}

static void
rith_opponent_dispose (GObject *object)
{
  drop_search (RITH_OPPONENT (object));
  g_clear_object (&RITH_OPPONENT (object)->computer);

  G_OBJECT_CLASS (rith_opponent_parent_class)->dispose (object);
}

static void
rith_opponent_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, rith_opponent_get_thinking (RITH_OPPONENT (object)));
}

static void
rith_opponent_class_init (RithOpponentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_opponent_dispose;
  object_class->get_property = rith_opponent_get_property;

  thinking_property = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_property (object_class, 1, thinking_property);
  chosen_signal = g_signal_new ("chosen", RITH_TYPE_OPPONENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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
rith_opponent_think (
    RithOpponent *self, const RithLine *line, guint level, const RithReport *last, guint limit)
{
  gboolean has_news =
      last != NULL && rith_report_get_n_captures (last) + rith_report_get_n_escapes (last) > 0;
  guint pause = has_news ? READING_PAUSE_MS : PAUSE_MS;

  drop_search (self);
  self->line = rith_line_copy (line);
  self->level = level;
  self->search = g_cancellable_new ();
  self->pause_source =
      g_timeout_add_once (limit > 0 ? MIN (pause, limit / 4) : pause, start_search, self);
  if (limit > 0)
    self->limit_source = g_timeout_add_once (limit, on_limit_reached, self);
  g_object_notify_by_pspec (G_OBJECT (self), thinking_property);
}

void
rith_opponent_stop (RithOpponent *self)
{
  if (self->search == NULL)
    return;
  drop_search (self);
  g_object_notify_by_pspec (G_OBJECT (self), thinking_property);
}

void
rith_opponent_move_now (RithOpponent *self)
{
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
