#include "app/play/rith-review-actions.h"

#include "app/play/rith-play-actions.h"
#include "model/computer/rith-move-verdict-private.h"

static RithMoveVerdict *
find_mistake_on_show (RithSession *session)
{
  return rith_reviewer_find_mistake (rith_session_get_reviewer (session),
                                     rith_session_get_node (session));
}

static gboolean
shows_mistake (RithSession *session)
{
  return find_mistake_on_show (session) != NULL;
}

static void
try_better_move (RithSession *session)
{
  rith_reviewer_choose_better_line (rith_session_get_reviewer (session),
                                    rith_session_get_node (session));
}

static gboolean
has_refutation (RithSession *session)
{
  return shows_mistake (session) &&
         rith_move_verdict_get_played (find_mistake_on_show (session))->length > 1;
}

static void
show_refutation (RithSession *session)
{
  rith_reviewer_choose_refutation (rith_session_get_reviewer (session),
                                   rith_session_get_node (session));
}

/* The side of the one person who plays; otherwise that of the move on show. */
static RithSide
find_own_side (RithSession *session)
{
  RithGame *game = rith_session_get_game (session);
  RithTurn *turn = rith_node_get_turn (rith_session_get_node (session));

  if (rith_game_count_computers (game) == 1)
    return rith_game_get_level (game, RITH_WHITE) == 0 ? RITH_WHITE : RITH_BLACK;
  return turn != NULL ? rith_turn_get_side (turn) : RITH_WHITE;
}

static gboolean
can_retry_own (RithSession *session)
{
  return rith_reviewer_can_retry (rith_session_get_reviewer (session), find_own_side (session));
}

static void
retry_own (RithSession *session)
{
  rith_reviewer_start_retry (rith_session_get_reviewer (session), find_own_side (session));
}

void
rith_review_actions_add (GActionMap *window, RithSession *session)
{
  static const RithSessionCommand commands[] = {
    { "try-better-move", try_better_move, shows_mistake },
    { "show-refutation", show_refutation, has_refutation },
    { "retry-mistakes", retry_own, can_retry_own },
  };

  rith_play_commands_add (window, session, commands, G_N_ELEMENTS (commands));
}
