/* GTK 4.8 loads icons in threads, and its cache can hand out an icon that such a thread is freeing.
 * So the monkey has them loaded in the main thread. */

#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */

#include <dlfcn.h>
#include <gtk/gtk.h>

/* This takes the place of GIO's function. The program's own tasks keep their threads. */
void
g_task_run_in_thread (GTask *task, GTaskThreadFunc task_func)
{
  void (*run) (GTask * task, GTaskThreadFunc task_func) = dlsym (RTLD_NEXT, "g_task_run_in_thread");
  gpointer source = g_task_get_source_object (task);

  if (GTK_IS_ICON_PAINTABLE (source))
    task_func (task, source, g_task_get_task_data (task), g_task_get_cancellable (task));
  else
    run (task, task_func);
}
