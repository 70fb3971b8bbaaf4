#include "support/rith-test-sessions.h"

#include "model/session/rith-notes.h"

static void
toggle (RithSession *session, RithMarkColor color, guint from_rank, guint to_rank)
{
  ck_assert (rith_notes_toggle_mark (
      session, (RithNodeMark){ color, rith_square_at (0, from_rank), rith_square_at (0, to_rank) },
      NULL));
}

static void
assert_moves (RithSession *session, const char *line)
{
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (rith_session_get_game (session)));

  rith_assert_contains (text, line);
}

RITH_TEST (a_mark_is_added_recoloured_and_taken_away)
{
  g_autoptr (RithSession) session = rith_session_new ();

  rith_test_session_play (session, "c4-c5");
  toggle (session, RITH_MARK_COLOR_GREEN, 2, 5);
  toggle (session, RITH_MARK_COLOR_RED, 2, 2);
  assert_moves (session, "[%cal Ga3a6]");
  assert_moves (session, "[%csl Ra3]");
  toggle (session, RITH_MARK_COLOR_BLUE, 2, 5);
  toggle (session, RITH_MARK_COLOR_RED, 2, 2);
  assert_moves (session, "moves=c4-c5 {[%cal Ba3a6]}\n");
  rith_notes_clear_marks (session);
  assert_moves (session, "moves=c4-c5\n");
}

RITH_TEST (a_caption_has_what_is_written_and_nothing_else)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (
      "[Game]\nmoves={A <start>} c4-c5 c13-c12?! ({Or} d13-d12 {this.})\n");

  rith_assert_takes (rith_notes_dup_caption (rith_game_get_root (game)), "A <start>");
  rith_assert_takes (rith_notes_dup_caption (rith_game_get_node (game, 1)), NULL);
  rith_assert_takes (rith_notes_dup_caption (rith_game_get_node (game, 2)), "2. c13-c12?!");
  rith_assert_takes (rith_notes_dup_caption (rith_node_get_child (rith_game_get_node (game, 1), 1)),
                     "2. d13-d12  Or\nthis.");
}
