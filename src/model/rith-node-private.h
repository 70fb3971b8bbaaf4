/* What only a RithGame does to its nodes, so that it can keep its limits and tell of changes. */

#pragma once

#include "model/rith-node.h"

G_BEGIN_DECLS

/* @turn is NULL for a root. */
RithNode *rith_node_new (RithTurn *turn);

/* Puts @child at @index, or last if that is past the end. It may be a child of @self already. */
void rith_node_insert (RithNode *self, RithNode *child, guint index);

/* Takes it from its parent, whose reference it loses. */
void rith_node_unlink (RithNode *self);

void rith_node_set_annotation (RithNode *self, const RithAnnotation *annotation);

/* With all that comes after it. */
RithNode *rith_node_copy (RithNode *self);

G_END_DECLS
