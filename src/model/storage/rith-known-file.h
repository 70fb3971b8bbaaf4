/* A file as it was when this program last read or wrote it, so that what another window or program
 * has put there since is not overwritten unasked. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _RithKnownFile RithKnownFile;

/* Takes note of @file as it is now. It need not exist. */
RithKnownFile *rith_known_file_new (GFile *file);
void rith_known_file_free (RithKnownFile *self);

GFile *rith_known_file_get_file (const RithKnownFile *self);

/* Fails with G_IO_ERROR_WRONG_ETAG if the file has changed. One that is gone has nothing to lose.
 */
gboolean rith_known_file_check (const RithKnownFile *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithKnownFile, rith_known_file_free)

G_END_DECLS
