#include "model/session/rith-notes.h"

static const RithAnnotation *
shown_annotation (RithSession *session)
{
  return rith_node_get_annotation (rith_session_get_node (session));
}

static gboolean
set_marks (RithSession *session, const RithNodeMark *marks, guint n_marks, GError **error)
{
  RithAnnotation annotation = *shown_annotation (session);

  annotation.marks = marks;
  annotation.n_marks = n_marks;
  return rith_game_annotate (rith_session_get_game (session), rith_session_get_node (session),
                             &annotation, error);
}

gboolean
rith_notes_toggle_mark (RithSession *session, RithNodeMark mark, GError **error)
{
  const RithAnnotation *annotation = shown_annotation (session);
  g_autofree RithNodeMark *marks = g_new (RithNodeMark, annotation->n_marks + 1);
  gboolean was_there = FALSE;
  guint n_marks = 0;

  for (guint i = 0; i < annotation->n_marks; i++)
    if (annotation->marks[i].from != mark.from || annotation->marks[i].to != mark.to)
      marks[n_marks++] = annotation->marks[i];
    else if (annotation->marks[i].color == mark.color)
      was_there = TRUE;
  if (!was_there)
    marks[n_marks++] = mark;
  return set_marks (session, marks, n_marks, error);
}

gboolean
rith_notes_have_marks (RithSession *session)
{
  return shown_annotation (session)->n_marks > 0;
}

void
rith_notes_clear_marks (RithSession *session)
{
  set_marks (session, NULL, 0, NULL);
}

char *
rith_notes_name_move (RithNode *node)
{
  g_autofree char *move = rith_turn_dup_notation (rith_node_get_turn (node));

  return g_strdup_printf ("%u. %s%s", rith_node_get_number (node), move,
                          rith_judgement_sign (rith_node_get_judgement (node)));
}

char *
rith_notes_dup_text (RithNode *node)
{
  const RithAnnotation *annotation = rith_node_get_annotation (node);

  return g_strstrip (g_strjoin ("\n", annotation->line_note, annotation->note, NULL));
}

char *
rith_notes_dup_caption (RithNode *node)
{
  g_autofree char *text = rith_notes_dup_text (node);
  g_autofree char *move = NULL;

  if (text[0] == '\0' && rith_node_get_judgement (node) == RITH_JUDGEMENT_NONE)
    return NULL;
  move = rith_node_get_turn (node) != NULL ? rith_notes_name_move (node) : g_strdup ("");
  return g_strstrip (g_strjoin ("  ", move, text, NULL));
}
