#include "app/editor/rith-army-card.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-number-field.h"
#include "app/editor/rith-piece-button.h"
#include "app/editor/rith-piece-drag.h"
#include "app/widgets/rith-dialogs.h"
#include "setup/rith-arrange.h"
#include "text/rith-words.h"

#define PIECE_SIZE 32

struct _RithArmyCard
{
  GtkBox parent_instance;
  RithEditInput *input;
  RithSide side;
  RithNumberField *bases[RITH_ARMY_COLUMNS];

  GtkLabel *title;
  GtkLabel *strength;
  GtkLabel *hand_title;
  GtkFlowBox *hand;
  GtkWidget *to_hand;
  GtkWidget *back;
  GtkWidget *forward;
  GtkButton *answer;
  GtkWidget *generate;
  GtkPopover *generator;
  GtkBox *base_box;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (RithArmyCard, rith_army_card, GTK_TYPE_BOX)

static RithDraft *
draft_of (RithArmyCard *self)
{
  return rith_edit_input_get_draft (self->input);
}

/* Buttons are reused, so that the focus and a drag outlast an edit. */
static void
show_hand (RithArmyCard *self, const RithPosition *position)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  int count = (int) rith_position_sort_ids (position, position->hand[self->side], ids);
  GtkFlowBoxChild *child;

  for (int i = 0; i < count; i++)
    {
      if (gtk_flow_box_get_child_at_index (self->hand, i) == NULL)
        gtk_flow_box_append (self->hand,
                             g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                           rith_piece_button_new (self->input, PIECE_SIZE), NULL));
      child = gtk_flow_box_get_child_at_index (self->hand, i);
      rith_piece_button_stand_for (RITH_PIECE_BUTTON (gtk_flow_box_child_get_child (child)),
                                   ids[i]);
    }
  while ((child = gtk_flow_box_get_child_at_index (self->hand, count)) != NULL)
    gtk_flow_box_remove (self->hand, GTK_WIDGET (child));

  gtk_widget_set_visible (GTK_WIDGET (self->hand), count > 0);
  gtk_label_set_text (self->hand_title, count > 0 ? _ ("In hand") : _ ("Nothing in hand"));
}

static void
on_draft_changed (RithArmyCard *self, RithDraft *draft)
{
  const RithPosition *position = rith_draft_get_position (draft);
  RithStrength strength = rith_strength_measure (position, self->side);
  g_autofree char *text = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u piece · sum %u", "%u pieces · sum %u", strength.count),
      strength.count, strength.sum);

  gtk_label_set_text (self->strength, text);
  gtk_widget_set_sensitive (self->back, strength.count > 0);
  gtk_widget_set_sensitive (self->forward, strength.count > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer), strength.count > 0);
  show_hand (self, position);
}

static void
on_to_hand (RithArmyCard *self)
{
  if (rith_edit_input_get_piece (self->input) == NULL)
    rith_show_toast (GTK_WIDGET (self), _ ("First choose a piece from the palette or the board"));
  rith_edit_input_put_in_hand (self->input, self->side);
}

static gboolean
on_drop (RithArmyCard *self)
{
  on_to_hand (self);
  return TRUE;
}

static void
on_shift (RithArmyCard *self, GtkWidget *button)
{
  RithPosition position = *rith_draft_get_position (draft_of (self));
  g_autoptr (GError) error = NULL;

  if (rith_arrange_shift (&position, self->side, button == self->forward ? 1 : -1, &error))
    rith_draft_set_position (draft_of (self), &position);
  else
    rith_show_toast (GTK_WIDGET (self), error->message);
}

static void
on_answer (RithArmyCard *self)
{
  RithPosition position = *rith_draft_get_position (draft_of (self));
  g_autoptr (GError) error = NULL;

  if (rith_arrange_answer (&position, rith_draft_get_armies (draft_of (self)), self->side, &error))
    rith_draft_set_position (draft_of (self), &position);
  else
    rith_show_toast (GTK_WIDGET (self), error->message);
}

static void
hide_problem (RithArmyCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static void
on_generator_shown (RithArmyCard *self)
{
  const RithArmy *army = &rith_draft_get_armies (draft_of (self))->of[self->side];

  for (guint i = 0; i < RITH_ARMY_COLUMNS; i++)
    rith_number_field_set (self->bases[i], army->bases[i]);
  hide_problem (self);
}

static void
on_generate (RithArmyCard *self)
{
  g_autoptr (GError) error = NULL;
  guint bases[RITH_ARMY_COLUMNS];

  for (guint i = 0; i < RITH_ARMY_COLUMNS && error == NULL; i++)
    rith_number_field_read (self->bases[i], &bases[i], &error);

  if (error == NULL && rith_draft_generate (draft_of (self), self->side, bases, &error))
    {
      gtk_popover_popdown (self->generator);
      return;
    }
  gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
}

static void
rith_army_card_dispose (GObject *object)
{
  g_clear_object (&RITH_ARMY_CARD (object)->input);
  gtk_widget_dispose_template (GTK_WIDGET (object), RITH_TYPE_ARMY_CARD);

  G_OBJECT_CLASS (rith_army_card_parent_class)->dispose (object);
}

static void
rith_army_card_class_init (RithArmyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_army_card_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/editor/rith-army-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, title);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, strength);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, hand_title);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, hand);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, to_hand);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, back);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, forward);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, answer);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, generate);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, generator);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, base_box);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_to_hand);
  gtk_widget_class_bind_template_callback (widget_class, on_shift);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_generator_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_generate);
}

static void
set_name (gpointer widget, const char *name)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
rith_army_card_init (RithArmyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < RITH_ARMY_COLUMNS; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Base number %u"), i + 1);
      GtkWidget *field = g_object_new (RITH_TYPE_NUMBER_FIELD, "most", RITH_MAX_BASE, NULL);

      self->bases[i] = RITH_NUMBER_FIELD (field);
      g_signal_connect_swapped (field, "activate", G_CALLBACK (on_generate), self);
      g_signal_connect_swapped (field, "changed", G_CALLBACK (hide_problem), self);
      set_name (field, name);
      gtk_box_append (self->base_box, field);
    }
}

static void
explain (gpointer button, const char *text)
{
  gtk_widget_set_tooltip_text (button, text);
  set_name (button, text);
}

void
rith_army_card_bind (RithArmyCard *self, RithEditInput *input, RithSide side)
{
  GtkDropTarget *target = rith_piece_drag_target_new (rith_edit_input_get_drag_token (input));
  gboolean white = side == RITH_WHITE;

  self->input = g_object_ref (input);
  self->side = side;
  g_signal_connect_object (draft_of (self), "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  gtk_label_set_text (self->title, rith_side_title (side));
  gtk_button_set_label (self->answer, white ? _ ("Copy to Black") : _ ("Copy to White"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->answer),
                               _ ("Give the Other Side the Same Formation"));
  set_name (self, white ? _ ("White’s army") : _ ("Black’s army"));
  explain (self->to_hand, white ? _ ("Put in White’s Hand") : _ ("Put in Black’s Hand"));
  explain (self->back, white ? _ ("Shift White Back") : _ ("Shift Black Back"));
  explain (self->forward, white ? _ ("Shift White Forward") : _ ("Shift Black Forward"));
  explain (self->generate, white ? _ ("Generate White’s Army") : _ ("Generate Black’s Army"));
}

void
rith_army_card_take_piece (RithArmyCard *self)
{
  on_to_hand (self);
}
