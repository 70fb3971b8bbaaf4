/* A set of numbers below 128: squares, or the ids of a position's pieces. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint64 low;
  guint64 high;
} RithSet;

#define RITH_SET_EMPTY ((RithSet){ 0, 0 })
#define RITH_SET_FULL ((RithSet){ G_MAXUINT64, G_MAXUINT64 })

/* Visits the members of a copy of @set in rising order. */
#define RITH_SET_FOREACH(member, set)                                                              \
  for (RithSet member##_rest = (set), *member##_once = &member##_rest; member##_once != NULL;      \
       member##_once = NULL)                                                                       \
    for (guint8 member = 0; rith_set_pop (&member##_rest, &(member));)

/* The introspection scanner cannot parse these. */
#ifndef __GI_SCANNER__

static inline RithSet
rith_set_of (guint member)
{
  guint64 bit = G_GUINT64_CONSTANT (1) << (member % 64);

  return (RithSet){ member < 64 ? bit : 0, member < 64 ? 0 : bit };
}

static inline RithSet
rith_set_union (RithSet a, RithSet b)
{
  return (RithSet){ a.low | b.low, a.high | b.high };
}

static inline RithSet
rith_set_intersection (RithSet a, RithSet b)
{
  return (RithSet){ a.low & b.low, a.high & b.high };
}

static inline RithSet
rith_set_difference (RithSet a, RithSet b)
{
  return (RithSet){ a.low & ~b.low, a.high & ~b.high };
}

static inline gboolean
rith_set_is_empty (RithSet set)
{
  return (set.low | set.high) == 0;
}

static inline gboolean
rith_set_overlaps (RithSet a, RithSet b)
{
  return !rith_set_is_empty (rith_set_intersection (a, b));
}

/* Whether there are two members or more. */
static inline gboolean
rith_set_has_several (RithSet set)
{
  return ((set.low & (set.low - 1)) | (set.high & (set.high - 1))) != 0 ||
         (set.low != 0 && set.high != 0);
}

/* FALSE for anything from 128 up, such as RITH_NO_SQUARE. */
static inline gboolean
rith_set_has (RithSet set, guint member)
{
  return member < 128 && ((member < 64 ? set.low : set.high) >> (member % 64) & 1) != 0;
}

static inline void
rith_set_add (RithSet *set, guint member)
{
  *set = rith_set_union (*set, rith_set_of (member));
}

static inline void
rith_set_remove (RithSet *set, guint member)
{
  *set = rith_set_difference (*set, rith_set_of (member));
}

static inline void
rith_set_merge (RithSet *set, RithSet more)
{
  *set = rith_set_union (*set, more);
}

static inline void
rith_set_toggle (RithSet *set, guint member)
{
  *(member < 64 ? &set->low : &set->high) ^= G_GUINT64_CONSTANT (1) << (member % 64);
}

static inline guint
rith_set_size (RithSet set)
{
  return (guint) (__builtin_popcountll (set.low) + __builtin_popcountll (set.high));
}

/* Takes out the lowest member; FALSE if there is none. */
static inline gboolean
rith_set_pop (RithSet *set, guint8 *member)
{
  if (set->low != 0)
    {
      *member = (guint8) __builtin_ctzll (set->low);
      set->low &= set->low - 1;
      return TRUE;
    }
  if (set->high != 0)
    {
      *member = (guint8) (64 + __builtin_ctzll (set->high));
      set->high &= set->high - 1;
      return TRUE;
    }
  return FALSE;
}

#endif

G_END_DECLS
