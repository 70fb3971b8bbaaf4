#include "model/session/rith-game-record.h"

#include <glib/gi18n-lib.h>

#include "model/rith-path.h"
#include "model/session/rith-move-rows.h"

static void
clear_entry (gpointer entry)
{
  g_free (((RithRecordEntry *) entry)->position);
}

static void
add_entry (RithRecord *record, RithGame *game, RithPath *path, RithNode *node, guint nesting)
{
  const RithAnnotation *annotation = rith_node_get_annotation (node);
  gboolean is_move = node != rith_game_get_root (game);
  RithRecordEntry entry = {
    .report = is_move ? rith_turn_get_report (rith_node_get_turn (node)) : NULL,
    .number = rith_node_get_number (node),
    .nesting = nesting,
    .starts_line = is_move && rith_game_starts_side_line (game, node),
    .judgement = rith_judgement_sign (annotation->judgement),
    .note = annotation->note,
    .line_note = annotation->line_note,
    .marks = annotation->marks,
    .n_marks = annotation->n_marks,
  };

  if (annotation->judgement != RITH_JUDGEMENT_NONE || annotation->n_marks > 0)
    {
      rith_path_go_to (path, node);
      entry.position =
          g_memdup2 (rith_line_get_position (rith_path_get_line (path)), sizeof (RithPosition));
    }
  if (nesting == 0)
    record->last = record->entries->len;
  g_array_append_val (record->entries, entry);
}

static void
describe_game (RithRecord *record, RithGame *game)
{
  RithPosition usual = *rith_variant_get_start (rith_game_get_variant (game));

  rith_rules_prepare (rith_game_get_rules (game), &usual);
  record->has_own_start = !rith_position_equal (&usual, rith_game_get_start (game));
  record->variant = rith_variant_get_title (rith_game_get_variant (game));
  record->rules = rith_game_get_rules (game);
  record->start = rith_game_get_start (game);
  record->name = rith_document_get_name (RITH_DOCUMENT (game));
  record->description = rith_document_get_description (RITH_DOCUMENT (game));
  record->date = rith_game_get_date (game);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      record->players[side] = rith_game_get_player (game, side);
      if (record->players[side][0] == '\0' && rith_game_get_level (game, side) > 0)
        record->players[side] = _ ("Computer");
    }
}

RithRecord *
rith_record_new (RithGame *game)
{
  RithRecord *record = g_new0 (RithRecord, 1);
  g_autoptr (RithMoveRows) rows = rith_move_rows_new ();
  g_autoptr (RithPath) path = rith_path_new (rith_game_get_root (game), rith_game_get_rules (game),
                                             rith_game_get_start (game));

  describe_game (record, game);
  record->entries = g_array_new (FALSE, FALSE, sizeof (RithRecordEntry));
  g_array_set_clear_func (record->entries, clear_entry);
  add_entry (record, game, path, rith_game_get_root (game), 0);
  rith_move_rows_update (rows, game);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    {
      g_autoptr (RithNode) node = g_list_model_get_item (G_LIST_MODEL (rows), i);

      add_entry (record, game, path, node, rith_move_rows_get_nesting (rows, i));
    }

  rith_path_go_to (path, rith_game_get_end (game));
  record->end = *rith_line_get_position (rith_path_get_line (path));
  record->outcome = rith_game_get_ending (game) != RITH_ENDING_NONE
                        ? rith_ending_get_outcome (rith_game_get_ending (game))
                        : *rith_line_get_outcome (rith_path_get_line (path));
  return record;
}

void
rith_record_free (RithRecord *record)
{
  g_array_unref (record->entries);
  g_free (record);
}
