/* Every solution of a task, found in a thread. */

#pragma once

#include <gio/gio.h>

#include "teach/rith-task.h"

G_BEGIN_DECLS

/* A plain value, freed with g_free(). */
typedef struct
{
  RithRules rules;
  RithPosition position;
  RithTask task;

  RithMoveList moves; /* the first move of each solution */
  guint quickest;     /* the fewest moves that do the task, if any do */
} RithSolutions;

/* It has no moves yet. */
RithSolutions *
rith_solutions_new (const RithRules *rules, const RithPosition *position, const RithTask *task);

/* Fills in each RithSolutions of @list. @cancellable may be NULL. */
void rith_solutions_find (GPtrArray *list, GCancellable *cancellable);

/* The same in a thread, for a @list that nothing else may touch until the callback. */
void rith_solutions_find_async (GPtrArray *list,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* A new reference to the list, or NULL if the search was cancelled. */
GPtrArray *rith_solutions_find_finish (GAsyncResult *result);

/* "No Solution", "3 Solutions" */
char *rith_solutions_count_in_words (const RithSolutions *solutions);

/* The moves, and what an author should know of them. */
char *rith_solutions_describe (const RithSolutions *solutions);

G_END_DECLS
