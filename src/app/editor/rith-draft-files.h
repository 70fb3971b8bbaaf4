/* Saving a draft in the libraries, exporting and importing it, and putting it aside without losing
 * it by accident. Questions and news are shown over @view. */

#pragma once

#include <gtk/gtk.h>

#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

typedef void (*RithAsideFunc) (GtkWidget *view, RithDocument *next);

/* Before any of the rest. @put_aside is for rith_draft_files_put_aside() to call. */
void rith_draft_files_attach (GtkWidget *view, RithDraft *draft, RithAsideFunc put_aside);

/* The whole design, as a variant. */
void rith_draft_files_save (GtkWidget *view);
void rith_draft_files_export (GtkWidget *view);

void rith_draft_files_save_layout (GtkWidget *view);

/* Adds a file to its library, and then puts the draft aside for it. */
void rith_draft_files_import (GtkWidget *view);

/* Goes on to @next, which may be NULL, once any edits have been saved or given up. */
void rith_draft_files_put_aside (GtkWidget *view, RithDocument *next);

G_END_DECLS
