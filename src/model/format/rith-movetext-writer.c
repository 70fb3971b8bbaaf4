#include "model/format/rith-movetext.h"
#include "model/format/rith-note-text.h"

static void
add_word (GString *text, const char *word)
{
  if (word[0] != '\0' && text->len > 0 && text->str[text->len - 1] != '(')
    g_string_append_c (text, ' ');
  g_string_append (text, word);
}

static void
write_move (GString *text, RithNode *node, gboolean starts_line)
{
  const RithAnnotation *annotation = rith_node_get_annotation (node);
  g_autofree char *before = rith_note_write_prose (starts_line ? annotation->line_note : "");
  g_autofree char *move = rith_turn_dup_notation (rith_node_get_turn (node));
  g_autofree char *after = rith_note_write (annotation, starts_line);

  add_word (text, before);
  add_word (text, move);
  g_string_append (text, rith_judgement_sign (annotation->judgement));
  add_word (text, after);
}

static void write_rest (GString *text, RithGame *game, RithNode *node);

/* Recurses once for each level of brackets, of which there are at most RITH_MAX_NESTING. */
static void
write_side_lines (GString *text, RithGame *game, RithNode *parent, guint first)
{
  for (guint i = first; i < rith_node_get_n_children (parent); i++)
    {
      add_word (text, "(");
      write_move (text, rith_node_get_child (parent, i), TRUE);
      write_rest (text, game, rith_node_get_child (parent, i));
      g_string_append_c (text, ')');
    }
}

/* The moves that follow @node on its line. */
static void
write_rest (GString *text, RithGame *game, RithNode *node)
{
  for (RithNode *next; (next = rith_game_get_next (game, node)) != NULL; node = next)
    {
      write_move (text, next, FALSE);
      write_side_lines (text, game, node, 1);
    }
}

char *
rith_movetext_write (RithGame *game)
{
  RithNode *root = rith_game_get_root (game);
  g_autofree char *note = rith_note_write (rith_node_get_annotation (root), FALSE);
  GString *text = g_string_new (note);

  write_rest (text, game, root);
  if (rith_node_get_n_children (rith_game_get_end (game)) > 0)
    {
      add_word (text, "*");
      write_side_lines (text, game, rith_game_get_end (game), 0);
    }
  return g_string_free (text, FALSE);
}
