/* Counts the positions that one thread visits, and says when it must stop. */

#pragma once

#include <stdatomic.h>

#include <glib.h>

G_BEGIN_DECLS

/* On a crowded board one position can take most of a millisecond, so the clock is read often. */
#define RITH_NODES_PER_GLANCE 16

typedef struct
{
  guint64 nodes;
  guint64 max_nodes;
  gint64 deadline;         /* in monotonic time */
  const atomic_bool *stop; /* may be NULL */
  gboolean spent;
} RithBudget;

static inline RithBudget
rith_budget_unlimited (const atomic_bool *stop)
{
  return (RithBudget){ .max_nodes = G_MAXUINT64, .deadline = G_MAXINT64, .stop = stop };
}

static inline void
rith_budget_count (RithBudget *budget)
{
  if (++budget->nodes >= budget->max_nodes ||
      (budget->nodes % RITH_NODES_PER_GLANCE == 0 &&
       (g_get_monotonic_time () >= budget->deadline ||
        (budget->stop != NULL && atomic_load_explicit (budget->stop, memory_order_relaxed)))))
    budget->spent = TRUE;
}

G_END_DECLS
