/* Playing in a session, and reading its tree at a glance. */

#pragma once

#include "support/rith-test.h"

#include "model/session/rith-move-rows.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

/* The moves as they are listed. Each ">" is a side line's depth, "|" stands before undone moves,
 * and "*" after the move on show. @shown may be NULL. */
static inline char *
rith_test_outline (RithGame *game, RithNode *shown)
{
  g_autoptr (RithMoveRows) rows = rith_move_rows_new ();
  GString *text = g_string_new (NULL);

  rith_move_rows_update (rows, game);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    {
      g_autoptr (RithNode) node = g_list_model_get_item (G_LIST_MODEL (rows), i);
      g_autofree char *move = rith_turn_dup_notation (rith_node_get_turn (node));
      g_autofree char *depth = g_strnfill (rith_move_rows_get_nesting (rows, i), '>');

      g_string_append_printf (
          text, "%s%s%s%s%s", i > 0 ? " " : "",
          node == rith_game_get_node (game, rith_game_get_current (game) + 1) ? "|" : "", depth,
          move, node == shown ? "*" : "");
    }
  return g_string_free (text, FALSE);
}

#define rith_assert_session(session, outline)                                                      \
  rith_assert_takes (                                                                              \
      rith_test_outline (rith_session_get_game (session), rith_session_get_node (session)),        \
      outline)

static inline void
rith_test_session_play (RithSession *session, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    ck_assert_msg (rith_session_play_notation (session, list[i], NULL), "%s", list[i]);
}

/* Shows the main line after @number moves. */
static inline void
rith_test_session_show (RithSession *session, guint number)
{
  rith_session_show (session, rith_game_get_node (rith_session_get_game (session), number));
}

/* Runs the main loop until the computer has nothing to think about. */
static inline void
rith_test_session_wait (RithSession *session)
{
  while (rith_session_get_thinking (session))
    g_main_context_iteration (NULL, TRUE);
}

G_END_DECLS
