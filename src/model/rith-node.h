#pragma once

#include "model/rith-annotation.h"
#include "model/rith-turn.h"
#include "rules/rith-export.h"

G_BEGIN_DECLS

#define RITH_TYPE_NODE (rith_node_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithNode, rith_node, RITH, NODE, GObject)

RITH_PUBLIC RithTurn *rith_node_get_turn (RithNode *self);
RITH_PUBLIC guint rith_node_get_number (RithNode *self);
RITH_PUBLIC RithNode *rith_node_get_parent (RithNode *self);
RITH_PUBLIC guint rith_node_get_n_children (RithNode *self);
RITH_PUBLIC RithNode *rith_node_get_child (RithNode *self, guint index);
RITH_PUBLIC const char *rith_node_get_note (RithNode *self);
RITH_PUBLIC RithJudgement rith_node_get_judgement (RithNode *self);

const RithAnnotation *rith_node_get_annotation (RithNode *self);

/* Its place among its parent's children. */
guint rith_node_get_index (RithNode *self);

/* The first child that makes @move, or NULL. */
RithNode *rith_node_find_child (RithNode *self, const RithMove *move);

/* Where first children lead from it. */
RithNode *rith_node_get_last (RithNode *self);

/* Whether @other is this node or comes after it. */
gboolean rith_node_leads_to (RithNode *self, RithNode *other);

/* It and all that comes after it, each parent before its children. The nodes are borrowed. */
GPtrArray *rith_node_list_all (RithNode *self);

G_END_DECLS
