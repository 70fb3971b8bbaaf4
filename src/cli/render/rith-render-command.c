/* rithmo render: the position that a file reaches, as a picture. */

#include <glib/gi18n.h>

#include "cli/rith-command.h"
#include "draw/rith-export.h"
#include "model/session/rith-notes.h"
#include "rules/rith-error.h"

static gboolean
choose_set (const char *id, RithLook *look, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *excerpt = rith_excerpt (id);

  look->set = rith_piece_set_find (id);
  if (look->set != NULL)
    return TRUE;

  for (guint i = 0; i < rith_piece_set_count (); i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            rith_piece_set_get_id (rith_piece_set_get (i)));
  return rith_fail (error, RITH_ERROR_INVALID, _ ("There is no piece set “%s”; the sets are: %s"),
                    excerpt, known->str);
}

static RithMarks *
gather_marks (RithGame *game)
{
  RithMarks *marks = rith_marks_new ();
  guint last = rith_game_get_current (game);
  const RithAnnotation *annotation = rith_node_get_annotation (rith_game_get_node (game, last));

  if (last > 0)
    rith_marks_add_played (marks, rith_turn_get_report (rith_game_get_turn (game, last)));
  rith_marks_add_outcome (marks, rith_game_get_rules (game), rith_game_get_position (game),
                          rith_game_get_outcome (game));
  rith_marks_add_drawn (marks, annotation->marks, annotation->n_marks);
  return marks;
}

gboolean
rith_command_render (char ***words, GError **error)
{
  g_autofree char *set = NULL;
  g_autofree char *at = NULL;
  g_autofree char *caption = NULL;
  g_autoptr (RithGame) game = NULL;
  g_autoptr (RithMarks) marks = NULL;
  g_autoptr (GFile) out = NULL;
  RithLook look = rith_look_default ();
  RithScene scene = { 0 };
  gboolean upright = FALSE;
  gboolean marked = TRUE;
  const GOptionEntry entries[] = {
    { "set", 0, 0, G_OPTION_ARG_STRING, &set, N_ ("Use this set of board and pieces"),
      N_ ("NAME") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &look.dark, N_ ("Use the dark colours") },
    { "roman", 0, 0, G_OPTION_ARG_NONE, &look.roman_numerals, N_ ("Write Roman numerals") },
    { "upright", 0, 0, G_OPTION_ARG_NONE, &upright, N_ ("Stand the board upright") },
    { "flipped", 0, 0, G_OPTION_ARG_NONE, &scene.framing.flipped,
      N_ ("Show the board from Black’s side") },
    { "no-coordinates", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &look.coordinates,
      N_ ("Leave out the coordinates") },
    { "no-marks", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &marked,
      N_ ("Leave out all marks, arrows and notes") },
    rith_command_at_option (&at),
    G_OPTION_ENTRY_NULL,
  };

  if (!rith_command_parse (words, entries, 2, 2, error) ||
      (set != NULL && !choose_set (set, &look, error)))
    return FALSE;
  game = rith_command_load ((*words)[1], at, error);
  if (game == NULL)
    return FALSE;

  out = g_file_new_for_path ((*words)[2]);
  marks = marked ? gather_marks (game) : NULL;
  caption = marked
                ? rith_notes_dup_caption (rith_game_get_node (game, rith_game_get_current (game)))
                : NULL;
  scene.caption = caption;
  scene.position = rith_game_get_position (game);
  scene.marks = marks;
  scene.framing.stance = upright ? RITH_STANCE_UPRIGHT : RITH_STANCE_LYING;
  return rith_export_scene (out, &look, rith_game_get_rules (game), &scene, error);
}
