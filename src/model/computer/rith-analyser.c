/* A round searches once for each line, each time without the first moves of those before. */

#include "model/computer/rith-analyser.h"

#include "model/computer/rith-forecast.h"
#include "model/computer/rith-thinker.h"

/* The positions that are searched for each line, round by round. */
static const guint round_nodes[] = { 15000, 100000, 600000, 3000000 };

/* The worker thread's, until it is done. */
typedef struct
{
  RithLine *line;
  guint nodes;
  GArray *lines;
  GStrv names;
} Round;

struct _RithAnalyser
{
  GObject parent_instance;
  RithThinker thinker;
  RithLine *line;
  GStrv names;
  gboolean wanted;
  guint n_rounds;        /* that are done */
  GCancellable *working; /* while one is under way */
  GArray *lines;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithAnalyser, rith_analyser, G_TYPE_OBJECT)

static void
best_line_clear (gpointer data)
{
  g_free (((RithBestLine *) data)->score);
  g_free (((RithBestLine *) data)->summary);
}

static void
round_free (gpointer data)
{
  Round *round = data;

  rith_line_free (round->line);
  g_array_unref (round->lines);
  g_strfreev (round->names);
  g_free (round);
}

/* A pyramid's move is shown with its best face only. */
static void
remove_move (RithMoveList *list, const RithMove *move)
{
  guint n_kept = 0;

  for (const RithMove *other = list->moves; other < list->moves + list->count; other++)
    if (rith_move_is_entering (move) ? !rith_move_equal (other, move)
                                     : other->from != move->from || other->to != move->to)
      list->moves[n_kept++] = *other;
  list->count = n_kept;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return ((const RithBestLine *) b)->choice.score - ((const RithBestLine *) a)->choice.score;
}

static void
search_round (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Round *round = data;
  RithLimits limits = { .nodes = round->nodes };
  RithMoveList left;

  rith_moves_generate (rith_line_get_rules (round->line), rith_line_get_position (round->line),
                       &left);
  while (round->lines->len < RITH_N_BEST_LINES && left.count > 0 &&
         !g_cancellable_is_cancelled (cancellable))
    {
      atomic_bool stop = FALSE;
      RithBestLine best;

      rith_thinker_search (&RITH_ANALYSER (source)->thinker, round->line, 0, limits, &stop,
                           cancellable, &best.choice);
      rith_forecast_shorten (&best.choice);
      best.score = rith_forecast_write_score (round->line, &best.choice);
      best.summary = rith_forecast_describe (round->line, &best.choice, round->names);
      g_array_append_val (round->lines, best);
      remove_move (&left, &best.choice.line[0]);
      limits.among = &left;
    }
  g_array_sort (round->lines, compare_lines);
  g_task_return_boolean (task, TRUE);
}

static void go_on (RithAnalyser *self);

static void
on_round_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RithAnalyser *self = RITH_ANALYSER (source);
  const Round *round = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = g_array_ref (round->lines);
  self->n_rounds++;
  go_on (self);
}

/* Drops any round under way, and starts the one that is due. */
static void
go_on (RithAnalyser *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  if (self->wanted && self->line != NULL && self->n_rounds < G_N_ELEMENTS (round_nodes))
    {
      Round round = { rith_line_copy (self->line), round_nodes[self->n_rounds],
                      g_array_new (FALSE, FALSE, sizeof (RithBestLine)), g_strdupv (self->names) };
      g_autoptr (GTask) task = NULL;

      g_array_set_clear_func (round.lines, best_line_clear);
      self->working = g_cancellable_new ();
      task = g_task_new (self, self->working, on_round_done, NULL);
      g_task_set_task_data (task, g_memdup2 (&round, sizeof round), round_free);
      g_task_run_in_thread (task, search_round);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
rith_analyser_follow (RithAnalyser *self, const RithLine *line, GStrv names)
{
  g_strfreev (self->names);
  self->names = g_strdupv (names);
  g_clear_pointer (&self->line, rith_line_free);
  if (line != NULL && rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING)
    self->line = rith_line_copy (line);
  g_clear_pointer (&self->lines, g_array_unref);
  self->n_rounds = 0;
  go_on (self);
}

void
rith_analyser_set_wanted (RithAnalyser *self, gboolean wanted)
{
  if (self->wanted == wanted)
    return;
  self->wanted = wanted;
  go_on (self);
}

gboolean
rith_analyser_is_working (RithAnalyser *self)
{
  return self->working != NULL;
}

const RithBestLine *
rith_analyser_get_line (RithAnalyser *self, guint index)
{
  return self->lines != NULL && index < self->lines->len
             ? &g_array_index (self->lines, RithBestLine, index)
             : NULL;
}

/* A round holds a reference, so none is under way. */
static void
rith_analyser_finalize (GObject *object)
{
  RithAnalyser *self = RITH_ANALYSER (object);

  g_clear_pointer (&self->line, rith_line_free);
  g_clear_pointer (&self->lines, g_array_unref);
  g_strfreev (self->names);
  rith_thinker_clear (&self->thinker);

  G_OBJECT_CLASS (rith_analyser_parent_class)->finalize (object);
}

static void
rith_analyser_class_init (RithAnalyserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_analyser_finalize;

  changed_signal = g_signal_new ("changed", RITH_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rith_analyser_init (RithAnalyser *self)
{
  g_mutex_init (&self->thinker.mutex);
}

RithAnalyser *
rith_analyser_new (void)
{
  return g_object_new (RITH_TYPE_ANALYSER, NULL);
}
