#include "analysis/rith-catalogue.h"

#include <stdlib.h>

#include "rules/rith-victory.h"

static int
compare_with_holding (const void *value, const void *holding)
{
  return (int) *(const guint *) value - (int) ((const RithHolding *) holding)->value;
}

const RithHolding *
rith_roster_find (const RithRoster *roster, guint value)
{
  return bsearch (&value, roster->holdings, roster->count, sizeof (RithHolding),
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
rith_roster_prefer (RithRoster *roster, const RithPiece *piece)
{
  const RithHolding *holding = rith_roster_find (roster, piece->value);

  if (holding != NULL)
    roster->holdings[holding - roster->holdings].shown = rith_piece_as_at_first (piece);
}

RithTerm
rith_roster_get_term (const RithRoster *roster, guint value)
{
  const RithHolding *holding = rith_roster_find (roster, value);

  return (RithTerm){ value, holding != NULL ? holding->shown : (RithPiece){ 0 } };
}

static int
compare_by_having_piece (gconstpointer a, gconstpointer b, gpointer roster)
{
  return (rith_roster_find (roster, ((const RithEntry *) b)->missing) != NULL) -
         (rith_roster_find (roster, ((const RithEntry *) a)->missing) != NULL);
}

void
rith_roster_put_pieces_first (const RithRoster *roster, GArray *entries)
{
  g_array_sort_with_data (entries, compare_by_having_piece, (gpointer) roster);
}

/* Enters a piece under the side that it began with, and returns its value's holding. */
static RithHolding *
enrol (RithRoster *roster, const RithPiece *piece)
{
  RithPiece first = rith_piece_as_at_first (piece);
  RithHolding *holding = roster->holdings;

  while (holding < roster->holdings + roster->count && holding->value < piece->value)
    holding++;
  if (holding == roster->holdings + roster->count || holding->value != piece->value)
    {
      for (RithHolding *later = &roster->holdings[roster->count++]; later > holding; later--)
        *later = *(later - 1);
      *holding = (RithHolding){ .value = piece->value, .shown = first };
    }

  if (holding->pieces[first.side].value == 0)
    holding->pieces[first.side] = first;
  holding->owners |= 1U << first.side;
  return holding;
}

static void
enrol_usable (RithRoster *roster, const RithPiece *piece, RithSide side, gboolean prisoner)
{
  RithHolding *holding = enrol (roster, piece);

  holding->usable |= 1U << side;
  holding->usable_as_prisoner |= prisoner ? 1U << side : 0;
}

void
rith_roster_init (RithRoster *roster, const RithRules *rules, const RithPosition *position)
{
  roster->count = 0;
  for (guint id = 0; id < position->n_pieces; id++)
    enrol (roster, &position->pieces[id]);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      RithSource sources[RITH_MAX_SOURCES];

      RITH_SET_FOREACH (id, rith_victory_pool (rules, position, side))
        enrol_usable (roster, &position->pieces[id], side, position->pieces[id].prisoner);
      for (guint i = rith_sources_list (rules, position, side, sources); i > 0; i--)
        {
          RithPiece piece = rith_source_get_piece (&sources[i - 1], position);

          enrol_usable (roster, &piece, side, sources[i - 1].prisoner);
        }
    }
}

static guint
find_makers (const RithRoster *roster, const RithRules *rules, const RithHarmony *harmony)
{
  guint with_all = 1U << RITH_WHITE | 1U << RITH_BLACK;
  guint with_prisoner = rules->harmony_needs_prisoner ? 0 : with_all;

  for (guint term = 0; term < harmony->size; term++)
    {
      const RithHolding *holding = rith_roster_find (roster, harmony->values[term]);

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
rith_catalogue_list (const RithRoster *roster,
                     const RithRules *rules,
                     const RithCatalogueFilter *filter)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (RithEntry));
  g_autoptr (GArray) harmonies = NULL;
  guint values[RITH_MAX_SOURCES] = { 0 };

  for (guint i = 0; i < roster->count; i++)
    values[i] = roster->holdings[i].value;
  harmonies = rith_harmonies_list (values, roster->count, rules->four_term_proportion);

  for (guint i = 0; i < harmonies->len; i++)
    {
      const RithHarmony *harmony = &g_array_index (harmonies, RithHarmony, i);
      RithEntry entry = { rith_series_of (harmony), 0, find_makers (roster, rules, harmony) };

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
rith_catalogue_rank (const RithRoster *roster, const GArray *entries, guint captors)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (RithShare));
  guint counts[RITH_MAX_SOURCES] = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const RithHarmony *harmony = &g_array_index (entries, RithEntry, i).series.harmony;

      for (guint term = 0; term < harmony->size; term++)
        counts[rith_roster_find (roster, harmony->values[term]) - roster->holdings]++;
    }

  for (guint i = 0; i < roster->count; i++)
    {
      RithShare share = { roster->holdings[i], counts[i] };

      if (share.count > 0 && (share.holding.usable_as_prisoner & captors) == captors)
        g_array_append_val (shares, share);
    }

  /* The sort is stable, so equals stay in order of value. */
  g_array_sort (shares, compare_shares);
  return shares;
}
