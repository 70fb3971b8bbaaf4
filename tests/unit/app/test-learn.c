#include "app/learn/rith-course.h"
#include "app/learn/rith-differences-card.h"
#include "app/learn/rith-learn-view.h"
#include "app/learn/rith-quiz-window.h"
#include "app/learn/rith-quiz.h"
#include "app/learn/rith-rules-window.h"
#include "app/rith-app-settings.h"
#include "support/rith-test-scenes.h"
#include "support/rith-test-widgets.h"

typedef struct
{
  gboolean finished;
  gboolean go_on;
} Answer;

static GtkWindow *
find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (G_OBJECT_TYPE (link->data) == type)
      return link->data;
  return NULL;
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer answer)
{
  *(Answer *) answer = (Answer){ TRUE, rith_quiz_ask_finish (result) };
}

static GtkWindow *
ask_about (const char *id, GCancellable *cancellable, Answer *answer)
{
  GtkWindow *window = rith_test_show (adw_bin_new (), 400, 400);
  RithLesson *lesson = scene_find (id);

  rith_quiz_ask_async (GTK_WIDGET (window), rith_lesson_get_rules (lesson),
                       rith_lesson_get_position (lesson), rith_lesson_get_solution (lesson),
                       cancellable, on_answered, answer);
  return window;
}

RITH_TEST (with_nothing_to_ask_the_move_goes_on)
{
  Answer answer = { 0 };
  GtkWindow *window = ask_about ("encounter", NULL, &answer);

  ck_assert_ptr_null (find_window (RITH_TYPE_QUIZ_WINDOW));
  rith_test_wait_for (&answer.finished);
  ck_assert (answer.go_on);
  rith_test_close (window);
}

RITH_TEST_LOOP (closing_or_cancelling_the_quiz_stops_the_move, 2)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Answer answer = { 0 };
  GtkWindow *window = ask_about ("grand", cancellable, &answer);

  rith_test_wait_for_frame (GTK_WIDGET (find_window (RITH_TYPE_QUIZ_WINDOW)));
  if (_i == 0)
    gtk_window_close (find_window (RITH_TYPE_QUIZ_WINDOW));
  else
    g_cancellable_cancel (cancellable);
  rith_test_wait_for (&answer.finished);
  ck_assert (!answer.go_on);
  ck_assert_ptr_null (find_window (RITH_TYPE_QUIZ_WINDOW));
  rith_test_close (window);
}

RITH_TEST (the_rules_of_every_variant_fit_a_phone)
{
  GtkWindow *parent = rith_test_show (adw_bin_new (), 360, 640);
  GListModel *variants = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);
      int least;

      rith_rules_window_present (parent, variant, rith_variant_get_start (variant));
      gtk_widget_measure (gtk_window_get_child (find_window (RITH_TYPE_RULES_WINDOW)),
                          GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      ck_assert_int_le (least, 360);
    }
  rith_test_close (find_window (RITH_TYPE_RULES_WINDOW));
  ck_assert_ptr_null (find_window (RITH_TYPE_RULES_WINDOW));
  rith_test_close (parent);
}

RITH_TEST (every_lesson_and_puzzle_opens)
{
  GtkWidget *view = g_object_new (RITH_TYPE_LEARN_VIEW, NULL);
  GtkWindow *window = rith_test_show (view, 360, 640);
  GListModel *courses[] = { rith_lesson_list_lessons (), rith_lesson_list_puzzles () };

  rith_learn_view_show_puzzles (RITH_LEARN_VIEW (view));
  for (guint course = 0; course < G_N_ELEMENTS (courses); course++)
    for (guint i = 0; i < g_list_model_get_n_items (courses[course]); i++)
      ck_assert (gtk_widget_activate_action (view, "learn.open", "(uu)", course, i));
  rith_test_close (window);
}

/* As version 0.1.0 stored them, in the order that it gave them. */
static const char *const released_lessons[] = {
  "circle", "triangle",   "square", "pyramid",   "encounter", "ambush", "assault",
  "siege",  "threat",     "ransom", "stack",     "corpore",   "bonis",  "lite",
  "honore", "arithmetic", "magna",  "geometric", "harmonic",  "major",  "grand",
};

RITH_TEST (lessons_finished_in_the_released_order_stay_finished)
{
  const char *done[G_N_ELEMENTS (released_lessons) + 1] = { NULL };

  for (guint count = 1; count <= G_N_ELEMENTS (released_lessons); count++)
    {
      done[count - 1] = released_lessons[count - 1];
      g_settings_set_strv (rith_app_settings (), "lessons-done", done);
      ck_assert_uint_eq (rith_course_count_done (rith_course_built_in (RITH_COURSE_LESSONS)),
                         count);
      for (guint i = 0; i < rith_course_get_length (rith_course_built_in (RITH_COURSE_LESSONS));
           i++)
        ck_assert_int_eq (
            rith_course_is_done (rith_course_built_in (RITH_COURSE_LESSONS), i),
            g_strv_contains (done, rith_lesson_get_id (rith_course_get_lesson (
                                       rith_course_built_in (RITH_COURSE_LESSONS), i))));
    }
}

static void
start_variant (RithSession *session, const char *id, guint white_level)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_find_built_in (id), NULL);

  rith_game_set_level (game, RITH_WHITE, white_level);
  rith_session_open (session, game, NULL);
}

static void
play_any_move (RithSession *session)
{
  RithMoveList list;

  rith_moves_generate (rith_session_get_rules (session), rith_session_get_position (session),
                       &list);
  ck_assert (rith_game_play (rith_session_get_game (session), &list.moves[0], NULL));
}

RITH_TEST (the_differences_are_due_from_a_variants_start_until_a_person_moves)
{
  g_autoptr (RithSession) session = rith_session_new ();
  RithDifferencesCard *card = g_object_new (RITH_TYPE_DIFFERENCES_CARD, NULL);
  GtkWindow *window = rith_test_show (GTK_WIDGET (card), 360, 200);

  rith_differences_card_bind (card, session);
  ck_assert (!rith_differences_card_get_due (card));

  for (guint white_level = 0; white_level <= 1; white_level++)
    {
      start_variant (session, "captives", white_level);
      for (guint i = 0; i <= white_level; i++)
        {
          ck_assert (rith_differences_card_get_due (card));
          play_any_move (session);
        }
      ck_assert (!rith_differences_card_get_due (card));
    }
  rith_test_close (window);
}
