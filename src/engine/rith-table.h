/* The hash table: what is known about positions already searched. Threads share it without locks.
 */

#pragma once

#include "rules/rith-move.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_BOUND_UPPER = 1 << 0,
  RITH_BOUND_LOWER = 1 << 1,
  RITH_BOUND_EXACT = RITH_BOUND_UPPER | RITH_BOUND_LOWER,
} RithBound;

typedef struct
{
  RithMove move; /* all zero for none; it may belong to another position, so check it */
  int score;
  int depth;
  RithBound bound;
  gboolean is_old; /* whether an earlier search stored it */
} RithTableEntry;

typedef struct _RithTable RithTable;

RithTable *rith_table_new (void);
void rith_table_free (RithTable *table);

/* Readies it for a search of about @nodes positions, to which what is stored now gives way. A short
 * search uses only a part of it, which is quicker to reach and to clear. */
void rith_table_prepare (RithTable *table, guint64 nodes);

void rith_table_clear (RithTable *table);

void rith_table_prefetch (const RithTable *table, guint64 hash);

/* @ply is how far the position is from the root, which decided scores count from. */
gboolean rith_table_find (const RithTable *table, guint64 hash, guint ply, RithTableEntry *entry);
void rith_table_store (RithTable *table, guint64 hash, guint ply, const RithTableEntry *entry);

G_END_DECLS
