/* Make a Puzzle: sets a task in a position, shows its solutions, and adds it to a set's file. The
 * toast that follows activates win.show-puzzle-set with that file's URI. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

#define RITH_TYPE_PUZZLE_DIALOG (rith_puzzle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RithPuzzleDialog, rith_puzzle_dialog, RITH, PUZZLE_DIALOG, AdwWindow)

/* Over the window of @parent. */
void
rith_puzzle_dialog_present (GtkWidget *parent, RithVariant *variant, const RithPosition *position);

G_END_DECLS
