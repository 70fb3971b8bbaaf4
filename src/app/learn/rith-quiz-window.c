#include "app/learn/rith-quiz-window.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-view.h"
#include "app/board/rith-diagram.h"
#include "app/learn/rith-piece-row.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "rules/rith-notation.h"
#include "teach/rith-question.h"
#include "teach/rith-stage.h"
#include "teach/rith-victims.h"

#define LARGEST_OPERAND 9999

struct _RithQuizWindow
{
  AdwWindow parent_instance;

  GtkLabel *prompt;
  RithBoardView *board; /* on which victims are found */
  GtkWidget *sums;      /* all that the other questions show */
  GtkWidget *check_button;
  RithDiagram *diagram;
  GtkBox *terms;
  GtkWidget *calculation;
  GtkWidget *first;
  GtkWidget *second;
  GtkWidget *signs; /* a toggle button for each RithOperation */
  GtkLabel *result;
  GtkWidget *power;
  GtkLabel *base;
  GtkWidget *exponent;
  GtkWidget *kinds; /* a check button for each of RithKinds */
  GtkLabel *feedback;

  RithRules rules;
  RithPosition position;
  RithTry *trial;
  GArray *questions;
  guint index;
  RithSet unfound; /* the victims to be found before the first question */
};

static guint ended_signal;

G_DEFINE_FINAL_TYPE (RithQuizWindow, rith_quiz_window, ADW_TYPE_WINDOW)

static const RithQuestion *
current (RithQuizWindow *self)
{
  return &g_array_index (self->questions, RithQuestion, self->index);
}

/* The piece has moved and nothing has fallen yet. No line is drawn, for that would do the counting.
 */
static void
show_threat (RithQuizWindow *self, const RithThreat *threat)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();
  RithFraming framing = { .stance = RITH_STANCE_LYING };
  RithPosition position = self->position;

  /* A landing's threat stands before the move. */
  if (threat->victim != self->trial->report->move.to)
    rith_stage_arrival (&position, self->trial->report);
  rith_marks_add_square (marks, RITH_MARK_VICTIM, threat->victim);
  for (guint i = 0; i < threat->n_agents; i++)
    rith_marks_add_square (marks, RITH_MARK_HIGHLIGHT, threat->agents[i]);
  framing.crop = rith_crop_around (rith_marks_get_extent (marks), 0);

  rith_diagram_set_position (self->diagram, &position);
  rith_diagram_set_marks (self->diagram, marks);
  rith_diagram_set_framing (self->diagram, &framing);
}

static void
ask_calculation (RithQuizWindow *self, const RithQuestion *question)
{
  GtkWidget *sign = gtk_widget_get_last_child (self->signs);

  /* Backward, so that the first that is allowed ends up chosen. */
  for (int operation = RITH_N_OPERATIONS - 1; operation >= 0; operation--)
    {
      gboolean allowed = (question->operations & 1U << operation) != 0;

      gtk_widget_set_visible (sign, allowed);
      if (allowed)
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (sign), TRUE);
      sign = gtk_widget_get_prev_sibling (sign);
    }
  gtk_widget_set_can_focus (self->signs, (question->operations & (question->operations - 1)) != 0);

  gtk_editable_set_text (GTK_EDITABLE (self->first), "");
  gtk_editable_set_text (GTK_EDITABLE (self->second), "");
}

static void
ask_exponent (RithQuizWindow *self, const RithQuestion *question)
{
  g_autofree char *base = g_strdup_printf ("%u", rith_question_get_base (question));

  gtk_label_set_text (self->base, base);
  gtk_editable_set_text (GTK_EDITABLE (self->exponent), "");
}

static void
ask_kinds (RithQuizWindow *self, const RithQuestion *question)
{
  GtkWidget *first = gtk_widget_get_first_child (self->kinds);

  /* Three values have only one kind. */
  for (GtkWidget *kind = first; kind != NULL; kind = gtk_widget_get_next_sibling (kind))
    {
      gtk_check_button_set_group (
          GTK_CHECK_BUTTON (kind),
          kind != first && question->harmony.size == 3 ? GTK_CHECK_BUTTON (first) : NULL);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (kind), FALSE);
    }

  rith_piece_row_fill (self->terms, &self->rules, &self->trial->after,
                       self->trial->outcome.tally.pieces, RITH_SET_EMPTY);
}

static GtkWidget *
get_first_field (RithQuizWindow *self)
{
  if (current (self)->type == RITH_QUESTION_KINDS)
    return gtk_widget_get_first_child (self->kinds);
  return current (self)->type == RITH_QUESTION_EXPONENT ? self->exponent : self->first;
}

/* GTK 4.8 cannot announce, but a screen reader says the description of what has the focus. */
static void
speak (RithQuizWindow *self, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_first_field (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rith_announce (GTK_WIDGET (self), text);
}

static void
ask (RithQuizWindow *self)
{
  const RithQuestion *question = current (self);
  g_autofree char *prompt = rith_question_ask (question);
  g_autofree char *result = g_strdup_printf ("= %u", rith_question_get_result (question));

  gtk_label_set_text (self->prompt, prompt);
  gtk_label_set_text (self->result, result);
  speak (self, prompt);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->diagram), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->diagram), question->threat.n_agents > 0);
  gtk_widget_set_visible (self->calculation, question->type == RITH_QUESTION_CALCULATION);
  gtk_widget_set_visible (self->power, question->type == RITH_QUESTION_EXPONENT);
  gtk_widget_set_visible (self->kinds, question->type == RITH_QUESTION_KINDS);

  if (question->threat.n_agents > 0)
    show_threat (self, &question->threat);
  if (question->type == RITH_QUESTION_CALCULATION)
    ask_calculation (self, question);
  else if (question->type == RITH_QUESTION_EXPONENT)
    ask_exponent (self, question);
  else
    ask_kinds (self, question);
  gtk_widget_grab_focus (get_first_field (self));
}

static gboolean
read_operand (GtkWidget *entry, guint *operand)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  int number;

  if (!rith_number_parse (g_strstrip (text), 0, LARGEST_OPERAND, &number, NULL))
    {
      gtk_widget_grab_focus (entry);
      return FALSE;
    }
  *operand = (guint) number;
  return TRUE;
}

/* A bit for each child of @box that is active. */
static guint
read_choices (GtkWidget *box)
{
  guint choices = 0;

  for (GtkWidget *child = gtk_widget_get_last_child (box); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      gboolean active;

      g_object_get (child, "active", &active, NULL);
      choices = choices << 1U | (active ? 1U : 0U);
    }
  return choices;
}

/* NULL if the answer is right. */
static char *
find_fault (RithQuizWindow *self)
{
  RithCalculation answer;
  guint exponent;

  if (current (self)->type == RITH_QUESTION_EXPONENT)
    {
      gtk_widget_grab_focus (self->exponent);
      return read_operand (self->exponent, &exponent)
                 ? rith_question_check_exponent (current (self), exponent)
                 : g_strdup (_ ("Write a whole number in the box."));
    }
  if (current (self)->type == RITH_QUESTION_KINDS)
    return rith_question_check_kinds (current (self), read_choices (self->kinds));

  if (!read_operand (self->first, &answer.first) || !read_operand (self->second, &answer.second))
    return g_strdup (_ ("Write a whole number of up to four digits in each box."));
  answer.operation = (RithOperation) g_bit_nth_lsf (read_choices (self->signs), -1);
  gtk_widget_grab_focus (self->first);
  return rith_question_check_calculation (current (self), &self->rules, answer);
}

/* Lets a calculation be typed straight through, as “4*3”. */
static gboolean
on_key_pressed (RithQuizWindow *self, guint keyval)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);
  GtkWidget *sign = gtk_widget_get_first_child (self->signs);

  for (guint i = 0; typed != 0 && i < RITH_N_OPERATIONS;
       i++, sign = gtk_widget_get_next_sibling (sign))
    if (gtk_widget_get_visible (sign) && g_utf8_strchr (rith_operators[i].typed, -1, typed) != NULL)
      {
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (sign), TRUE);
        gtk_widget_grab_focus (self->second);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static RithSet
list_found (RithQuizWindow *self)
{
  return rith_set_difference (rith_victims_list (self->trial), self->unfound);
}

static void
speak_on_board (RithQuizWindow *self, RithSquare square, const char *text)
{
  rith_board_view_describe_square (self->board, square, text);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rith_announce (GTK_WIDGET (self), text);
}

static void
ask_for_victims (RithQuizWindow *self)
{
  g_autofree char *prompt = rith_victims_ask (self->trial, list_found (self));

  gtk_label_set_text (self->prompt, prompt);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), FALSE);
  rith_board_view_mark_squares (self->board, "found", RITH_MARK_VICTIM, list_found (self));
  speak_on_board (self, rith_board_view_get_cursor (self->board), prompt);
}

static void
set_up_board (RithQuizWindow *self)
{
  RithSquare to = self->trial->report->move.to;
  RithPosition position = self->position;
  RithSet arrival = RITH_SET_EMPTY;

  rith_stage_arrival (&position, self->trial->report);
  rith_set_add (&arrival, to);
  rith_board_view_set_position (self->board, &self->rules, &position);
  rith_board_view_set_crop (self->board, rith_crop_around (rith_victims_frame (self->trial), 0));
  rith_board_view_mark_squares (self->board, "arrival", RITH_MARK_HIGHLIGHT, arrival);
  gtk_widget_set_visible (GTK_WIDGET (self->board), TRUE);
  rith_board_view_focus_square (self->board, to);
}

static void
ask_next (RithQuizWindow *self)
{
  gboolean seeks_victims = !rith_set_is_empty (self->unfound);

  gtk_widget_set_visible (self->sums, !seeks_victims);
  gtk_widget_set_visible (self->check_button, !seeks_victims);
  if (seeks_victims)
    ask_for_victims (self);
  else if (self->index < self->questions->len)
    {
      ask (self);
      gtk_widget_set_visible (GTK_WIDGET (self->board), FALSE);
    }
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_square_chosen (RithQuizWindow *self, guint square)
{
  g_autofree char *fault = NULL;

  if (rith_set_has (self->unfound, square))
    {
      rith_set_remove (&self->unfound, square);
      ask_next (self);
      return;
    }
  fault = rith_victims_refute (self->trial, list_found (self), (RithSquare) square);
  rith_label_set_sentence (self->feedback, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), TRUE);
  speak_on_board (self, (RithSquare) square, fault);
}

static void
go_on (RithQuizWindow *self)
{
  if (rith_set_is_empty (self->unfound))
    self->index++;
  self->unfound = RITH_SET_EMPTY;
  ask_next (self);
}

static void
check (RithQuizWindow *self)
{
  g_autofree char *fault = find_fault (self);

  if (fault == NULL)
    {
      go_on (self);
      return;
    }
  rith_label_set_sentence (self->feedback, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), TRUE);
  speak (self, fault);
}

static void
rith_quiz_window_unrealize (GtkWidget *widget)
{
  RithQuizWindow *self = RITH_QUIZ_WINDOW (widget);

  GTK_WIDGET_CLASS (rith_quiz_window_parent_class)->unrealize (widget);
  g_signal_emit (self, ended_signal, 0,
                 rith_set_is_empty (self->unfound) && self->index == self->questions->len);
}

static void
rith_quiz_window_finalize (GObject *object)
{
  rith_try_free (RITH_QUIZ_WINDOW (object)->trial);
  g_array_unref (RITH_QUIZ_WINDOW (object)->questions);

  G_OBJECT_CLASS (rith_quiz_window_parent_class)->finalize (object);
}

static void
rith_quiz_window_class_init (RithQuizWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_quiz_window_finalize;
  widget_class->unrealize = rith_quiz_window_unrealize;

  ended_signal = g_signal_new ("ended", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-quiz-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, prompt);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, board);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, sums);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, check_button);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, diagram);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, terms);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, calculation);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, first);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, second);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, signs);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, result);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, power);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, base);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, exponent);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, kinds);
  gtk_widget_class_bind_template_child (widget_class, RithQuizWindow, feedback);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, on_square_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rith_quiz_window_init (RithQuizWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (RithOperation operation = 0; operation < RITH_N_OPERATIONS; operation++)
    {
      GtkWidget *sign =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", rith_operators[operation].sign, "group",
                        gtk_widget_get_first_child (self->signs), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (sign), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (rith_operators[operation].word), -1);
      gtk_box_append (GTK_BOX (self->signs), sign);
    }
}

GtkWindow *
rith_quiz_window_new (const RithRules *rules,
                      const RithPosition *position,
                      const RithMove *move,
                      gboolean seeks_victims)
{
  g_autoptr (RithTry) trial = rith_try_new (rules, position, move);
  g_autoptr (GArray) questions = rith_questions_list (trial);
  RithSet victims = seeks_victims ? rith_victims_list (trial) : RITH_SET_EMPTY;
  RithQuizWindow *self;

  if (questions->len == 0 && rith_set_is_empty (victims))
    return NULL;

  self = g_object_new (RITH_TYPE_QUIZ_WINDOW, NULL);
  self->rules = *rules;
  self->position = *position;
  self->trial = rith_try_new (&self->rules, &self->position, move);
  self->questions = g_steal_pointer (&questions);
  self->unfound = victims;
  if (!rith_set_is_empty (victims))
    set_up_board (self);
  ask_next (self);
  return GTK_WINDOW (self);
}
