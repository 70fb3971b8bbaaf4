/* The layout editor. It works on a copy of a position, and is left by the action win.show-play or
 * by its signal.
 *
 * Signal: void play (RithVariant *variant, RithLayout *layout), to start a game. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

#define RITH_TYPE_EDITOR_VIEW (rith_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (RithEditorView, rith_editor_view, RITH, EDITOR_VIEW, AdwBin)

GtkWidget *rith_editor_view_new (void);

/* Starts from @position under @variant, unless a closed window has left edits behind. */
void
rith_editor_view_begin (RithEditorView *self, RithVariant *variant, const RithPosition *position);

/* Turns the board as the game's is turned. */
void rith_editor_view_set_flipped (RithEditorView *self, gboolean flipped);

/* FALSE again once the edits have been saved, played or discarded. */
gboolean rith_editor_view_has_unsaved_edits (RithEditorView *self);

/* Whether it has edits that are in no file, because the autosave fails. */
gboolean rith_editor_view_is_at_risk (RithEditorView *self);

/* Changes the rules that the draft is checked and played under. */
void rith_editor_view_set_variant (RithEditorView *self, RithVariant *variant);

G_END_DECLS
