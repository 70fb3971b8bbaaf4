#include "app/learn/rith-quiz.h"

#include "app/learn/rith-quiz-window.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-dialogs.h"

static void
on_ended (RithQuizWindow *window, gboolean answered, GTask *task)
{
  g_task_return_boolean (task, answered);
}

static void
release_task (gpointer task, GClosure *closure)
{
  g_object_unref (task);
}

void
rith_quiz_ask_async (GtkWidget *parent,
                     const RithRules *rules,
                     const RithPosition *position,
                     const RithMove *move,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (parent, cancellable, callback, user_data);
  GtkWindow *window =
      g_cancellable_is_cancelled (cancellable)
          ? NULL
          : rith_quiz_window_new (rules, position, move,
                                  g_settings_get_boolean (rith_app_settings (), "find-the-victim"));

  g_task_set_source_tag (task, rith_quiz_ask_async);
  if (window == NULL)
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  g_signal_connect_data (window, "ended", G_CALLBACK (on_ended), g_object_ref (task), release_task,
                         G_CONNECT_DEFAULT);
  if (cancellable != NULL)
    g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (gtk_window_destroy), window,
                             G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (parent)));
  rith_present_dialog (window);
}

gboolean
rith_quiz_ask_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, rith_quiz_ask_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}
