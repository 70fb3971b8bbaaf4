/* The way from a tree's root to one of its nodes, with the position and the past that it gives.
 * Going to another node replays only the moves in which the two ways differ. */

#pragma once

#include "model/rith-node.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

typedef struct _RithPath RithPath;

RithPath *rith_path_new (RithNode *root, const RithRules *rules, const RithPosition *start);
void rith_path_free (RithPath *path);

/* Returns FALSE, and stays where it is, if @node is of another tree. */
gboolean rith_path_go_to (RithPath *path, RithNode *node);

RithNode *rith_path_get_node (const RithPath *path);
const RithLine *rith_path_get_line (const RithPath *path);

/* Goes on by a legal move, to a new node that has no parent yet. The path holds it. */
RithNode *rith_path_extend (RithPath *path, const RithMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithPath, rith_path_free)

G_END_DECLS
