/* Reading and writing the user's own files, with a word on how it went. */

#pragma once

#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-library.h"

G_BEGIN_DECLS

/* The last part of its path, as valid UTF-8. */
char *rith_file_dup_display_name (GFile *file);

void rith_tell_of_unopened (GtkWidget *parent, GFile *file, const GError *error);

/* NULL after a message that names the file, the place in it and the cause. */
RithDocument *rith_load_or_tell (GtkWidget *parent, GFile *file);

gboolean rith_save_and_tell (GtkWidget *parent, RithDocument *document, GFile *file);

/* Tells that @file was written, or if there is an @error, why it was not. */
void rith_tell_of_writing (GtkWidget *parent, GFile *file, const GError *error);

/* If @error says that another program has changed the file, asks what to do and returns TRUE. The
 * answer is "cancel", "overwrite" or "keep-both", whose button reads @keep_label. */
gboolean rith_ask_if_changed (GtkWidget *parent,
                              const GError *error,
                              const char *keep_label,
                              RithAnswerFunc answered);

/* For @answered to call with each @answer, first that to rith_ask_name() and then that to any
 * further question. Returns whether @document has been renamed; @failure heads an error. */
gboolean rith_rename_as_answered (GtkWidget *parent,
                                  RithLibrary *library,
                                  RithDocument *document,
                                  const char *answer,
                                  const char *failure,
                                  RithAnswerFunc answered);

/* Gives a document that has no name that of its file. */
void rith_name_after_file (RithDocument *document, GFile *file);

G_END_DECLS
