#pragma once

#include "app/board/rith-move-input.h"
#include "app/play/rith-play-view.h"
#include "app/play/rith-result-bar.h"
#include "app/play/rith-review-bar.h"
#include "app/play/rith-side-card.h"
#include "app/play/rith-turn-list.h"
#include "app/widgets/rith-split-view.h"
#include "model/computer/rith-opponent.h"

G_BEGIN_DECLS

struct _RithPlayView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  RithSplitView *split_view;
  GtkBox *table;
  RithBoardView *board;
  GtkStack *footer;
  GtkWidget *status_row;
  GtkLabel *status;
  GtkWidget *computer_controls;
  GtkSpinner *spinner;
  GtkWidget *welcome;
  GtkWidget *detour;
  GtkStack *pages;
  RithSideCard *white_card;
  RithSideCard *black_card;
  AdwBin *moves_page;

  /* NULL until they are first needed, so that the window shows sooner and takes less memory. */
  GtkEditable *move_entry;
  RithResultBar *result_bar;
  RithReviewBar *review_bar;
  RithTurnList *turn_list;

  GSimpleActionGroup *actions;
  RithMoveInput *input;
  RithComputer *computer;
  RithOpponent *opponent;
  GCancellable *pending; /* for hints and questions, which lapse when anything changes */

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
void rith_play_view_update_activity (RithPlayView *self);
void rith_play_view_switch_game (RithPlayView *self, RithGame *game, RithGame *as_played);

/* rith-play-moves.c */
void rith_play_view_init_moves (RithPlayView *self);
void rith_play_view_browse (RithPlayView *self, guint current);
void rith_play_view_play (RithPlayView *self, const RithMove *move);
void rith_play_view_submit (RithPlayView *self, const RithMove *chosen);

/* rith-play-typing.c */
void rith_play_view_start_typing (RithPlayView *self);
void rith_play_view_stop_typing (RithPlayView *self);

/* rith-play-advice.c */
void rith_play_view_ask_hint (RithPlayView *self);
void rith_play_view_start_review (RithPlayView *self);
void rith_play_view_stop_review (RithPlayView *self);
RithReview *rith_play_view_get_review (RithPlayView *self);
gboolean rith_play_view_is_reviewing (RithPlayView *self);
RithHint *rith_play_view_get_better_move (RithPlayView *self);
void rith_play_view_update_advice (RithPlayView *self);

/* rith-play-actions.c */
void rith_play_view_update_actions (RithPlayView *self);

G_END_DECLS
