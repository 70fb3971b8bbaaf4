/* The position that a command answers about. */

#include <errno.h>
#include <glib/gi18n.h>

#include "cli/rith-command.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"

GOptionEntry
rith_command_at_option (char **at)
{
  return (GOptionEntry){
    .long_name = "at",
    .arg = G_OPTION_ARG_STRING,
    .arg_data = at,
    /* Translators: “end” is typed as it is. */
    .description = N_ ("Use the position after N moves of the main line, or at its “end”"),
    .arg_description = "N|end",
  };
}

static RithGame *
load_standard_input (GError **error)
{
  /* One byte past the limit is enough to refuse input of any size. */
  g_autofree char *text = g_malloc (RITH_MAX_FILE_SIZE + 1);
  gsize length = fread (text, 1, RITH_MAX_FILE_SIZE + 1, stdin);
  g_autoptr (RithDocument) document = NULL;

  if (ferror (stdin))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, g_strerror (errno));
  else
    document = rith_document_new_from_text (text, (gssize) length, error);
  return document != NULL ? rith_game_new_from_document (document, rith_variant_get_standard ())
                          : NULL;
}

static gboolean
go_to (RithGame *game, const char *at, GError **error)
{
  g_autofree char *excerpt = rith_excerpt (at);
  int number = (int) rith_game_get_n_turns (game);

  if (g_ascii_strcasecmp (at, "end") != 0 && !rith_number_parse (at, 0, number, &number, NULL))
    /* Translators: “end” is typed as it is. */
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("--at: “%s” is neither “end” nor a whole number from 0 to %u"), excerpt,
                      rith_game_get_n_turns (game));
  rith_game_set_current (game, (guint) number);
  return TRUE;
}

RithGame *
rith_command_load (const char *path, const char *at, GError **error)
{
  gboolean is_piped = g_str_equal (path, "-");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (RithGame) game = is_piped ? load_standard_input (error) : rith_game_load (file, error);

  if (game != NULL && (at == NULL || go_to (game, at, error)))
    return g_steal_pointer (&game);
  g_prefix_error (error, "%s: ", is_piped ? _ ("Standard input") : name);
  return NULL;
}
