#include "model/rith-path.h"

#include "model/rith-node-private.h"

struct _RithPath
{
  GPtrArray *nodes; /* by their numbers */
  RithLine *line;
};

RithPath *
rith_path_new (RithNode *root, const RithRules *rules, const RithPosition *start)
{
  RithPath *path = g_new (RithPath, 1);

  path->nodes = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (path->nodes, g_object_ref (root));
  path->line = rith_line_new (rules, start);
  return path;
}

void
rith_path_free (RithPath *path)
{
  g_ptr_array_unref (path->nodes);
  rith_line_free (path->line);
  g_free (path);
}

static gboolean
passes (const RithPath *path, RithNode *node)
{
  guint number = rith_node_get_number (node);

  return number < path->nodes->len && path->nodes->pdata[number] == node;
}

gboolean
rith_path_go_to (RithPath *path, RithNode *node)
{
  g_autoptr (GSList) ahead = NULL;

  for (; node != NULL && !passes (path, node); node = rith_node_get_parent (node))
    ahead = g_slist_prepend (ahead, node);
  if (node == NULL)
    return FALSE;

  rith_line_truncate (path->line, rith_node_get_number (node));
  g_ptr_array_set_size (path->nodes, (int) rith_node_get_number (node) + 1);
  for (GSList *link = ahead; link != NULL; link = link->next)
    {
      rith_line_push (path->line, rith_turn_get_move (rith_node_get_turn (link->data)), NULL);
      g_ptr_array_add (path->nodes, g_object_ref (link->data));
    }
  return TRUE;
}

RithNode *
rith_path_get_node (const RithPath *path)
{
  return path->nodes->pdata[path->nodes->len - 1];
}

const RithLine *
rith_path_get_line (const RithPath *path)
{
  return path->line;
}

RithNode *
rith_path_extend (RithPath *path, const RithMove *move)
{
  RithReport *report = rith_report_new ();
  g_autoptr (RithTurn) turn = NULL;

  rith_line_push (path->line, move, report);
  turn = rith_turn_new (path->nodes->len, report);
  g_ptr_array_add (path->nodes, rith_node_new (turn));
  return rith_path_get_node (path);
}
