#include "engine/rith-table.h"

#include <stdatomic.h>
#include <string.h>

#include "engine/rith-score.h"

/* From 1 to 16 MiB. */
#define LEAST_BUCKETS (1U << 14)
#define MOST_BUCKETS (1U << 18)
#define NODES_PER_BUCKET 16
#define BUCKET_SIZE 4
#define CACHE_LINE 64

typedef union
{
  struct
  {
    guint from : 8;
    guint to : 7;
    guint value : 10;
    guint shape : 2;
    guint prisoner : 1;
    guint bound : 2;
    gint16 score;
    guint8 depth;
    guint8 age;
  };
  guint64 bits;
} Record;

/* The lock is the hash and the record together, so a slot that two threads wrote at once, half
 * each, matches no position. */
typedef struct
{
  _Atomic guint64 lock;
  _Atomic guint64 record;
} Slot;

struct _RithTable
{
  guint8 *memory;
  Slot *slots;     /* each bucket is one line of the cache */
  guint n_buckets; /* in use: a power of two */
  guint n_touched;
  guint8 age;
};

G_STATIC_ASSERT (sizeof (Record) == sizeof (guint64));

RithTable *
rith_table_new (void)
{
  RithTable *table = g_new0 (RithTable, 1);

  /* Unlike g_aligned_alloc0(), this leaves the pages untouched until they are used. */
  table->memory = g_malloc0 (sizeof (Slot) * BUCKET_SIZE * MOST_BUCKETS + CACHE_LINE);
  table->slots = (Slot *) (table->memory + CACHE_LINE - (guintptr) table->memory % CACHE_LINE);
  table->n_buckets = LEAST_BUCKETS;
  return table;
}

void
rith_table_free (RithTable *table)
{
  g_free (table->memory);
  g_free (table);
}

void
rith_table_prepare (RithTable *table, guint64 nodes)
{
  table->n_buckets = LEAST_BUCKETS;
  while (table->n_buckets < MOST_BUCKETS && table->n_buckets < nodes / NODES_PER_BUCKET)
    table->n_buckets *= 2;
  table->n_touched = MAX (table->n_touched, table->n_buckets);
  table->age++;
}

void
rith_table_clear (RithTable *table)
{
  memset (table->slots, 0, sizeof (Slot) * BUCKET_SIZE * table->n_touched);
  table->n_touched = 0;
  table->age = 0;
}

static inline Slot *
find_bucket (const RithTable *table, guint64 hash)
{
  return &table->slots[(hash & (table->n_buckets - 1)) * BUCKET_SIZE];
}

static inline gboolean
read_slot (const Slot *slot, guint64 hash, Record *record)
{
  record->bits = atomic_load_explicit (&slot->record, memory_order_relaxed);
  return (atomic_load_explicit (&slot->lock, memory_order_relaxed) ^ record->bits) == hash;
}

/* Makes a decided score count from @plies further down the line. */
static inline int
shift_score (int score, int plies)
{
  if (!rith_score_is_decided (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

void
rith_table_prefetch (const RithTable *table, guint64 hash)
{
  __builtin_prefetch (find_bucket (table, hash));
}

gboolean
rith_table_find (const RithTable *table, guint64 hash, guint ply, RithTableEntry *entry)
{
  const Slot *bucket = find_bucket (table, hash);
  Record record;

  for (guint i = 0; i < BUCKET_SIZE; i++)
    if (read_slot (&bucket[i], hash, &record))
      {
        *entry = (RithTableEntry){
          .move = { record.from, record.to, record.value, record.shape, record.prisoner },
          .score = shift_score (record.score, -(int) ply),
          .depth = record.depth,
          .bound = record.bound,
          .is_old = record.age != table->age,
        };
        return TRUE;
      }
  return FALSE;
}

/* The position's own slot, or else the one that would be least missed. */
static Slot *
choose_slot (const RithTable *table, guint64 hash)
{
  Slot *bucket = find_bucket (table, hash);
  Slot *chosen = bucket;
  int least = G_MAXINT;

  for (guint i = 0; i < BUCKET_SIZE; i++)
    {
      Record record;
      int worth;

      if (read_slot (&bucket[i], hash, &record))
        return &bucket[i];

      worth = record.depth + (record.age == table->age ? RITH_MAX_PLY : 0);
      if (worth < least)
        {
          least = worth;
          chosen = &bucket[i];
        }
    }
  return chosen;
}

void
rith_table_store (RithTable *table, guint64 hash, guint ply, const RithTableEntry *entry)
{
  Slot *slot = choose_slot (table, hash);
  Record record = { .bits = 0 };

  record.from = entry->move.from;
  record.to = entry->move.to;
  record.value = entry->move.value;
  record.shape = entry->move.shape;
  record.prisoner = entry->move.prisoner;
  record.bound = entry->bound;
  record.score = (gint16) shift_score (entry->score, (int) ply);
  record.depth = (guint8) entry->depth;
  record.age = table->age;

  atomic_store_explicit (&slot->record, record.bits, memory_order_relaxed);
  atomic_store_explicit (&slot->lock, hash ^ record.bits, memory_order_relaxed);
}
