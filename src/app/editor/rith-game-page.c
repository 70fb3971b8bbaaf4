#include "app/editor/rith-game-page.h"

#include "app/editor/rith-draft-progressions.h"
#include "app/editor/rith-number-field.h"
#include "app/editor/rith-size-button.h"
#include "app/widgets/rith-dialogs.h"
#include "setup/rith-arrange.h"

struct _RithGamePage
{
  AdwBin parent_instance;
  RithDraft *draft;
  gboolean is_showing; /* the controls are being set, and not used */

  GtkEditable *name;
  GtkTextBuffer *description;
  RithSizeButton *size;
  GtkToggleButton *white_turn;
  GtkToggleButton *black_turn;
  GtkWidget *seed_row;
  RithNumberField *seed;
  RithArmyCard *white_card;
  RithArmyCard *black_card;
  RithDraftProgressions *progressions;
};

G_DEFINE_FINAL_TYPE (RithGamePage, rith_game_page, ADW_TYPE_BIN)

/* The draft keeps no spaces round a text, but a field must while it is typed in. */
static void
show_text (gpointer field, const char *text)
{
  g_autofree char *shown = NULL;

  g_object_get (field, "text", &shown, NULL);
  if (!g_str_equal (g_strstrip (shown), text))
    g_object_set (field, "text", text, NULL);
}

static void
on_draft_changed (RithGamePage *self)
{
  RithDocument *design = RITH_DOCUMENT (rith_draft_get_variant (self->draft));
  RithSide turn = rith_draft_get_position (self->draft)->turn;

  self->is_showing = TRUE;
  show_text (self->name, rith_document_get_name (design));
  show_text (self->description, rith_document_get_description (design));
  gtk_toggle_button_set_active (turn == RITH_WHITE ? self->white_turn : self->black_turn, TRUE);
  self->is_showing = FALSE;
}

static void
on_name_changed (RithGamePage *self)
{
  if (!self->is_showing)
    rith_draft_set_name (self->draft, gtk_editable_get_text (self->name));
}

static void
on_description_changed (RithGamePage *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->description, "text", &text, NULL);
  if (!self->is_showing)
    rith_draft_set_description (self->draft, text);
}

static void
on_turn_toggled (RithGamePage *self, GtkToggleButton *button)
{
  RithPosition position = *rith_draft_get_position (self->draft);

  position.turn = button == self->white_turn ? RITH_WHITE : RITH_BLACK;
  if (gtk_toggle_button_get_active (button))
    rith_draft_set_position (self->draft, &position);
}

static void
on_symmetry_switched (RithGamePage *self, GParamSpec *pspec, GtkSwitch *toggle)
{
  rith_draft_set_symmetrical (self->draft, gtk_switch_get_active (toggle));
}

static void
shuffle (RithGamePage *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  g_autoptr (GError) error = NULL;
  guint seed;

  if (!rith_number_field_read (self->seed, &seed, &error))
    {
      rith_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  rith_arrange_shuffle (&position, rith_draft_get_armies (self->draft), seed);
  rith_draft_set_position (self->draft, &position);
}

static void
shuffle_anew (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithGamePage *self = RITH_GAME_PAGE (widget);

  gtk_widget_set_visible (self->seed_row, TRUE);
  rith_number_field_set_at_random (self->seed);
  shuffle (self);
}

static void
rith_game_page_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), RITH_TYPE_GAME_PAGE);
  g_clear_object (&RITH_GAME_PAGE (object)->draft);

  G_OBJECT_CLASS (rith_game_page_parent_class)->dispose (object);
}

static void
rith_game_page_class_init (RithGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_game_page_dispose;

  g_type_ensure (RITH_TYPE_ARMY_CARD);
  g_type_ensure (RITH_TYPE_DRAFT_PROGRESSIONS);
  g_type_ensure (RITH_TYPE_NUMBER_FIELD);
  g_type_ensure (RITH_TYPE_SIZE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/editor/rith-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, name);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, description);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, size);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, white_turn);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, black_turn);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, seed_row);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, seed);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, white_card);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, black_card);
  gtk_widget_class_bind_template_child (widget_class, RithGamePage, progressions);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_description_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_symmetry_switched);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_install_action (widget_class, "pieces.shuffle", NULL, shuffle_anew);
}

static void
rith_game_page_init (RithGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_game_page_bind (RithGamePage *self, RithEditInput *input, RithBoardView *board)
{
  self->draft = g_object_ref (rith_edit_input_get_draft (input));
  rith_size_button_bind (self->size, self->draft, board);
  rith_army_card_bind (self->white_card, input, RITH_WHITE);
  rith_army_card_bind (self->black_card, input, RITH_BLACK);
  rith_draft_progressions_bind (self->progressions, self->draft, board);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
}

RithArmyCard *
rith_game_page_get_card (RithGamePage *self, RithSide side)
{
  return side == RITH_WHITE ? self->white_card : self->black_card;
}
