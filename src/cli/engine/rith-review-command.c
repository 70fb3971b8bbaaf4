/* rithmo review: a game, with the computer's review written into it. */

#include <glib/gi18n.h>

#include "cli/engine/rith-effort.h"
#include "cli/rith-command.h"
#include "model/computer/rith-review-notes.h"
#include "rules/rith-error.h"

static void
on_reviewed (GObject *review, GAsyncResult *result, gpointer loop)
{
  g_main_loop_quit (loop);
}

static gboolean
annotate (RithGame *game, guint nodes, GError **error)
{
  g_autoptr (RithReview) review = rith_review_new (game);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  if (rith_game_get_n_turns (game) == 0)
    return rith_fail (error, RITH_ERROR_INVALID, _ ("There are no moves to review"));

  rith_review_set_nodes (review, nodes);
  rith_review_run_async (review, NULL, on_reviewed, loop);
  g_main_loop_run (loop);
  return rith_review_keep (review, game, error);
}

static gboolean
write_game (RithGame *game, const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char *text = NULL;

  if (path != NULL && !g_str_equal (path, "-"))
    {
      file = g_file_new_for_path (path);
      return rith_document_save (RITH_DOCUMENT (game), file, error);
    }
  text = rith_document_to_text (RITH_DOCUMENT (game));
  g_printf ("%s", text);
  return TRUE;
}

gboolean
rith_command_review (char ***words, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *effort = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the game to this file, and not to standard output"), N_ ("OUT") },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &effort, N_ ("Search so many positions for each move"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (RithGame) game = NULL;
  int nodes = RITH_REVIEW_NODES;

  if (!rith_command_parse (words, entries, 1, 1, error) ||
      !rith_effort_parse_number ("--nodes", effort, 1, G_MAXINT, &nodes, error))
    return FALSE;
  game = rith_command_load ((*words)[1], NULL, error);
  return game != NULL && annotate (game, (guint) nodes, error) && write_game (game, output, error);
}
