/* A row of terms, which wraps. It is decoration: whatever holds it names them for screen readers.
 */

#pragma once

#include <gtk/gtk.h>

#include "analysis/rith-series.h"

G_BEGIN_DECLS

#define RITH_TYPE_TERMS_VIEW (rith_terms_view_get_type ())
G_DECLARE_FINAL_TYPE (RithTermsView, rith_terms_view, RITH, TERMS_VIEW, GtkWidget)

/* Copies @terms. Past @limit, an ellipsis stands for the rest. Each is two and a quarter times as
 * large as the widget's text. */
void
rith_terms_view_set_terms (RithTermsView *self, const RithTerm *terms, guint count, guint limit);

G_END_DECLS
