#pragma once

#include "app/board/rith-move-input.h"
#include "app/play/rith-play-view.h"
#include "app/play/rith-result-bar.h"
#include "app/play/rith-side-card.h"
#include "app/play/rith-turn-list.h"
#include "app/rith-split-view.h"

G_BEGIN_DECLS

struct _RithPlayView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  RithSplitView *split_view;
  RithBoardView *board;
  GtkStack *footer;
  GtkLabel *status;
  GtkEditable *move_entry;
  GtkWidget *welcome;
  GtkWidget *detour;
  RithResultBar *result_bar;
  RithSideCard *white_card;
  RithSideCard *black_card;
  RithTurnList *turn_list;

  GSimpleActionGroup *actions;
  RithMoveInput *input;
  GSignalGroup *game_signals;
  RithGame *game;
  RithGame *game_as_played; /* the one to go back to, while other moves are tried on a copy */
  guint shown;              /* the number of the last move on the board */
  gboolean browsing;        /* an earlier position is looked at, as opposed to moves being undone */
};

static inline RithSideCard *
rith_play_view_get_card (RithPlayView *self, RithSide side)
{
  return side == RITH_WHITE ? self->white_card : self->black_card;
}

/* rith-play-view.c */
void rith_play_view_say (RithPlayView *self, const char *text, gboolean is_refusal);

/* rith-play-moves.c */
void rith_play_view_init_moves (RithPlayView *self);
void rith_play_view_browse (RithPlayView *self, guint current);

/* rith-play-actions.c */
void rith_play_view_update_actions (RithPlayView *self);

G_END_DECLS
