#pragma once

#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_DRAFT_AUTOSAVE (rith_draft_autosave_get_type ())
G_DECLARE_FINAL_TYPE (RithDraftAutosave, rith_draft_autosave, RITH, DRAFT_AUTOSAVE, GObject)

/* Follows @draft. If it has no unsaved edits, any that were left behind are first put into it. */
RithDraftAutosave *rith_draft_autosave_new (RithDraft *draft);

/* Deletes the file. An autosave that is freed without this leaves its edits behind. */
void rith_draft_autosave_discard (RithDraftAutosave *self);

/* Tries a write that failed again. Returns whether the file has every unsaved edit. */
gboolean rith_draft_autosave_flush (RithDraftAutosave *self);

/* Whether there are edits that no autosave follows. */
gboolean rith_draft_was_left_behind (void);

G_END_DECLS
