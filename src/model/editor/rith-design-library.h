/* Keeping designs among the user's variants, and layouts among the user's layouts. */

#pragma once

#include "model/editor/rith-draft.h"
#include "model/storage/rith-library.h"

G_BEGIN_DECLS

/* The library for a variant or a layout. */
RithLibrary *rith_library_for (RithDocument *document);

/* Adds a variant, a layout, or a game's rules and start as a variant. Returns a new reference to
 * what was added. */
RithDocument *rith_library_import (RithDocument *document, GError **error);

/* Adds a copy of a variant or a layout, with its description and comments. */
gboolean rith_library_duplicate (RithDocument *document, const char *name, GError **error);

/* Keeps @document, which was made of @draft, in the place of @old if that is not NULL. */
gboolean
rith_draft_store (RithDraft *draft, RithDocument *document, RithDocument *old, GError **error);

G_END_DECLS
