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
  GtkWidget *menu_button;
  GtkWidget *hand_box;
  GtkFlowBox *hand;
  GtkWidget *generator;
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

  gtk_widget_set_visible (self->hand_box, count > 0);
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
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "army.shift", strength.count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "army.answer", strength.count > 0);
  show_hand (self, position);
}

static void
on_to_hand (RithArmyCard *self)
{
  if (rith_edit_input_get_piece (self->input) == NULL)
    rith_show_toast (GTK_WIDGET (self), _ ("First choose a piece from the palette or the board"));
  rith_edit_input_put_in_hand (self->input, self->side);
}

static void
take_piece (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_to_hand (RITH_ARMY_CARD (widget));
}

static gboolean
on_drop (RithArmyCard *self)
{
  on_to_hand (self);
  return TRUE;
}

static void
shift (GtkWidget *widget, const char *action, GVariant *ranks)
{
  RithArmyCard *self = RITH_ARMY_CARD (widget);
  RithPosition position = *rith_draft_get_position (draft_of (self));
  g_autoptr (GError) error = NULL;

  if (!rith_arrange_shift (&position, self->side, g_variant_get_int32 (ranks), &error) ||
      !rith_draft_edit (draft_of (self), &position, &error))
    rith_show_toast (GTK_WIDGET (self), error->message);
}

static void
answer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithArmyCard *self = RITH_ARMY_CARD (widget);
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
show_generator (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithArmyCard *self = RITH_ARMY_CARD (widget);
  const RithArmy *army = &rith_draft_get_armies (draft_of (self))->of[self->side];

  for (guint i = 0; i < RITH_ARMY_COLUMNS; i++)
    rith_number_field_set (self->bases[i], army->bases[i]);
  hide_problem (self);
  gtk_widget_set_visible (self->generator, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->bases[0]));
}

static void
hide_generator (RithArmyCard *self)
{
  gtk_widget_grab_focus (self->menu_button);
  gtk_widget_set_visible (self->generator, FALSE);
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
      hide_generator (self);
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
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, hand_box);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, hand);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, generator);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, base_box);
  gtk_widget_class_bind_template_child (widget_class, RithArmyCard, problem);
  gtk_widget_class_bind_template_callback (widget_class, hide_generator);
  gtk_widget_class_bind_template_callback (widget_class, on_generate);
  gtk_widget_class_install_action (widget_class, "army.shift", "i", shift);
  gtk_widget_class_install_action (widget_class, "army.answer", NULL, answer);
  gtk_widget_class_install_action (widget_class, "army.generate", NULL, show_generator);
  gtk_widget_class_install_action (widget_class, "army.take-piece", NULL, take_piece);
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

void
rith_army_card_bind (RithArmyCard *self, RithEditInput *input, RithSide side)
{
  GtkDropTarget *target = rith_piece_drag_target_new (rith_edit_input_get_drag_token (input));
  gboolean white = side == RITH_WHITE;
  const char *menu_name = white ? _ ("Arrange White") : _ ("Arrange Black");

  self->input = g_object_ref (input);
  self->side = side;
  g_signal_connect_object (draft_of (self), "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  gtk_label_set_text (self->title, rith_side_title (side));
  set_name (self, white ? _ ("White’s army") : _ ("Black’s army"));
  set_name (self->menu_button, menu_name);
  gtk_widget_set_tooltip_text (self->menu_button, menu_name);
}

void
rith_army_card_take_piece (RithArmyCard *self)
{
  on_to_hand (self);
}
