#include "app/study/rith-numbers-page.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-army-picker.h"
#include "app/study/rith-captures-picker.h"
#include "app/study/rith-harmony-browser.h"
#include "app/study/rith-terms-view.h"
#include "app/widgets/rith-dialogs.h"
#include "model/study/rith-number-study.h"
#include "text/rith-timeline-words.h"

#define MAX_FURTHER_SHOWN 19

struct _RithNumbersPage
{
  AdwBin parent_instance;

  RithHarmonyBrowser *browser;
  RithArmyPicker *white_army;
  RithArmyPicker *black_army;
  RithCapturesPicker *captures;
  GtkEditable *field;
  GtkLabel *error;
  GtkWidget *further;
  RithTermsView *further_terms;
  GtkLabel *best;
  GtkButton *among_button;
  GtkToggleButton *short_button;

  RithValueIndex value_index;
  gboolean four_term_proportion;
  RithNumbers numbers; /* what the field last held that could be read */
  gboolean is_refused; /* what it holds now cannot be */
  GCancellable *studying;
  GArray *among;
  GArray *one_short;
};

G_DEFINE_FINAL_TYPE (RithNumbersPage, rith_numbers_page, ADW_TYPE_BIN)

static const RithNumbers *
studied_numbers (RithNumbersPage *self)
{
  static const RithNumbers none;

  return self->is_refused ? &none : &self->numbers;
}

static void
show_list (RithNumbersPage *self)
{
  gboolean lists_short = gtk_toggle_button_get_active (self->short_button);
  const char *when_empty = lists_short ? _ ("No further value would complete a harmony.")
                                       : _ ("There is no harmony among these numbers yet.");

  if (self->is_refused)
    when_empty = "";
  else if (self->numbers.count < 2)
    when_empty =
        _ ("Choose pieces or type numbers, such as 6 8 9 12, to see the harmonies among them.");
  rith_harmony_browser_show (self->browser, lists_short ? self->one_short : self->among,
                             &self->value_index, FALSE, when_empty);
}

static void
show_further_values (RithNumbersPage *self)
{
  RithTerm terms[MAX_FURTHER_SHOWN + 1];
  guint values[MAX_FURTHER_SHOWN + 1];
  g_autofree char *description = NULL;
  guint count = 0;

  for (guint i = 0; i < self->one_short->len && count <= MAX_FURTHER_SHOWN; i++)
    {
      guint value = g_array_index (self->one_short, RithEntry, i).missing;

      if (count > 0 && values[count - 1] == value)
        continue;
      values[count] = value;
      terms[count++] = rith_value_index_get_term (&self->value_index, value);
    }
  description = rith_values_to_string (values, MIN (count, MAX_FURTHER_SHOWN));

  rith_terms_view_set_terms (self->further_terms, terms, count, MAX_FURTHER_SHOWN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->further),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_widget_set_visible (self->further, count > 0);
}

static void
show_best_captures (RithNumbersPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      RithBestCapture best =
          rith_best_capture_for_numbers (self->one_short, &self->value_index, side);
      g_autofree char *capture = rith_best_capture_describe (&best);

      if (capture == NULL)
        continue;
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: %s is such as "the 12 completes 4 8 12". */
      g_string_append_printf (text,
                              side == RITH_WHITE ? _ ("Best capture for White: %s")
                                                 : _ ("Best capture for Black: %s"),
                              capture);
    }
  gtk_label_set_text (self->best, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->best), text->len > 0);
}

static void
show_count (GtkButton *button, char *label)
{
  gtk_button_set_label (button, label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_MIDDLE);
  g_free (label);
}

static void
show_results (RithNumbersPage *self)
{
  rith_army_picker_update (self->white_army, studied_numbers (self), self->one_short);
  rith_army_picker_update (self->black_army, studied_numbers (self), self->one_short);
  /* Translators: the harmonies among the chosen numbers, and how many they are. */
  show_count (self->among_button, g_strdup_printf (_ ("Complete (%u)"), self->among->len));
  /* Translators: the harmonies that lack one value, and how many they are. */
  show_count (GTK_BUTTON (self->short_button),
              g_strdup_printf (_ ("One Short (%u)"), self->one_short->len));
  show_further_values (self);
  show_best_captures (self);
  show_list (self);
}

static void
on_studied (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RithNumbersPage *self = user_data;
  GArray *among;
  GArray *one_short;

  /* If it was cancelled, the page may be gone. */
  if (!rith_numbers_study_finish (result, &among, &one_short))
    return;

  g_array_unref (self->among);
  g_array_unref (self->one_short);
  self->among = among;
  self->one_short = one_short;
  show_results (self);
}

static void
stop_studying (RithNumbersPage *self)
{
  g_cancellable_cancel (self->studying);
  g_clear_object (&self->studying);
}

static void
study (RithNumbersPage *self)
{
  stop_studying (self);
  self->studying = g_cancellable_new ();
  rith_numbers_study_async (studied_numbers (self), &self->value_index, self->four_term_proportion,
                            self->studying, on_studied, self);
}

static void
on_typed (RithNumbersPage *self)
{
  g_autoptr (GError) error = NULL;

  self->is_refused =
      !rith_numbers_parse (&self->numbers, gtk_editable_get_text (self->field), &error);
  study (self);
  rith_field_show_error (GTK_WIDGET (self->field), self->error, error);
}

/* Setting the text empties the field on the way, which is not worth studying. */
static void
choose (RithNumbersPage *self, const RithNumbers *numbers)
{
  g_autofree char *text = rith_values_to_string (numbers->values, numbers->count);

  g_signal_handlers_block_by_func (self->field, on_typed, self);
  gtk_editable_set_text (self->field, text);
  g_signal_handlers_unblock_by_func (self->field, on_typed, self);
  on_typed (self);
}

static void
on_piece_picked (RithNumbersPage *self, const RithPiece *piece)
{
  g_autoptr (GError) error = NULL;
  RithNumbers numbers = self->numbers;

  rith_value_index_prefer (&self->value_index, piece);
  if (rith_numbers_have (&numbers, piece->value))
    rith_numbers_remove (&numbers, piece->value);
  else
    rith_numbers_add (&numbers, piece->value, &error);

  if (error == NULL)
    choose (self, &numbers);
  else
    rith_show_toast (GTK_WIDGET (self), error->message);
}

static void
on_captures_picked (RithNumbersPage *self, const RithPosition *position, RithSide side)
{
  RithNumbers numbers;

  RITH_SET_FOREACH (id, position->prisoners[side])
    rith_value_index_prefer (&self->value_index, &position->pieces[id]);
  rith_numbers_of_pieces (&numbers, position, position->prisoners[side]);
  choose (self, &numbers);
}

static void
on_clear_clicked (RithNumbersPage *self)
{
  choose (self, &(RithNumbers){ 0 });
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
}

static gboolean
rith_numbers_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *field = GTK_WIDGET (RITH_NUMBERS_PAGE (widget)->field);

  return gtk_widget_get_mapped (field) && gtk_widget_grab_focus (field);
}

static void
rith_numbers_page_dispose (GObject *object)
{
  stop_studying (RITH_NUMBERS_PAGE (object));

  G_OBJECT_CLASS (rith_numbers_page_parent_class)->dispose (object);
}

static void
rith_numbers_page_finalize (GObject *object)
{
  RithNumbersPage *self = RITH_NUMBERS_PAGE (object);

  g_array_unref (self->among);
  g_array_unref (self->one_short);

  G_OBJECT_CLASS (rith_numbers_page_parent_class)->finalize (object);
}

static void
rith_numbers_page_class_init (RithNumbersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_numbers_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rith_numbers_page_finalize;
  widget_class->grab_focus = rith_numbers_page_grab_focus;

  g_type_ensure (RITH_TYPE_ARMY_PICKER);
  g_type_ensure (RITH_TYPE_CAPTURES_PICKER);
  g_type_ensure (RITH_TYPE_HARMONY_BROWSER);
  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-numbers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, browser);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, white_army);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, black_army);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, captures);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, field);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, error);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, further);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, further_terms);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, best);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, among_button);
  gtk_widget_class_bind_template_child (widget_class, RithNumbersPage, short_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_captures_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
}

static void
rith_numbers_page_init (RithNumbersPage *self)
{
  self->among = g_array_new (FALSE, FALSE, sizeof (RithEntry));
  self->one_short = g_array_new (FALSE, FALSE, sizeof (RithEntry));
  gtk_widget_init_template (GTK_WIDGET (self));
  show_results (self);
}

void
rith_numbers_page_set_game (RithNumbersPage *self, RithGame *game, RithNode *shown)
{
  g_return_if_fail (RITH_IS_NUMBERS_PAGE (self));

  self->four_term_proportion = rith_game_get_rules (game)->four_term_proportion;
  rith_value_index_init (&self->value_index, rith_game_get_rules (game),
                         rith_game_get_start (game));
  rith_army_picker_set_army (self->white_army, rith_game_get_start (game), RITH_WHITE);
  rith_army_picker_set_army (self->black_army, rith_game_get_start (game), RITH_BLACK);
  rith_captures_picker_set_line (self->captures, game, shown);
  study (self);
}
