/* An engine that worker threads take turns with. Private to the model. */

#pragma once

#include <gio/gio.h>

#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* All zero to begin with; the engine's memory is taken only once it is needed. */
typedef struct
{
  GMutex mutex;
  RithEngine *engine;
  guint level; /* of the last search */
} RithThinker;

void rith_thinker_clear (RithThinker *thinker);

/* Searches, on a worker thread, until @limits are met or *@stop is set, which @cancellable does. A
 * search learns from those before it only while the @level stays the same. */
void rith_thinker_search (RithThinker *thinker,
                          const RithLine *line,
                          guint level,
                          RithLimits limits,
                          atomic_bool *stop,
                          GCancellable *cancellable,
                          RithSearchResult *choice);

G_END_DECLS
