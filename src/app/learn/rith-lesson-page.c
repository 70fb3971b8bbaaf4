#include "app/learn/rith-lesson-page.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-move-input.h"
#include "app/learn/rith-lesson-panel.h"
#include "app/widgets/rith-frame.h"
#include "app/widgets/rith-split-view.h"
#include "text/rith-words.h"

/* A small window always shows so many ranks on each side of the middle. */
#define MIDDLE_RANKS 4

struct _RithLessonPage
{
  AdwBin parent_instance;

  AdwWindowTitle *heading;
  GtkProgressBar *progress;
  RithSplitView *layout;
  RithBoardView *board;
  RithLessonPanel *panel;

  RithMoveInput *input;
  RithCourse course;
  guint index;
  RithAttempt *attempt;
  guint hints; /* how many were given for this move */
  guint reply_source;
  GCancellable *steps;
};

static guint left_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (RithLessonPage, rith_lesson_page, ADW_TYPE_BIN)

static gboolean
is_last (RithLessonPage *self)
{
  return self->index + 1 == rith_course_get_length (self->course);
}

/* In a small window only the part of the board that matters is shown. */
static void
frame_board (RithLessonPage *self)
{
  RithSet squares;
  RithSize size;
  int first;

  if (self->attempt == NULL || !rith_split_view_get_cramped (self->layout))
    {
      rith_board_view_set_crop (self->board, (RithCrop){ 0 });
      return;
    }

  squares = rith_set_union (self->attempt->position.occupied[RITH_WHITE],
                            self->attempt->position.occupied[RITH_BLACK]);
  size = self->attempt->position.size;
  first = MAX (size.ranks / 2 - MIDDLE_RANKS, 0);
  squares = rith_set_union (squares, rith_size_rank_squares (size, first, size.ranks - 2 * first));
  if (self->attempt->state == RITH_ATTEMPT_TO_MOVE)
    rith_set_add (&squares, rith_attempt_suggest (self->attempt).to);
  rith_board_view_set_crop (self->board, rith_crop_around (squares, 0));
}

static void
mark_board (RithLessonPage *self)
{
  const RithAttempt *attempt = self->attempt;
  const RithTask *task = rith_lesson_get_task (attempt->lesson);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (attempt->state == RITH_ATTEMPT_SOLVED)
    rith_marks_add_outcome (marks, attempt->last->rules, &attempt->position,
                            &attempt->last->outcome);
  else
    rith_marks_add_square (marks, RITH_MARK_WANTED, task->square);

  if (self->hints > 0)
    {
      RithMove move = rith_attempt_suggest (attempt);

      rith_marks_add_square (marks, RITH_MARK_HIGHLIGHT, move.from);
      if (self->hints > 1 && !rith_move_is_payment (&move))
        rith_marks_add_arrow (marks, &move);
    }
  rith_board_view_set_marks (self->board, "lesson", marks);
  if (task->square != RITH_NO_SQUARE && attempt->state == RITH_ATTEMPT_TO_MOVE)
    rith_board_view_describe_square (self->board, task->square, _ ("The marked square"));
}

static void
show_attempt (RithLessonPage *self)
{
  const RithAttempt *attempt = self->attempt;

  self->hints = 0;
  rith_board_view_show_move (self->board, rith_lesson_get_rules (attempt->lesson),
                             &attempt->position,
                             attempt->last != NULL ? attempt->last->report : NULL, TRUE);
  frame_board (self);
  mark_board (self);
  rith_move_input_set_enabled (self->input, attempt->state == RITH_ATTEMPT_TO_MOVE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lesson.hint",
                                 attempt->state == RITH_ATTEMPT_TO_MOVE);
  gtk_progress_bar_set_fraction (self->progress, rith_course_get_progress (self->course));
  rith_lesson_panel_show_attempt (self->panel, attempt);
}

/* Proving a win on a full board takes too long for the main thread. While a thread has the attempt,
 * the page has none. */
typedef struct
{
  RithAttempt *attempt;
  RithMove move; /* unless the enemy is to reply */
} Step;

static void take_step (RithLessonPage *self, const RithMove *move);

static void
step_free (gpointer data)
{
  g_clear_pointer (&((Step *) data)->attempt, rith_attempt_free);
  g_free (data);
}

static void
step_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Step *step = data;

  if (step->attempt->state == RITH_ATTEMPT_TO_REPLY)
    rith_attempt_reply (step->attempt);
  else
    rith_attempt_play (step->attempt, &step->move);
  g_task_return_boolean (task, TRUE);
}

static void
reply (gpointer data)
{
  RithLessonPage *self = data;

  self->reply_source = 0;
  take_step (self, &(RithMove){ 0 });
}

static void
on_step_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  Step *step = g_task_get_task_data (G_TASK (result));
  RithLessonPage *self = data;

  /* If it was cancelled, the page may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->attempt = g_steal_pointer (&step->attempt);
  if (self->attempt->state == RITH_ATTEMPT_SOLVED)
    rith_course_mark_done (self->course, self->index);
  else if (self->attempt->state == RITH_ATTEMPT_TO_REPLY)
    self->reply_source = g_timeout_add_once (RITH_REPLY_DELAY_MS, reply, self);
  show_attempt (self);
}

static void
take_step (RithLessonPage *self, const RithMove *move)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->steps, on_step_taken, self);
  Step step = { g_steal_pointer (&self->attempt), *move };

  rith_move_input_set_enabled (self->input, FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lesson.hint", FALSE);
  g_task_set_task_data (task, g_memdup2 (&step, sizeof step), step_free);
  g_task_run_in_thread (task, step_in_thread);
}

static void
drop_attempt (RithLessonPage *self)
{
  g_cancellable_cancel (self->steps);
  g_clear_object (&self->steps);
  g_clear_handle_id (&self->reply_source, g_source_remove);
  g_clear_pointer (&self->attempt, rith_attempt_free);
}

static void
on_refused (RithLessonPage *self, const char *message)
{
  rith_lesson_panel_advise (self->panel, _ ("Not a Move"), message);
}

static void
take_back (RithLessonPage *self)
{
  if (self->attempt == NULL || self->attempt->state != RITH_ATTEMPT_MISSED)
    return;

  rith_attempt_take_back (self->attempt);
  show_attempt (self);
  rith_board_view_focus_square (self->board, rith_board_view_get_cursor (self->board));
}

static void
retry_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  take_back (RITH_LESSON_PAGE (widget));
}

static void
enter_action (GtkWidget *widget, const char *name, GVariant *id)
{
  RithLessonPage *self = RITH_LESSON_PAGE (widget);
  const RithPosition *position = rith_board_view_get_position (self->board);

  rith_move_input_select (self->input, (RithPieceId) g_variant_get_uint32 (id));
  rith_board_view_set_crop (self->board, (RithCrop){ 0 });
  rith_board_view_focus_square (
      self->board, rith_square_at (0, rith_size_back_rank (position->size, position->turn)));
}

static char *
give_away (const RithMove *move)
{
  const char *to = rith_square_name (move->to);

  if (rith_move_is_payment (move))
    return g_strdup_printf (_ ("Give the piece on %s."), to);
  if (rith_move_is_entering (move))
    return g_strdup_printf (_ ("Enter the %u on %s."), move->value, to);
  if (move->value != 0)
    return g_strdup_printf (_ ("Move from %s to %s with the face %u."),
                            rith_square_name (move->from), to, move->value);
  return g_strdup_printf (_ ("Move from %s to %s."), rith_square_name (move->from), to);
}

/* The first hint only points the way; the second gives the move. */
static char *
write_hint (RithLessonPage *self)
{
  const RithAttempt *attempt = self->attempt;
  const char *own = rith_lesson_get_text (attempt->lesson, RITH_LESSON_TEXT_HINT);
  RithMove move = rith_attempt_suggest (attempt);

  if (self->hints > 1)
    return give_away (&move);
  if (own[0] != '\0' &&
      rith_position_equal (&attempt->position, rith_lesson_get_position (attempt->lesson)))
    return g_strdup (own);
  if (rith_move_is_entering (&move))
    return g_strdup (_ ("Look at the pieces in your hand."));
  return g_strdup_printf (_ ("Look at the piece on %s."), rith_square_name (move.from));
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithLessonPage *self = RITH_LESSON_PAGE (widget);
  g_autofree char *text = NULL;

  self->hints++;
  text = write_hint (self);
  mark_board (self);
  rith_lesson_panel_advise (self->panel, _ ("Hint"), text);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithLessonPage *self = RITH_LESSON_PAGE (widget);

  if (is_last (self))
    g_signal_emit (self, finished_signal, 0);
  else
    rith_lesson_page_open (self, self->course, self->index + 1);
}

static void
restart_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithLessonPage *self = RITH_LESSON_PAGE (widget);

  rith_lesson_page_open (self, self->course, self->index);
}

static void
leave_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, left_signal, 0);
}

static void
show_words (RithLessonPage *self, RithLesson *lesson)
{
  gboolean is_puzzle = self->course.kind != RITH_COURSE_LESSONS;
  guint grade = rith_lesson_get_grade (lesson);
  g_autofree char *title =
      g_strdup_printf (is_puzzle ? _ ("Puzzle %u of %u") : _ ("Lesson %u of %u"), self->index + 1,
                       rith_course_get_length (self->course));
  g_autofree char *level =
      g_strjoin (" · ", rith_side_to_move_title (rith_lesson_get_position (lesson)->turn),
                 grade > 0 ? rith_grade_title (grade) : NULL, NULL);
  const char *next = is_puzzle ? _ ("_Next Puzzle") : _ ("_Next Lesson");

  if (is_last (self))
    next = is_puzzle ? _ ("_All Puzzles") : _ ("_Play the Computer");
  adw_window_title_set_title (self->heading, title);
  adw_window_title_set_subtitle (
      self->heading, is_puzzle ? level : rith_lesson_get_text (lesson, RITH_LESSON_TEXT_CHAPTER));
  rith_lesson_panel_show_lesson (self->panel, lesson, next);
}

void
rith_lesson_page_open (RithLessonPage *self, RithCourse course, guint index)
{
  RithLesson *lesson = rith_course_get_lesson (course, index);
  const RithPosition *position = rith_lesson_get_position (lesson);
  RithSet own = position->occupied[position->turn];
  g_autofree char *question = rith_lesson_dup_question (lesson);
  RithSquare first;

  drop_attempt (self);
  self->steps = g_cancellable_new ();
  g_set_object (&self->course.list, course.list);
  self->course.kind = course.kind;
  self->index = index;
  self->attempt = rith_attempt_new (lesson);

  rith_board_view_set_flipped (self->board, position->turn == RITH_BLACK);
  show_words (self, lesson);
  show_attempt (self);
  if (!rith_set_pop (&own, &first))
    return;

  /* So that a screen reader says the task as the board takes the focus. */
  rith_board_view_describe_square (self->board, first, question);
  rith_board_view_focus_square (self->board, first);
}

RithCourse
rith_lesson_page_get_course (RithLessonPage *self)
{
  return self->course;
}

RithLesson *
rith_lesson_page_get_lesson (RithLessonPage *self)
{
  return self->attempt->lesson;
}

static void
rith_lesson_page_dispose (GObject *object)
{
  RithLessonPage *self = RITH_LESSON_PAGE (object);

  drop_attempt (self);
  g_clear_object (&self->input);
  g_clear_object (&self->course.list);

  G_OBJECT_CLASS (rith_lesson_page_parent_class)->dispose (object);
}

static void
rith_lesson_page_class_init (RithLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_lesson_page_dispose;

  left_signal = g_signal_new ("left", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "lesson.hint", NULL, hint_action);
  gtk_widget_class_install_action (widget_class, "lesson.enter", "u", enter_action);
  gtk_widget_class_install_action (widget_class, "lesson.retry", NULL, retry_action);
  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "lesson.restart", NULL, restart_action);
  gtk_widget_class_install_action (widget_class, "lesson.leave", NULL, leave_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "lesson.leave",
                                       NULL);

  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  g_type_ensure (RITH_TYPE_LESSON_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLessonPage, heading);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPage, progress);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPage, layout);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPage, board);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPage, panel);
  gtk_widget_class_bind_template_callback (widget_class, frame_board);
}

static void
rith_lesson_page_init (RithLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Before the input hears of it, so that the click which takes a miss back also selects. */
  g_signal_connect_swapped (self->board, "activated", G_CALLBACK (take_back), self);

  /* Marked captures would give every answer away. */
  self->input = rith_move_input_new (self->board);
  g_object_set (self->input, "show-captures", FALSE, NULL);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (take_step), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}
