#include "teach/rith-errand.h"

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

/* A piece that has come so far. */
typedef struct
{
  RithPieceId id;
  RithSquare square;
  guint length;
  RithMove first;
} Stop;

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithPieceId wanted;
  GArray *stops;                  /* the nearer first */
  RithSet seen[RITH_MAX_NUMBERS]; /* squares, by id */
} Search;

static void
note_capture (const Search *search,
              const RithPosition *before,
              const RithMove *move,
              RithErrand *errand)
{
  g_autoptr (RithReport) report = rith_preview (search->rules, before, move, NULL);

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    if (rith_report_get_capture (report, i)->taken_id == search->wanted)
      {
        errand->captures = TRUE;
        errand->threat = rith_report_get_capture (report, i)->threat;
      }
}

/* Tries each move from @stop, and returns whether one ends the search. */
static gboolean
go_on (Search *search, Stop stop, RithErrand *errand)
{
  RithPosition position = *search->position;
  RithSide side = position.turn;
  RithMoveList list;
  RithUndo undo;

  rith_position_set (&position, stop.id, &search->position->pieces[stop.id], stop.square);
  rith_moves_of_piece (search->rules, &position, stop.id, &list);
  for (const RithMove *move = list.moves; move < list.moves + list.count; move++)
    {
      Stop next = { stop.id, move->to, stop.length + 1, stop.length == 0 ? *move : stop.first };
      gboolean captured = rith_play (search->rules, &position, move, &undo, NULL);
      RithSet pool = rith_victory_pool (search->rules, &position, side);

      rith_take_back (&position, &undo);
      if (rith_set_has (pool, search->wanted))
        {
          *errand = (RithErrand){ next.length, next.first };
          note_capture (search, &position, move, errand);
          return TRUE;
        }
      if (!captured && !rith_set_has (search->seen[stop.id], move->to))
        {
          rith_set_add (&search->seen[stop.id], move->to);
          g_array_append_val (search->stops, next);
        }
    }
  return FALSE;
}

gboolean
rith_errand_find (const RithRules *rules,
                  const RithPosition *position,
                  RithSet movers,
                  RithPieceId wanted,
                  RithErrand *errand)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  Search search = { rules, position, wanted, stops };

  RITH_SET_FOREACH (id, movers)
    {
      Stop start = { id, position->squares[id] };

      g_array_append_val (stops, start);
    }

  for (guint i = 0; i < stops->len; i++)
    if (go_on (&search, g_array_index (stops, Stop, i), errand))
      return TRUE;
  return FALSE;
}
