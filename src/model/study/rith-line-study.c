#include "model/study/rith-line-study.h"

typedef struct
{
  RithRules rules;
  RithPosition start;
  GArray *moves;
} Study;

static void
study_free (gpointer study)
{
  g_array_unref (((Study *) study)->moves);
  g_free (study);
}

GArray *
rith_line_study_list_moves (RithNode *last)
{
  guint count = rith_node_get_number (last);
  GArray *moves = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (RithMove)), count);

  for (RithNode *node = last; count > 0; node = rith_node_get_parent (node))
    g_array_index (moves, RithMove, --count) = *rith_turn_get_move (rith_node_get_turn (node));
  return moves;
}

RithNode *
rith_line_study_choose_last (RithGame *game, RithNode *shown, RithNode *last)
{
  if (last != NULL && rith_game_has_node (game, last) && !rith_game_is_main (game, last) &&
      rith_node_leads_to (shown, last))
    return rith_node_get_last (last);
  return rith_game_is_main (game, shown) ? rith_game_get_end (game) : rith_node_get_last (shown);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Study *study = data;
  RithTimeline *timeline = rith_timeline_new (&study->rules, &study->start);

  for (guint i = 0; i < study->moves->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (!rith_timeline_push (timeline, &g_array_index (study->moves, RithMove, i)))
      break;
  g_task_return_pointer (task, timeline, (GDestroyNotify) rith_timeline_free);
}

void
rith_line_study_async (RithGame *game,
                       RithNode *last,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Study *study = g_new (Study, 1);

  *study = (Study){ *rith_game_get_rules (game), *rith_game_get_start (game),
                    rith_line_study_list_moves (last) };
  g_task_set_task_data (task, study, study_free);
  g_task_run_in_thread (task, run);
}

RithTimeline *
rith_line_study_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
