/* How a reviewed game went for each side, move by move, with its mistakes marked.
 *
 * Signal: void position-chosen (guint current), on a click or a drag. */

#pragma once

#include <gtk/gtk.h>

#include "model/computer/rith-review.h"

G_BEGIN_DECLS

#define RITH_TYPE_REVIEW_GRAPH (rith_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (RithReviewGraph, rith_review_graph, RITH, REVIEW_GRAPH, GtkDrawingArea)

/* @review is a finished one, or NULL. @current is the position to mark. */
void rith_review_graph_show (RithReviewGraph *self, RithReview *review, guint current);

G_END_DECLS
