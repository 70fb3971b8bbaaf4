#include "app/study/rith-army-picker.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-catalogue.h"
#include "app/board/rith-piece-view.h"
#include "model/rith-boxed.h"
#include "text/rith-words.h"

#define PIECE_SIZE 40
#define MAX_COLUMNS 12

struct _RithArmyPicker
{
  AdwBin parent_instance;
  GtkFlowBox *box;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (RithArmyPicker, rith_army_picker, ADW_TYPE_BIN)

static const RithPiece *
piece_of (GtkFlowBoxChild *child)
{
  return rith_piece_view_get_piece (RITH_PIECE_VIEW (gtk_flow_box_child_get_child (child)));
}

static void
on_child_activated (RithArmyPicker *self, GtkFlowBoxChild *child)
{
  g_signal_emit (self, picked_signal, 0, piece_of (child));
}

static void
rith_army_picker_class_init (RithArmyPickerClass *klass)
{
  picked_signal = g_signal_new ("picked", RITH_TYPE_ARMY_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, RITH_TYPE_PIECE);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "armypicker");
}

static void
rith_army_picker_init (RithArmyPicker *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", MAX_COLUMNS, NULL);
  g_signal_connect_swapped (self->box, "child-activated", G_CALLBACK (on_child_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

static gboolean
has_piece (RithArmyPicker *self, const RithPiece *piece)
{
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->box, i)) != NULL; i++)
    if (rith_piece_equal (piece_of (child), piece))
      return TRUE;
  return FALSE;
}

static void
add_piece (RithArmyPicker *self, const RithPiece *piece)
{
  g_autofree char *name = rith_piece_describe (piece);
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "accessible-role", GTK_ACCESSIBLE_ROLE_CHECKBOX,
                    "child", rith_piece_view_new (piece, PIECE_SIZE), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_flow_box_append (self->box, child);
}

void
rith_army_picker_set_army (RithArmyPicker *self, const RithPosition *position, RithSide side)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithSet all = RITH_SET_EMPTY;
  GtkFlowBoxChild *child;

  g_return_if_fail (RITH_IS_ARMY_PICKER (self));

  while ((child = gtk_flow_box_get_child_at_index (self->box, 0)) != NULL)
    gtk_flow_box_remove (self->box, GTK_WIDGET (child));
  for (guint id = 0; id < position->n_pieces; id++)
    rith_set_add (&all, id);

  rith_position_sort_ids (position, all, ids);
  for (guint i = 0; i < position->n_pieces; i++)
    {
      RithPiece piece = rith_piece_as_at_first (&position->pieces[ids[i]]);

      if (piece.side == side && !has_piece (self, &piece))
        add_piece (self, &piece);
    }
}

static gboolean
is_missing (const GArray *one_short, guint value)
{
  for (guint i = 0; i < one_short->len; i++)
    if (g_array_index (one_short, RithEntry, i).missing == value)
      return TRUE;
  return FALSE;
}

void
rith_army_picker_update (RithArmyPicker *self, const RithNumbers *chosen, const GArray *one_short)
{
  GtkFlowBoxChild *child;

  g_return_if_fail (RITH_IS_ARMY_PICKER (self));

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->box, i)) != NULL; i++)
    {
      gboolean is_chosen = rith_numbers_have (chosen, piece_of (child)->value);
      gboolean completes = is_missing (one_short, piece_of (child)->value);

      gtk_widget_set_css_classes (GTK_WIDGET (child), (const char *[]){ is_chosen   ? "chosen"
                                                                        : completes ? "completes"
                                                                                    : NULL,
                                                                        NULL });
      gtk_accessible_update_state (
          GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_CHECKED,
          is_chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
      gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      completes ? _ ("It would complete a harmony") : "", -1);
    }
}
