#include "cli/engine/rith-match-record.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "disk/rith-write.h"
#include "model/trial/rith-match-game.h"
#include "rules/rith-error.h"

#define CSV_HEADER                                                                                 \
  "game,white,black,result,reason,moves,harmony,"                                                  \
  "encounter,ambush,assault,siege,power,progression,file\r\n"

struct _RithMatchRecord
{
  RithVariant *variant;
  char *const *players;
  guint n_games;
  const char *csv_path;
  const char *folder;
  GString *csv;
};

static gboolean
name_in_error (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
refuse (const char *path, int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return name_in_error (path, error);
}

/* It leaves an earlier table as it is until the new one is whole. */
static gboolean
check_table (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return refuse (path, EISDIR, error);
  if (g_access (g_file_test (path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) != 0)
    return refuse (path, errno, error);
  return TRUE;
}

/* With enough zeros for the files to sort in order. */
static char *
name_game (const RithMatchRecord *record, guint number)
{
  return g_strdup_printf ("game-%0*u.rith", (int) rith_count_digits (record->n_games), number + 1);
}

/* Games that were saved before may have been annotated since. */
static gboolean
prepare_folder (const RithMatchRecord *record, GError **error)
{
  if (g_mkdir_with_parents (record->folder, 0777) != 0)
    return refuse (record->folder, errno, error);

  for (guint i = 0; i < record->n_games; i++)
    {
      g_autofree char *name = name_game (record, i);
      g_autofree char *path = g_build_filename (record->folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        {
          g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID,
                       _ ("%s is already there. Give another folder."), name);
          return name_in_error (record->folder, error);
        }
    }
  return TRUE;
}

RithMatchRecord *
rith_match_record_new (RithVariant *variant,
                       char *const *players,
                       guint n_games,
                       const char *csv_path,
                       const char *folder,
                       GError **error)
{
  g_autoptr (RithMatchRecord) record = g_new (RithMatchRecord, 1);

  *record =
      (RithMatchRecord){ variant, players, n_games, csv_path, folder, g_string_new (CSV_HEADER) };
  if ((folder != NULL && !prepare_folder (record, error)) ||
      (csv_path != NULL && !check_table (csv_path, error)))
    return NULL;
  return g_steal_pointer (&record);
}

void
rith_match_record_free (RithMatchRecord *record)
{
  g_string_free (record->csv, TRUE);
  g_free (record);
}

static const char *
player_of (const RithMatchRecord *record, guint number, RithSide side)
{
  return record->players[side == rith_match_first_side (number) ? 0 : 1];
}

static gboolean
save_game (const RithMatchRecord *record, guint number, const RithLine *line, GError **error)
{
  g_autofree char *name = name_game (record, number);
  g_autoptr (GFile) file = g_file_new_build_filename (record->folder, name, NULL);
  g_autofree char *white = g_strdup_printf ("rithmo %s", player_of (record, number, RITH_WHITE));
  g_autofree char *black = g_strdup_printf ("rithmo %s", player_of (record, number, RITH_BLACK));
  g_autoptr (RithGame) game =
      rith_match_game_new (record->variant, line, (const char *[]){ white, black }, error);

  if (game == NULL || !rith_document_save (RITH_DOCUMENT (game), file, error))
    return name_in_error (g_file_peek_path (file), error);
  return TRUE;
}

/* No field needs quoting: each is a number or one of the program's own words. */
static void
append_row (RithMatchRecord *record, guint number, const RithLine *game, const RithGameFacts *facts)
{
  const RithOutcome *outcome = rith_line_get_outcome (game);
  gboolean is_endless = outcome->result == RITH_RESULT_ONGOING;
  g_autofree char *name = record->folder != NULL ? name_game (record, number) : g_strdup ("");
  g_autofree char *harmony = rith_reason_is_harmony (outcome->reason)
                                 ? rith_harmony_to_string (&outcome->harmony)
                                 : g_strdup ("");

  g_string_append_printf (record->csv, "%u,%s,%s,%s,%s,%u,%s", number + 1,
                          player_of (record, number, RITH_WHITE),
                          player_of (record, number, RITH_BLACK),
                          rith_result_key (is_endless ? RITH_RESULT_DRAW : outcome->result),
                          is_endless ? "endless" : rith_reason_key (outcome->reason),
                          rith_line_get_length (game), harmony);
  for (guint kind = 0; kind < RITH_N_CAPTURE_KINDS; kind++)
    g_string_append_printf (record->csv, ",%u", facts->captures[kind]);
  g_string_append_printf (record->csv, ",%s\r\n", name);
}

gboolean
rith_match_record_add (RithMatchRecord *record,
                       guint number,
                       const RithLine *game,
                       const RithGameFacts *facts,
                       GError **error)
{
  if (record->csv_path != NULL)
    append_row (record, number, game, facts);
  return record->folder == NULL || save_game (record, number, game, error);
}

gboolean
rith_match_record_finish (RithMatchRecord *record, GError **error)
{
  if (record->csv_path != NULL && !rith_write_file (record->csv_path, record->csv->str, -1, error))
    return name_in_error (record->csv_path, error);
  return TRUE;
}
