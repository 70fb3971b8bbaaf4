/* Reading and writing the user's own files, with a word on how it went. */

#pragma once

#include <gtk/gtk.h>

#include "model/rith-document.h"

G_BEGIN_DECLS

/* The last part of its path, as valid UTF-8. */
char *rith_file_dup_display_name (GFile *file);

/* NULL after a message that names the file, the place in it and the cause. */
RithDocument *rith_load_or_tell (GtkWidget *parent, GFile *file);

gboolean rith_save_and_tell (GtkWidget *parent, RithDocument *document, GFile *file);

/* Tells that @file was written, or if there is an @error, why it was not. */
void rith_tell_of_writing (GtkWidget *parent, GFile *file, const GError *error);

/* Gives a document that has no name that of its file. */
void rith_name_after_file (RithDocument *document, GFile *file);

G_END_DECLS
