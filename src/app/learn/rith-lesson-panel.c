#include "app/learn/rith-lesson-panel.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/learn/rith-piece-row.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-rows.h"
#include "app/widgets/rith-sentence.h"
#include "teach/rith-guide-words.h"
#include "text/rith-words.h"

#define HAND_PIECE_SIZE 34

struct _RithLessonPanel
{
  AdwBin parent_instance;

  GtkAdjustment *scrolling;
  GtkLabel *title;
  GtkLabel *description;
  GtkLabel *task;
  GtkWidget *holdings;
  GtkLabel *holdings_title;
  GtkBox *pieces;
  GtkWidget *hand;
  GtkFlowBox *hand_pieces;
  GtkWidget *feedback;
  GtkImage *feedback_icon;
  GtkLabel *feedback_heading;
  GtkLabel *feedback_text;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkWidget *next_button;

  guint scroll_source;
};

typedef enum
{
  TONE_ADVICE,
  TONE_MISS,
  TONE_SUCCESS,
} Tone;

enum
{
  PROP_COMPACT = 1,
};

G_DEFINE_FINAL_TYPE (RithLessonPanel, rith_lesson_panel, ADW_TYPE_BIN)

static void
set_text (GtkLabel *label, const char *text)
{
  rith_label_set_sentence (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text[0] != '\0');
}

static gboolean
scroll_now (gpointer data)
{
  RithLessonPanel *self = data;

  self->scroll_source = 0;
  gtk_adjustment_set_value (self->scrolling, gtk_widget_get_visible (self->feedback)
                                                 ? gtk_adjustment_get_upper (self->scrolling)
                                                 : 0);
  return G_SOURCE_REMOVE;
}

/* Where not all fits, what was last said matters most. A viewport that is being laid out, as it is
 * when its adjustment changes, cannot scroll until that is over. */
static void
scroll_to_news (RithLessonPanel *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add (scroll_now, self);
}

static void
give_feedback (RithLessonPanel *self, Tone tone, const char *heading, const char *text)
{
  static const char *const icons[] = { "dialog-information-symbolic", "edit-undo-symbolic",
                                       "object-select-symbolic" };
  static const char *const styles[] = { "advice", "miss", "solved" };
  GtkWidget *buttons[] = { self->hint_button, self->retry_button, self->next_button };
  g_autofree char *spoken = g_strjoin ("\n", heading, text, NULL);

  gtk_widget_set_css_classes (self->feedback,
                              (const char *[]){ "lesson-feedback", styles[tone], NULL });
  gtk_image_set_from_icon_name (self->feedback_icon, icons[tone]);
  set_text (self->feedback_heading, heading);
  set_text (self->feedback_text, text);
  gtk_widget_set_visible (self->feedback, TRUE);
  scroll_to_news (self);

  /* That button gets the focus, so a screen reader says this on any toolkit. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (buttons[tone]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  rith_announce (GTK_WIDGET (self), spoken);
}

static void
show_success (RithLessonPanel *self, const RithAttempt *attempt)
{
  const char *done = rith_lesson_get_text (attempt->lesson, RITH_LESSON_TEXT_DONE);
  RithReason reason = attempt->last->outcome.reason;
  g_autofree char *text = g_strjoin ("\n\n", attempt->remark, done, NULL);

  give_feedback (self, TONE_SUCCESS,
                 rith_reason_is_victory (reason) ? rith_reason_title (reason) : _ ("Well Done"),
                 g_strstrip (text));
}

static void
show_progress (RithLessonPanel *self, const RithAttempt *attempt)
{
  g_autofree char *heading = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u Move Left", "%u Moves Left", attempt->moves_left),
      attempt->moves_left);

  if (attempt->remark[0] == '\0')
    gtk_widget_set_visible (self->feedback, FALSE);
  else if (attempt->state == RITH_ATTEMPT_TO_REPLY)
    give_feedback (self, TONE_ADVICE, _ ("Good Move"), attempt->remark);
  else
    give_feedback (self, TONE_ADVICE,
                   rith_position_owes_ransom (&attempt->position) ? _ ("Pay a Ransom") : heading,
                   attempt->remark);
}

/* The pieces that count toward the victory played for. */
static void
show_holdings (RithLessonPanel *self, const RithAttempt *attempt)
{
  const RithRules *rules = rith_lesson_get_rules (attempt->lesson);
  const RithPosition *position = &attempt->position;
  RithSide side = rith_lesson_get_position (attempt->lesson)->turn;
  gboolean for_harmony = rith_rules_lists_harmony (rules);
  RithSet ids = for_harmony ? rith_victory_pool (rules, position, side) : position->prisoners[side];

  rith_piece_row_fill (self->pieces, rules, position, ids,
                       attempt->state == RITH_ATTEMPT_SOLVED ? attempt->last->outcome.tally.pieces
                                                             : RITH_SET_EMPTY);
  gtk_label_set_text (self->holdings_title,
                      for_harmony ? _ ("Your numbers") : _ ("Your prisoners"));
  gtk_widget_set_visible (self->holdings, !rith_set_is_empty (ids));
}

static RithSet
find_enterable (const RithAttempt *attempt)
{
  RithSet ids = RITH_SET_EMPTY;
  RithMoveList list;

  rith_moves_generate (rith_lesson_get_rules (attempt->lesson), &attempt->position, &list);
  for (guint i = 0; i < list.count; i++)
    if (rith_move_is_entering (&list.moves[i]))
      rith_set_add (&ids, rith_move_find_piece (&list.moves[i], &attempt->position));
  return ids;
}

/* A button for each piece that the player can enter now. */
static void
show_hand (RithLessonPanel *self, const RithAttempt *attempt)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = attempt->state == RITH_ATTEMPT_TO_MOVE
                    ? rith_position_sort_ids (&attempt->position, find_enterable (attempt), ids)
                    : 0;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->hand_pieces))) != NULL)
    gtk_flow_box_remove (self->hand_pieces, child);

  for (guint i = 0; i < count; i++)
    {
      const RithPiece *piece = &attempt->position.pieces[ids[i]];
      g_autofree char *name = rith_piece_describe (piece);

      child = g_object_new (GTK_TYPE_BUTTON, "child", rith_piece_view_new (piece, HAND_PIECE_SIZE),
                            NULL);
      rith_widget_set_accessible_label (child, name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (child), "u", ids[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (child), "lesson.enter");
      gtk_flow_box_append (self->hand_pieces, child);
      gtk_widget_set_focusable (gtk_widget_get_parent (child), FALSE);
    }
  gtk_widget_set_visible (self->hand, count > 0);
}

/* Hides the others. All but the hint's end a step, and so take the focus. */
static void
show_button (RithLessonPanel *self, GtkWidget *button)
{
  gtk_widget_set_visible (self->hint_button, button == self->hint_button);
  gtk_widget_set_visible (self->retry_button, button == self->retry_button);
  gtk_widget_set_visible (self->next_button, button == self->next_button);
  if (button != NULL && button != self->hint_button)
    gtk_widget_grab_focus (button);
}

void
rith_lesson_panel_show_attempt (RithLessonPanel *self, const RithAttempt *attempt)
{
  gboolean missed = attempt->state == RITH_ATTEMPT_MISSED;
  gboolean solved = attempt->state == RITH_ATTEMPT_SOLVED;

  show_holdings (self, attempt);
  show_hand (self, attempt);
  if (solved)
    show_success (self, attempt);
  else if (missed)
    give_feedback (self, TONE_MISS, _ ("Not Quite"), attempt->remark);
  else
    show_progress (self, attempt);

  if (missed || solved)
    show_button (self, solved ? self->next_button : self->retry_button);
  else
    show_button (self, self->hint_button);
}

/* The pieces played for, as ghosts until they count. */
static void
show_goal (RithLessonPanel *self, const RithGuide *guide)
{
  RithSet goal = rith_guide_get_goal (guide);
  RithSet pool = rith_victory_pool (&guide->rules, &guide->position, RITH_WHITE);
  RithPieceId sorted[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (&guide->position, goal, sorted);
  GtkWidget *slot;

  rith_piece_row_fill (self->pieces, &guide->rules, &guide->position, goal, RITH_SET_EMPTY);
  slot = gtk_widget_get_first_child (GTK_WIDGET (self->pieces));
  for (guint i = 0; i < count; i++, slot = gtk_widget_get_next_sibling (slot))
    rith_piece_view_set_ghost (RITH_PIECE_VIEW (slot), guide->state != RITH_GUIDE_TO_BEGIN &&
                                                           !rith_set_has (pool, sorted[i]));
  gtk_label_set_text (self->holdings_title, _ ("Your goal"));
}

void
rith_lesson_panel_show_guide (RithLessonPanel *self, const RithGuide *guide)
{
  g_autoptr (RithGuideWords) words = rith_guide_words_new (guide);
  gboolean won = guide->state == RITH_GUIDE_WON;

  set_text (self->title, words->title);
  set_text (self->description, words->idea);
  set_text (self->task, words->task);
  show_goal (self, guide);

  if (won)
    give_feedback (self, TONE_SUCCESS, rith_reason_title (guide->own->outcome.reason),
                   words->remark);
  else if (words->remark[0] != '\0')
    give_feedback (self, guide->state == RITH_GUIDE_LOST ? TONE_MISS : TONE_ADVICE, "",
                   words->remark);
  else
    gtk_widget_set_visible (self->feedback, FALSE);
  if (guide->state == RITH_GUIDE_TO_MOVE)
    rith_announce (GTK_WIDGET (self), words->task);

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        won ? _ ("_Play a Quick Game") : _ ("_Start"));
  if (won || guide->state == RITH_GUIDE_TO_BEGIN)
    show_button (self, self->next_button);
  else
    show_button (self, guide->state == RITH_GUIDE_LOST ? self->retry_button : NULL);
}

const char *
rith_lesson_panel_get_task (RithLessonPanel *self)
{
  return gtk_label_get_text (self->task);
}

void
rith_lesson_panel_show_lesson (RithLessonPanel *self, RithLesson *lesson, const char *next_label)
{
  g_autofree char *description = rith_lesson_dup_description (lesson);
  g_autofree char *question = rith_lesson_dup_question (lesson);

  set_text (self->title, rith_lesson_get_text (lesson, RITH_LESSON_TEXT_NAME));
  set_text (self->description, description);
  set_text (self->task, question);
  gtk_button_set_label (GTK_BUTTON (self->next_button), next_label);
  gtk_adjustment_set_value (self->scrolling, 0);
}

void
rith_lesson_panel_advise (RithLessonPanel *self, const char *heading, const char *text)
{
  give_feedback (self, TONE_ADVICE, heading, text);
}

static void
rith_lesson_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_boolean (value))
    gtk_widget_add_css_class (GTK_WIDGET (object), "compact");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (object), "compact");
}

static void
rith_lesson_panel_finalize (GObject *object)
{
  g_clear_handle_id (&RITH_LESSON_PANEL (object)->scroll_source, g_source_remove);

  G_OBJECT_CLASS (rith_lesson_panel_parent_class)->finalize (object);
}

static void
rith_lesson_panel_class_init (RithLessonPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_lesson_panel_finalize;
  G_OBJECT_CLASS (klass)->set_property = rith_lesson_panel_set_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/learn/rith-lesson-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, scrolling);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, description);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, task);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, holdings);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, holdings_title);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, pieces);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, hand);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, hand_pieces);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, feedback_icon);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, feedback_heading);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, feedback_text);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RithLessonPanel, next_button);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_news);
}

static void
rith_lesson_panel_init (RithLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
