#include "analysis/rith-catalogue.h"

#include <stdlib.h>

#include "rules/rith-victory.h"

static int
compare_with_holding (const void *value, const void *holding)
{
  return (int) *(const guint *) value - (int) ((const RithHolding *) holding)->value;
}

const RithHolding *
rith_value_index_find (const RithValueIndex *value_index, guint value)
{
  return bsearch (&value, value_index->holdings, value_index->count, sizeof (RithHolding),
                  compare_with_holding);
}

RithPiece
rith_piece_as_at_first (const RithPiece *piece)
{
  RithPiece first = piece->prisoner ? rith_piece_captured (piece) : *piece;

  first.in_use = 0;
  return first;
}

void
rith_value_index_prefer (RithValueIndex *value_index, const RithPiece *piece)
{
  const RithHolding *holding = rith_value_index_find (value_index, piece->value);

  if (holding != NULL)
    value_index->holdings[holding - value_index->holdings].shown = rith_piece_as_at_first (piece);
}

RithTerm
rith_value_index_get_term (const RithValueIndex *value_index, guint value)
{
  const RithHolding *holding = rith_value_index_find (value_index, value);

  return (RithTerm){ value, holding != NULL ? holding->shown : (RithPiece){ 0 } };
}

static int
compare_by_having_piece (gconstpointer a, gconstpointer b, gpointer value_index)
{
  return (rith_value_index_find (value_index, ((const RithEntry *) b)->missing) != NULL) -
         (rith_value_index_find (value_index, ((const RithEntry *) a)->missing) != NULL);
}

void
rith_value_index_put_pieces_first (const RithValueIndex *value_index, GArray *entries)
{
  g_array_sort_with_data (entries, compare_by_having_piece, (gpointer) value_index);
}

/* Enters a piece under the side that it began with, and returns its value's holding. */
static RithHolding *
enrol (RithValueIndex *value_index, const RithPiece *piece)
{
  RithPiece first = rith_piece_as_at_first (piece);
  RithHolding *holding = value_index->holdings;

  while (holding < value_index->holdings + value_index->count && holding->value < piece->value)
    holding++;
  if (holding == value_index->holdings + value_index->count || holding->value != piece->value)
    {
      for (RithHolding *later = &value_index->holdings[value_index->count++]; later > holding;
           later--)
        *later = *(later - 1);
      *holding = (RithHolding){ .value = piece->value, .shown = first };
    }

  if (holding->pieces[first.side].value == 0)
    holding->pieces[first.side] = first;
  holding->owners |= 1U << first.side;
  return holding;
}

static void
enrol_usable (RithValueIndex *value_index, const RithPiece *piece, RithSide side, gboolean prisoner)
{
  RithHolding *holding = enrol (value_index, piece);

  holding->usable |= 1U << side;
  holding->usable_as_prisoner |= prisoner ? 1U << side : 0;
}

void
rith_value_index_init (RithValueIndex *value_index,
                       const RithRules *rules,
                       const RithPosition *position)
{
  value_index->count = 0;
  for (guint id = 0; id < position->n_pieces; id++)
    enrol (value_index, &position->pieces[id]);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      RithSource sources[RITH_MAX_SOURCES];

      RITH_SET_FOREACH (id, rith_victory_pool (rules, position, side))
        enrol_usable (value_index, &position->pieces[id], side, position->pieces[id].prisoner);
      for (guint i = rith_sources_list (rules, position, side, sources); i > 0; i--)
        {
          RithPiece piece = rith_source_get_piece (&sources[i - 1], position);

          enrol_usable (value_index, &piece, side, sources[i - 1].prisoner);
        }
    }
}

static guint
find_makers (const RithValueIndex *value_index, const RithRules *rules, const RithHarmony *harmony)
{
  guint with_all = 1U << RITH_WHITE | 1U << RITH_BLACK;
  guint with_prisoner = rules->harmony_needs_prisoner ? 0 : with_all;

  for (guint term = 0; term < harmony->size; term++)
    {
      const RithHolding *holding = rith_value_index_find (value_index, harmony->values[term]);

      with_all &= holding->usable;
      with_prisoner |= holding->usable_as_prisoner;
    }
  return with_all & with_prisoner;
}

static gboolean
passes (const RithEntry *entry, const RithCatalogueFilter *filter)
{
  const RithHarmony *harmony = &entry->series.harmony;

  return (harmony->kinds & filter->kinds) == filter->kinds &&
         (entry->sides & filter->sides) == filter->sides &&
         (filter->grade == RITH_REASON_NONE || filter->grade == rith_harmony_grade (harmony)) &&
         (filter->value == 0 || rith_series_has_value (&entry->series, filter->value));
}

GArray *
rith_catalogue_list (const RithValueIndex *value_index,
                     const RithRules *rules,
                     const RithCatalogueFilter *filter)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (RithEntry));
  g_autoptr (GArray) harmonies = NULL;
  guint values[RITH_MAX_SOURCES] = { 0 };

  for (guint i = 0; i < value_index->count; i++)
    values[i] = value_index->holdings[i].value;
  harmonies = rith_harmonies_list (values, value_index->count, rules->four_term_proportion);

  for (guint i = 0; i < harmonies->len; i++)
    {
      const RithHarmony *harmony = &g_array_index (harmonies, RithHarmony, i);
      RithEntry entry = { rith_series_of (harmony), 0, find_makers (value_index, rules, harmony) };

      if (passes (&entry, filter))
        g_array_append_val (entries, entry);
    }
  return entries;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  return (int) ((const RithShare *) b)->count - (int) ((const RithShare *) a)->count;
}

GArray *
rith_catalogue_rank (const RithValueIndex *value_index, const GArray *entries, guint captors)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (RithShare));
  guint counts[RITH_MAX_SOURCES] = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const RithHarmony *harmony = &g_array_index (entries, RithEntry, i).series.harmony;

      for (guint term = 0; term < harmony->size; term++)
        counts[rith_value_index_find (value_index, harmony->values[term]) -
               value_index->holdings]++;
    }

  for (guint i = 0; i < value_index->count; i++)
    {
      RithShare share = { value_index->holdings[i], counts[i] };

      if (share.count > 0 && (share.holding.usable_as_prisoner & captors) == captors)
        g_array_append_val (shares, share);
    }

  /* The sort is stable, so equals stay in order of value. */
  g_array_sort (shares, compare_shares);
  return shares;
}
