#include "app/study/rith-captures-picker.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-numbers.h"
#include "app/study/rith-terms-view.h"
#include "model/rith-boxed.h"
#include "model/rith-enums.h"
#include "model/study/rith-line-study.h"
#include "rules/rith-notation.h"

#define MAX_TERMS_SHOWN 29

struct _RithCapturesPicker
{
  GtkBox parent_instance;

  GtkSpinButton *number;
  GtkLabel *notation;
  GtkWidget *white_button;
  GtkWidget *black_button;
  RithTermsView *white_terms;
  RithTermsView *black_terms;

  RithRules rules;
  RithPosition start;
  GArray *moves;
  RithPosition position; /* after the chosen move */
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (RithCapturesPicker, rith_captures_picker, GTK_TYPE_BOX)

static void
show_prisoners (RithCapturesPicker *self, RithSide side, GtkWidget *button, RithTermsView *view)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithTerm terms[RITH_MAX_NUMBERS];
  guint values[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (&self->position, self->position.prisoners[side], ids);
  g_autofree char *description = NULL;

  for (guint i = 0; i < count; i++)
    {
      values[i] = self->position.pieces[ids[i]].value;
      terms[i] =
          (RithTerm){ values[i],
                      rith_rules_piece_as_shown (&self->rules, &self->position.pieces[ids[i]]) };
    }
  description = rith_values_to_string (values, count);

  rith_terms_view_set_terms (view, terms, count, MAX_TERMS_SHOWN);
  gtk_widget_set_visible (GTK_WIDGET (view), count > 0);
  gtk_widget_set_sensitive (button, count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
on_number_changed (RithCapturesPicker *self)
{
  guint number = MIN ((guint) gtk_spin_button_get_value_as_int (self->number), self->moves->len);
  const RithMove *moves = (const RithMove *) self->moves->data;
  g_autofree char *notation = number > 0 ? rith_move_to_string (&moves[number - 1]) : NULL;

  self->position = self->start;
  for (guint i = 0; i < number; i++)
    rith_play (&self->rules, &self->position, &moves[i], NULL, NULL);

  gtk_label_set_text (self->notation, notation != NULL ? notation : _ ("Start"));
  show_prisoners (self, RITH_WHITE, self->white_button, self->white_terms);
  show_prisoners (self, RITH_BLACK, self->black_button, self->black_terms);
}

static void
on_clicked (RithCapturesPicker *self, GtkWidget *button)
{
  g_signal_emit (self, picked_signal, 0, &self->position,
                 button == self->white_button ? RITH_WHITE : RITH_BLACK);
}

static void
rith_captures_picker_finalize (GObject *object)
{
  g_array_unref (RITH_CAPTURES_PICKER (object)->moves);

  G_OBJECT_CLASS (rith_captures_picker_parent_class)->finalize (object);
}

static void
rith_captures_picker_class_init (RithCapturesPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_captures_picker_finalize;
  picked_signal = g_signal_new ("picked", RITH_TYPE_CAPTURES_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, RITH_TYPE_POSITION, RITH_TYPE_SIDE);

  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_css_name (widget_class, "capturespicker");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-captures-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, number);
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, notation);
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, white_button);
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, black_button);
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, white_terms);
  gtk_widget_class_bind_template_child (widget_class, RithCapturesPicker, black_terms);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
rith_captures_picker_init (RithCapturesPicker *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (RithMove));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_captures_picker_set_line (RithCapturesPicker *self, RithGame *game, RithNode *shown)
{
  g_return_if_fail (RITH_IS_CAPTURES_PICKER (self));

  self->rules = *rith_game_get_rules (game);
  self->start = *rith_game_get_start (game);
  g_array_unref (self->moves);
  self->moves = rith_line_study_list_moves (rith_line_study_choose_last (game, shown, NULL));

  gtk_spin_button_set_range (self->number, 0, self->moves->len);
  gtk_spin_button_set_value (self->number, rith_node_get_number (shown));
  on_number_changed (self);
}
