#pragma once

#include "app/editor/rith-army-card.h"
#include "app/editor/rith-checks-button.h"
#include "app/editor/rith-draft-progressions.h"
#include "app/editor/rith-editor-view.h"
#include "app/editor/rith-number-field.h"
#include "app/editor/rith-palette.h"
#include "app/widgets/rith-split-view.h"

G_BEGIN_DECLS

struct _RithEditorView
{
  AdwBin parent_instance;
  RithDraft *draft;
  RithEditInput *input;
  gboolean is_editing; /* from its beginning until it is left */

  gboolean leaves_after_saving;

  AdwWindowTitle *title;
  RithSplitView *split_view;
  GtkWidget *workbench;
  RithBoardView *board;
  RithPalette *palette;
  GtkLabel *hint;
  GtkToggleButton *eraser;
  GtkMenuButton *piece_button;
  GtkImage *piece_icon;
  GtkLabel *piece_label;
  RithChecksButton *checks;
  GtkToggleButton *white_turn;
  GtkToggleButton *black_turn;
  RithNumberField *seed;
  RithArmyCard *white_card;
  RithArmyCard *black_card;
  RithDraftProgressions *progressions;
};

/* rith-editor-view.c */
void rith_editor_view_open_piece_form (RithEditorView *self, guint square);

/* rith-editor-actions.c */
void rith_editor_actions_install (GtkWidgetClass *widget_class);
void rith_editor_actions_update (RithEditorView *self);

/* rith-editor-saving.c: each asks what it needs to know. */
void rith_editor_view_save (RithEditorView *self);
void rith_editor_view_leave (RithEditorView *self);

G_END_DECLS
