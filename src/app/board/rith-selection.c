#include "app/board/rith-selection.h"

#include "rules/rith-play.h"

RithSelection *
rith_selection_new (const RithRules *rules, const RithPosition *position, RithPieceId id)
{
  RithSelection *selection = g_new0 (RithSelection, 1);
  const RithPiece *piece = &position->pieces[id];
  RithMoveList list = { 0 };

  selection->id = id;
  selection->start =
      position->squares[id] != RITH_NO_SQUARE
          ? (RithMove){ .from = position->squares[id] }
          : (RithMove){ RITH_NO_SQUARE, 0, piece->value, piece->shape, piece->prisoner };
  selection->previews = g_ptr_array_new_with_free_func ((GDestroyNotify) rith_report_free);

  if (piece->side == position->turn)
    rith_moves_of_piece (rules, position, id, &list);
  for (guint i = 0; i < list.count; i++)
    {
      rith_set_add (&selection->targets, list.moves[i].to);
      g_ptr_array_add (selection->previews, rith_preview (rules, position, &list.moves[i], NULL));
    }
  return selection;
}

void
rith_selection_free (RithSelection *selection)
{
  g_ptr_array_unref (selection->previews);
  g_free (selection);
}

guint
rith_selection_list (const RithSelection *selection, RithSquare square, const RithReport **previews)
{
  guint count = 0;

  for (guint i = 0; i < selection->previews->len; i++)
    {
      const RithReport *preview = g_ptr_array_index (selection->previews, i);

      if (preview->move.to == square)
        previews[count++] = preview;
    }
  return count;
}

static guint
value_captured (const RithReport *report)
{
  guint value = 0;

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    value += rith_report_get_capture (report, i)->taken.value;
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    value += rith_report_get_demand (report, i)->struck;
  return value;
}

const RithReport *
rith_selection_find_best (const RithSelection *selection, RithSquare square)
{
  const RithReport *previews[RITH_MAX_FACES];
  guint count = rith_selection_list (selection, square, previews);
  const RithReport *best = NULL;

  for (guint i = 0; i < count; i++)
    if (best == NULL || value_captured (previews[i]) > value_captured (best))
      best = previews[i];
  return best;
}
