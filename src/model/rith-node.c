/**
 * RithNode:
 *
 * A place in a game's tree: the move that led to it, what is written about that, and the moves
 * that can follow. The first child goes on the line, and the others start side lines. The root has
 * no move, and its note is on the game. A node is changed only through its #RithGame.
 */

#include "model/rith-node-private.h"

struct _RithNode
{
  GObject parent_instance;

  RithTurn *turn;
  RithNode *parent; /* holds this node, and so is not held by it */
  GPtrArray *children;
  RithAnnotation annotation;
};

G_DEFINE_FINAL_TYPE (RithNode, rith_node, G_TYPE_OBJECT)

static void
take_children (RithNode *self, GPtrArray *taken)
{
  while (self->children->len > 0)
    {
      RithNode *child = g_ptr_array_steal_index (self->children, self->children->len - 1);

      child->parent = NULL;
      g_ptr_array_add (taken, child);
    }
}

/* A line can be too long for each node to free the next on the stack. */
static void
rith_node_finalize (GObject *object)
{
  RithNode *self = RITH_NODE (object);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  take_children (self, waiting);
  while (waiting->len > 0)
    {
      g_autoptr (RithNode) node = g_ptr_array_steal_index (waiting, waiting->len - 1);

      if (g_atomic_int_get (&G_OBJECT (node)->ref_count) == 1)
        take_children (node, waiting);
    }
  g_ptr_array_unref (self->children);
  g_clear_object (&self->turn);
  rith_annotation_clear (&self->annotation);

  G_OBJECT_CLASS (rith_node_parent_class)->finalize (object);
}

static void
rith_node_class_init (RithNodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_node_finalize;
}

static void
rith_node_init (RithNode *self)
{
  self->children = g_ptr_array_new_with_free_func (g_object_unref);
  rith_annotation_assign (&self->annotation, &(RithAnnotation){ .clock = RITH_NO_CLOCK });
}

RithNode *
rith_node_new (RithTurn *turn)
{
  RithNode *self = g_object_new (RITH_TYPE_NODE, NULL);

  g_set_object (&self->turn, turn);
  return self;
}

/**
 * rith_node_get_turn:
 *
 * Returns: (transfer none) (nullable): the move that led here; %NULL at the root
 */
RithTurn *
rith_node_get_turn (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), NULL);
  return self->turn;
}

/**
 * rith_node_get_number:
 *
 * Returns: how many moves lead here from the start
 */
guint
rith_node_get_number (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), 0);
  return self->turn != NULL ? rith_turn_get_number (self->turn) : 0;
}

/**
 * rith_node_get_parent:
 *
 * Returns: (transfer none) (nullable): the place before the move; %NULL at the root
 */
RithNode *
rith_node_get_parent (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), NULL);
  return self->parent;
}

guint
rith_node_get_n_children (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), 0);
  return self->children->len;
}

/**
 * rith_node_get_child:
 * @index: 0 for the move that goes on the line
 *
 * Returns: (transfer none) (nullable): a move that follows; %NULL past the last
 */
RithNode *
rith_node_get_child (RithNode *self, guint index)
{
  return index < rith_node_get_n_children (self) ? self->children->pdata[index] : NULL;
}

/**
 * rith_node_get_note:
 *
 * Returns: the note as plain text, which may be empty
 */
const char *
rith_node_get_note (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), NULL);
  return self->annotation.note;
}

RithJudgement
rith_node_get_judgement (RithNode *self)
{
  g_return_val_if_fail (RITH_IS_NODE (self), RITH_JUDGEMENT_NONE);
  return self->annotation.judgement;
}

const RithAnnotation *
rith_node_get_annotation (RithNode *self)
{
  return &self->annotation;
}

void
rith_node_set_annotation (RithNode *self, const RithAnnotation *annotation)
{
  rith_annotation_assign (&self->annotation, annotation);
}

guint
rith_node_get_index (RithNode *self)
{
  guint index = 0;

  if (self->parent != NULL)
    g_ptr_array_find (self->parent->children, self, &index);
  return index;
}

RithNode *
rith_node_find_child (RithNode *self, const RithMove *move)
{
  for (guint i = 0; i < self->children->len; i++)
    {
      RithNode *child = self->children->pdata[i];

      if (rith_move_equal (rith_turn_get_move (child->turn), move))
        return child;
    }
  return NULL;
}

RithNode *
rith_node_get_last (RithNode *self)
{
  while (self->children->len > 0)
    self = self->children->pdata[0];
  return self;
}

gboolean
rith_node_leads_to (RithNode *self, RithNode *other)
{
  while (other != NULL && other != self)
    other = other->parent;
  return other != NULL;
}

GPtrArray *
rith_node_list_all (RithNode *self)
{
  GPtrArray *nodes = g_ptr_array_new ();

  g_ptr_array_add (nodes, self);
  for (guint i = 0; i < nodes->len; i++)
    g_ptr_array_extend (nodes, ((RithNode *) nodes->pdata[i])->children, NULL, NULL);
  return nodes;
}

void
rith_node_unlink (RithNode *self)
{
  RithNode *parent = g_steal_pointer (&self->parent);

  if (parent != NULL)
    g_ptr_array_remove (parent->children, self);
}

void
rith_node_insert (RithNode *self, RithNode *child, guint index)
{
  g_object_ref (child);
  rith_node_unlink (child);
  child->parent = self;
  g_ptr_array_insert (self->children, (int) MIN (index, self->children->len), child);
}

RithNode *
rith_node_copy (RithNode *self)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (self);
  g_autoptr (GHashTable) copies = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  for (guint i = 0; i < nodes->len; i++)
    {
      RithNode *node = nodes->pdata[i];
      RithNode *copy = rith_node_new (node->turn);

      rith_node_set_annotation (copy, &node->annotation);
      g_hash_table_insert (copies, node, copy);
      if (node != self)
        rith_node_insert (g_hash_table_lookup (copies, node->parent), copy, G_MAXUINT);
    }
  return g_object_ref (g_hash_table_lookup (copies, self));
}
