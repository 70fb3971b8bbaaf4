/* RithComputer: whatever happens during a search, no stale answer comes of it. */

#include "model/computer/rith-computer.h"
#include "support/rith-test-lines.h"

typedef struct
{
  RithComputer *computer;
  RithGame *game;
  GCancellable *cancellable;
  GAsyncResult *result;
} Fixture;

static void
fixture_clear (Fixture *fixture)
{
  g_clear_object (&fixture->result);
  g_clear_object (&fixture->cancellable);
  g_clear_object (&fixture->game);
  g_clear_object (&fixture->computer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static void
ask (Fixture *fixture, guint level)
{
  rith_computer_choose_async (fixture->computer, fixture->game, level, fixture->cancellable,
                              rith_test_keep_result, &fixture->result);
}

static void
start (Fixture *fixture, guint level)
{
  *fixture =
      (Fixture){ rith_computer_new (), rith_test_game_from_text ("[Game]\nmoves=c4-c5 c13-c12\n"),
                 g_cancellable_new () };
  ask (fixture, level);
  ck_assert (rith_computer_get_thinking (fixture->computer));
}

static void
assert_moves (Fixture *fixture)
{
  g_autofree RithMove *move = NULL;

  rith_test_await (&fixture->result);
  ck_assert (!rith_computer_get_thinking (fixture->computer));
  move = rith_computer_choose_finish (fixture->computer, fixture->result, NULL);
  ck_assert (move != NULL && rith_game_play (fixture->game, move, NULL));
}

static void
assert_cancelled (RithComputer *computer, GAsyncResult **result)
{
  g_autoptr (GError) error = NULL;

  rith_test_await (result);
  ck_assert_ptr_null (rith_computer_choose_finish (computer, *result, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

RITH_TEST_LOOP (each_level_moves, RITH_MAX_LEVEL)
{
  g_auto (Fixture) fixture = { NULL };

  start (&fixture, (guint) _i + 1);
  assert_moves (&fixture);
}

RITH_TEST (it_moves_when_told_to)
{
  g_auto (Fixture) fixture = { NULL };

  start (&fixture, RITH_MAX_LEVEL);
  rith_computer_move_now (fixture.computer);
  assert_moves (&fixture);
}

static void
cancel (Fixture *fixture)
{
  g_cancellable_cancel (fixture->cancellable);
}

static void
dismiss (Fixture *fixture)
{
  rith_computer_cancel (fixture->computer);
  ck_assert (!rith_computer_get_thinking (fixture->computer));
}

static void
undo_and_redo (Fixture *fixture)
{
  rith_game_undo (fixture->game);
  rith_game_redo (fixture->game);
}

static void
play (Fixture *fixture)
{
  ck_assert (rith_game_play_notation (fixture->game, "d4-d5", NULL));
}

static void
resign (Fixture *fixture)
{
  rith_game_declare_end (fixture->game, RITH_ENDING_BLACK_RESIGNED);
}

static void (*const interruptions[]) (Fixture *fixture) = { cancel, dismiss, undo_and_redo, play,
                                                            resign };

RITH_TEST_EACH (an_interruption_cancels_a_search, interruptions)
{
  g_auto (Fixture) fixture = { NULL };

  start (&fixture, RITH_MAX_LEVEL);
  g_usleep (G_USEC_PER_SEC / 20);
  interruptions[_i](&fixture);
  assert_cancelled (fixture.computer, &fixture.result);
  ck_assert (!rith_computer_get_thinking (fixture.computer));
}

RITH_TEST_EACH (an_interruption_cancels_an_answer_on_its_way, interruptions)
{
  g_auto (Fixture) fixture = { NULL };

  start (&fixture, 1);
  while (!g_main_context_pending (NULL))
    g_usleep (1000);
  interruptions[_i](&fixture);
  assert_cancelled (fixture.computer, &fixture.result);
}

RITH_TEST (a_new_request_replaces_the_old)
{
  g_auto (Fixture) fixture = { NULL };
  GAsyncResult *replaced[20] = { NULL };

  start (&fixture, 1);
  assert_moves (&fixture);
  g_clear_object (&fixture.result);

  for (guint i = 0; i < G_N_ELEMENTS (replaced); i++)
    rith_computer_choose_async (fixture.computer, fixture.game, RITH_MAX_LEVEL, NULL,
                                rith_test_keep_result, &replaced[i]);
  ask (&fixture, 2);
  for (guint i = 0; i < G_N_ELEMENTS (replaced); i++)
    {
      assert_cancelled (fixture.computer, &replaced[i]);
      g_object_unref (replaced[i]);
    }
  assert_moves (&fixture);
}

static void
ask_again (Fixture *fixture)
{
  g_clear_object (&fixture->result);
  ask (fixture, 1);
}

RITH_TEST (a_request_survives_the_change_that_prompted_it)
{
  g_auto (Fixture) fixture = { NULL };
  gulong handler;

  start (&fixture, 1);
  handler =
      g_signal_connect_swapped (fixture.game, "notify::current", G_CALLBACK (ask_again), &fixture);
  assert_moves (&fixture);
  g_signal_handler_disconnect (fixture.game, handler);
  assert_moves (&fixture);
  ck_assert_uint_eq (rith_game_get_current (fixture.game), 4);
}

RITH_TEST (everything_is_freed_after_a_search_is_abandoned)
{
  g_auto (Fixture) fixture = { NULL };
  gpointer computer;
  gpointer game;

  start (&fixture, RITH_MAX_LEVEL);
  computer = fixture.computer;
  game = fixture.game;
  g_object_add_weak_pointer (computer, &computer);
  g_object_add_weak_pointer (game, &game);

  cancel (&fixture);
  g_clear_object (&fixture.computer);
  g_clear_object (&fixture.game);
  rith_test_await (&fixture.result);
  g_clear_object (&fixture.result);
  ck_assert (computer == NULL && game == NULL);
}

RITH_TEST (a_hint_has_a_move_and_a_reason)
{
  g_autoptr (RithComputer) computer = rith_computer_new ();
  g_autoptr (RithGame) game = rith_test_game_from_text (RITH_TEST_WIN_IN_ONE);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (RithHint) hint = NULL;

  rith_computer_hint_async (computer, game, NULL, rith_test_keep_result, &result);
  rith_test_await (&result);
  hint = rith_computer_hint_finish (computer, result, NULL);
  rith_assert_contains (rith_hint_get_reason (hint), "c8-c9 wins at once.");
  ck_assert (rith_game_play (game, rith_hint_get_move (hint), NULL) && rith_game_is_over (game));
}
