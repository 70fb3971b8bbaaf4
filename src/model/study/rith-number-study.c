#include "model/study/rith-number-study.h"

typedef struct
{
  RithNumbers numbers;
  RithValueIndex value_index;
  gboolean four_term_proportion;
  GArray *among;
  GArray *one_short;
} Study;

static void
study_free (gpointer data)
{
  Study *study = data;

  g_clear_pointer (&study->among, g_array_unref);
  g_clear_pointer (&study->one_short, g_array_unref);
  g_free (study);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Study *study = data;

  if (!g_cancellable_is_cancelled (cancellable))
    study->among = rith_entries_among (&study->numbers, study->four_term_proportion);
  if (!g_cancellable_is_cancelled (cancellable))
    study->one_short = rith_entries_one_short (&study->numbers, study->four_term_proportion);
  if (!g_cancellable_is_cancelled (cancellable))
    rith_value_index_put_pieces_first (&study->value_index, study->one_short);
  g_task_return_boolean (task, TRUE);
}

void
rith_numbers_study_async (const RithNumbers *numbers,
                          const RithValueIndex *value_index,
                          gboolean four_term_proportion,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Study *study = g_new (Study, 1);

  *study = (Study){ *numbers, *value_index, four_term_proportion };
  g_task_set_task_data (task, study, study_free);
  g_task_run_in_thread (task, run);
}

gboolean
rith_numbers_study_finish (GAsyncResult *result, GArray **among, GArray **one_short)
{
  Study *study = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;

  *among = g_steal_pointer (&study->among);
  *one_short = g_steal_pointer (&study->one_short);
  return TRUE;
}
