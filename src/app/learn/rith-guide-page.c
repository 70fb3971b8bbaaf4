#include "app/learn/rith-guide-page.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-move-input.h"
#include "app/learn/rith-lesson-panel.h"
#include "app/widgets/rith-frame.h"
#include "app/widgets/rith-split-view.h"
#include "model/rith-variant.h"

struct _RithGuidePage
{
  AdwBin parent_instance;

  RithBoardView *board;
  RithLessonPanel *panel;

  RithMoveInput *input;
  RithGuide *guide;
  guint reply_source;
};

static guint left_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (RithGuidePage, rith_guide_page, ADW_TYPE_BIN)

static void
mark_board (RithGuidePage *self)
{
  const RithGuide *guide = self->guide;
  const RithPosition *position = &guide->position;
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (guide->state == RITH_GUIDE_TO_BEGIN)
    rith_marks_add_squares (marks, RITH_MARK_HIGHLIGHT,
                            rith_position_squares_of (position, rith_guide_get_goal (guide)));
  else if (guide->state == RITH_GUIDE_WON)
    rith_marks_add_outcome (marks, &guide->rules, position, &guide->own->outcome);
  else if (guide->state == RITH_GUIDE_TO_MOVE)
    {
      rith_marks_add_arrow (marks, &guide->errand.first);
      if (position->pieces[guide->term].side == RITH_WHITE)
        rith_marks_add_enemy_half (marks, position->size, RITH_WHITE);
      else
        rith_marks_add_square (marks, RITH_MARK_WANTED, position->squares[guide->term]);
    }
  rith_board_view_set_marks (self->board, "guide", marks);
}

static void
show_guide (RithGuidePage *self)
{
  const RithGuide *guide = self->guide;
  const RithTry *last = guide->reply != NULL ? guide->reply : guide->own;

  rith_board_view_show_move (self->board, &guide->rules, &guide->position,
                             last != NULL ? last->report : NULL, TRUE);
  mark_board (self);
  rith_move_input_set_enabled (self->input, rith_guide_awaits_pupil (guide));
  rith_lesson_panel_show_guide (self->panel, guide);

  /* So that a screen reader says the task when the piece has the focus. */
  if (guide->state == RITH_GUIDE_TO_MOVE)
    rith_board_view_describe_square (self->board, guide->errand.first.from,
                                     rith_lesson_panel_get_task (self->panel));
}

static void
reply (gpointer data)
{
  RithGuidePage *self = data;

  self->reply_source = 0;
  rith_guide_reply (self->guide);
  show_guide (self);
}

static void
on_move_chosen (RithGuidePage *self, const RithMove *move)
{
  rith_guide_play (self->guide, move);
  if (self->guide->state == RITH_GUIDE_TO_REPLY)
    self->reply_source = g_timeout_add_once (RITH_REPLY_DELAY_MS, reply, self);
  show_guide (self);
}

static void
on_refused (RithGuidePage *self, const char *message)
{
  rith_lesson_panel_advise (self->panel, _ ("Not a Move"), message);
}

void
rith_guide_page_start (RithGuidePage *self)
{
  g_clear_handle_id (&self->reply_source, g_source_remove);
  g_clear_pointer (&self->guide, rith_guide_free);
  self->guide = rith_guide_new (rith_variant_get_rules (rith_variant_get_standard ()));
  show_guide (self);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithGuidePage *self = RITH_GUIDE_PAGE (widget);

  if (self->guide == NULL)
    return;

  if (self->guide->state == RITH_GUIDE_WON)
    g_signal_emit (self, finished_signal, 0);
  else if (self->guide->state == RITH_GUIDE_TO_BEGIN)
    {
      rith_guide_begin (self->guide);
      rith_board_view_focus_square (self->board, self->guide->errand.first.from);
      show_guide (self);
    }
}

static void
restart_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  rith_guide_page_start (RITH_GUIDE_PAGE (widget));
}

static void
leave_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, left_signal, 0);
}

static void
rith_guide_page_dispose (GObject *object)
{
  RithGuidePage *self = RITH_GUIDE_PAGE (object);

  g_clear_handle_id (&self->reply_source, g_source_remove);
  g_clear_object (&self->input);
  g_clear_pointer (&self->guide, rith_guide_free);

  G_OBJECT_CLASS (rith_guide_page_parent_class)->dispose (object);
}

static void
rith_guide_page_class_init (RithGuidePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_guide_page_dispose;

  left_signal = g_signal_new ("left", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "lesson.retry", NULL, restart_action);
  gtk_widget_class_install_action (widget_class, "lesson.leave", NULL, leave_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "lesson.leave",
                                       NULL);

  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  g_type_ensure (RITH_TYPE_LESSON_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-guide-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithGuidePage, board);
  gtk_widget_class_bind_template_child (widget_class, RithGuidePage, panel);
}

static void
rith_guide_page_init (RithGuidePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->input = rith_move_input_new (self->board);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}
