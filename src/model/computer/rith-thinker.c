#include "model/computer/rith-thinker.h"

void
rith_thinker_clear (RithThinker *thinker)
{
  g_clear_pointer (&thinker->engine, rith_engine_free);
  g_mutex_clear (&thinker->mutex);
}

static void
on_cancelled (GCancellable *cancellable, gpointer stop)
{
  atomic_store ((atomic_bool *) stop, TRUE);
}

void
rith_thinker_search (RithThinker *thinker,
                     const RithLine *line,
                     guint level,
                     RithLimits limits,
                     atomic_bool *stop,
                     GCancellable *cancellable,
                     RithSearchResult *choice)
{
  gulong handler = cancellable != NULL
                       ? g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), stop, NULL)
                       : 0;

  limits.stop = stop;
  g_mutex_lock (&thinker->mutex);
  if (thinker->engine == NULL)
    thinker->engine = rith_engine_new ();
  if (thinker->level != level)
    rith_engine_forget (thinker->engine);
  thinker->level = level;
  rith_engine_search (thinker->engine, line, &limits, choice);
  g_mutex_unlock (&thinker->mutex);

  g_cancellable_disconnect (cancellable, handler);
}
