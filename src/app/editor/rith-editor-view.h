/* Design: the place where a game is made, from its board and pieces to its rules and its name. It
 * is left by the action win.show-play or by its signal.
 *
 * Signal: void play (RithVariant *variant, RithLayout *layout), to start a game. The layout may be
 * NULL. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

#define RITH_TYPE_EDITOR_VIEW (rith_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (RithEditorView, rith_editor_view, RITH, EDITOR_VIEW, AdwBin)

/* Starts from a game's @position and @variant. It goes on instead with edits that are unsaved, here
 * or from a closed window, and with the design that @variant was played from. */
void
rith_editor_view_begin (RithEditorView *self, RithVariant *variant, const RithPosition *position);

/* Turns the board as the game's is turned. */
void rith_editor_view_set_flipped (RithEditorView *self, gboolean flipped);

/* FALSE again once the edits have been saved, played or discarded. */
gboolean rith_editor_view_has_unsaved_edits (RithEditorView *self);

/* Whether it has edits that are in no file, because the autosave fails. */
gboolean rith_editor_view_is_at_risk (RithEditorView *self);

/* The design as it is shown. */
RithVariant *rith_editor_view_dup_design (RithEditorView *self);

/* Takes @variant's rules and position, as one edit that can be undone. The name stays. */
void rith_editor_view_replace_design (RithEditorView *self, RithVariant *variant);

G_END_DECLS
