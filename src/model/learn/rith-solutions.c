#include "model/learn/rith-solutions.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"
#include "teach/rith-forced-win.h"
#include "text/rith-words.h"

#define MOST_LISTED 12

RithSolutions *
rith_solutions_new (const RithRules *rules, const RithPosition *position, const RithTask *task)
{
  RithSolutions *solutions = g_new0 (RithSolutions, 1);

  solutions->rules = *rules;
  solutions->position = *position;
  solutions->task = *task;
  return solutions;
}

/* The quickest solution comes first. */
static void
find_wins (RithSolutions *solutions, const atomic_bool *stop)
{
  RithMoveList *list = &solutions->moves;
  RithMove best = { 0 };

  for (guint most = 1; most <= solutions->task.count; most++)
    {
      rith_forced_win_list_until (&solutions->rules, &solutions->position, most, stop, list);
      if (solutions->quickest == 0 && list->count > 0)
        {
          solutions->quickest = most;
          best = list->moves[0];
        }
    }
  for (guint i = 0; i < list->count; i++)
    if (rith_move_equal (&list->moves[i], &best))
      {
        list->moves[i] = list->moves[0];
        list->moves[0] = best;
      }
}

static void
find (RithSolutions *solutions, const atomic_bool *stop)
{
  if (!rith_task_check_position (&solutions->task, &solutions->rules, &solutions->position, NULL))
    return;

  if (solutions->task.type == RITH_TASK_WIN)
    find_wins (solutions, stop);
  else
    {
      rith_task_find_moves (&solutions->task, &solutions->rules, &solutions->position,
                            &solutions->moves);
      solutions->quickest = 1;
    }
}

static void
raise_flag (GCancellable *cancellable, gpointer stop)
{
  atomic_store ((atomic_bool *) stop, TRUE);
}

void
rith_solutions_find (GPtrArray *list, GCancellable *cancellable)
{
  atomic_bool stop = FALSE;
  gulong handler = cancellable != NULL
                       ? g_cancellable_connect (cancellable, G_CALLBACK (raise_flag), &stop, NULL)
                       : 0;

  for (guint i = 0; i < list->len && !atomic_load (&stop); i++)
    find (list->pdata[i], &stop);
  g_cancellable_disconnect (cancellable, handler);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer list, GCancellable *cancellable)
{
  rith_solutions_find (list, cancellable);
  g_task_return_pointer (task, g_ptr_array_ref (list), (GDestroyNotify) g_ptr_array_unref);
}

void
rith_solutions_find_async (GPtrArray *list,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, rith_solutions_find_async);
  g_task_set_task_data (task, g_ptr_array_ref (list), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, find_in_thread);
}

GPtrArray *
rith_solutions_find_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, rith_solutions_find_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

char *
rith_solutions_count_in_words (const RithSolutions *solutions)
{
  guint count = solutions->moves.count;

  if (count == 0)
    return g_strdup (_ ("No Solution"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Solution", "%u Solutions", count),
                          count);
}

static void
list_moves (GString *text, const RithSolutions *solutions)
{
  const RithMoveList *list = &solutions->moves;

  for (guint i = 0; i < MIN (list->count, MOST_LISTED); i++)
    {
      g_autoptr (RithReport) report =
          rith_preview (&solutions->rules, &solutions->position, &list->moves[i], NULL);
      g_autofree char *move = rith_move_to_string (&list->moves[i]);
      g_autofree char *captures = rith_report_describe_captures (report, "; ");

      g_string_append_printf (text, "%s%s%s\n", move, captures[0] != '\0' ? ": " : "", captures);
    }
  if (list->count > MOST_LISTED)
    g_string_append (text, "…\n");
}

char *
rith_solutions_describe (const RithSolutions *solutions)
{
  g_autoptr (GError) error = NULL;
  guint quickest = solutions->quickest;
  GString *text;

  if (!rith_task_check_position (&solutions->task, &solutions->rules, &solutions->position, &error))
    return g_strconcat (error->message, ".", NULL);
  if (solutions->moves.count == 0)
    return g_strdup (_ ("No move does this. Choose another task, or change the position."));

  text = g_string_new (NULL);
  if (solutions->task.type == RITH_TASK_WIN && quickest < solutions->task.count)
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "There is a quicker win, in %u move.\n",
                                         "There is a quicker win, in %u moves.\n", quickest),
                            quickest);
  if (solutions->moves.count > 1)
    g_string_append_printf (text, "%s\n", _ ("Any of them will be accepted."));
  list_moves (text, solutions);
  return g_strchomp (g_string_free (text, FALSE));
}
