#include "app/play/rith-side-card.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/rith-app-settings.h"
#include "app/study/rith-progressions-panel.h"
#include "model/rith-enums.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

#define PIECE_SIZE 40

struct _RithSideCard
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *player;
  GtkLabel *tally;
  GtkFlowBox *tray;
  GtkWidget *entering_help;
  GtkBox *parts;
  RithProgressionsPanel *panel;

  RithSide side;
  RithSession *session;
  RithSet highlighted;
};

enum
{
  PROP_SIDE = 1
};

static guint piece_chosen_signal;
static guint marked_changed_signal;

G_DEFINE_FINAL_TYPE (RithSideCard, rith_side_card, ADW_TYPE_BIN)

static RithTray *
tray_of (RithSideCard *self)
{
  return rith_session_get_tray (self->session, self->side);
}

static RithPieceId
id_at (RithSideCard *self, int index)
{
  g_autoptr (RithTrayItem) item =
      g_list_model_get_item (G_LIST_MODEL (tray_of (self)), (guint) index);

  return rith_tray_item_get_id (item);
}

static char *
describe_item (RithTrayItem *item, const RithPiece *shown)
{
  g_autofree char *piece = rith_piece_describe (shown);

  if (rith_tray_item_get_square (item) == RITH_NO_SQUARE)
    return g_steal_pointer (&piece);
  /* Translators: a piece, such as "white circle 2", and its square. */
  return g_strdup_printf (_ ("%s, on %s"), piece,
                          rith_square_name (rith_tray_item_get_square (item)));
}

static GtkWidget *
new_tray_child (gpointer item, gpointer user_data)
{
  RithSideCard *self = user_data;
  RithPiece shown = rith_rules_piece_as_shown (rith_session_get_rules (self->session),
                                               rith_tray_item_get_piece (item));
  g_autofree char *description = describe_item (item, &shown);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text",
                                   description, "valign", GTK_ALIGN_START, NULL);

  gtk_box_append (GTK_BOX (box), rith_piece_view_new (&shown, PIECE_SIZE));
  if (rith_tray_item_get_square (item) != RITH_NO_SQUARE)
    gtk_box_append (
        GTK_BOX (box),
        g_object_new (GTK_TYPE_LABEL, "label", rith_square_name (rith_tray_item_get_square (item)),
                      "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description, -1);
  return child;
}

/* Winning pieces stay marked whatever else is pointed at. */
static void
update_highlights (RithSideCard *self)
{
  RithSet ids =
      rith_set_union (self->highlighted, rith_session_get_outcome (self->session)->tally.pieces);
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->tray, i)) != NULL; i++)
    rith_piece_view_set_highlighted (
        RITH_PIECE_VIEW (gtk_widget_get_first_child (gtk_flow_box_child_get_child (child))),
        rith_set_has (ids, id_at (self, i)));
}

static void
update_tally (RithSideCard *self)
{
  g_autofree char *summary = rith_tray_dup_summary (tray_of (self));

  gtk_label_set_text (self->tally, summary);
}

static void
update_player (RithSideCard *self)
{
  guint level = rith_game_get_level (rith_session_get_game (self->session), self->side);
  g_autofree char *computer = g_strdup_printf (_ ("Computer, level %u"), level);
  const char *player =
      level > 0 ? computer
                : rith_game_get_player (rith_session_get_game (self->session), self->side);

  gtk_label_set_text (self->player, player);
  gtk_widget_set_visible (GTK_WIDGET (self->player), player[0] != '\0');
}

static gboolean
can_enter (RithSideCard *self)
{
  const RithPosition *position = rith_session_get_position (self->session);
  RithMoveList list = { 0 };

  if (position->turn != self->side || rith_session_is_over (self->session))
    return FALSE;

  RITH_SET_FOREACH (id, position->hand[self->side])
    if (list.count == 0)
      rith_moves_of_piece (rith_session_get_rules (self->session), position, id, &list);
  return list.count > 0;
}

/* Where players work things out, progressions show only once the game is over. */
static void
update_panel_visibility (RithSideCard *self)
{
  GSettings *settings = rith_app_settings ();

  if (self->session != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->panel),
                            g_settings_get_boolean (settings, "show-progressions") &&
                                (!g_settings_get_boolean (settings, "work-it-out") ||
                                 rith_session_is_over (self->session)));
}

static void
on_changed (RithSideCard *self)
{
  gboolean has_turn = !rith_session_is_over (self->session) &&
                      rith_session_get_position (self->session)->turn == self->side;

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "card", has_turn ? "has-turn" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->tray),
                          g_list_model_get_n_items (G_LIST_MODEL (tray_of (self))) > 0);
  gtk_widget_set_visible (self->entering_help, can_enter (self));
  rith_progressions_panel_set_over (self->panel, rith_session_is_over (self->session));
  rith_progressions_panel_set_position (self->panel, rith_session_get_rules (self->session),
                                        rith_session_get_position (self->session));
  update_panel_visibility (self);
  update_tally (self);
  update_highlights (self);
}

static void
on_child_activated (RithSideCard *self, GtkFlowBoxChild *child)
{
  g_signal_emit (self, piece_chosen_signal, 0,
                 (guint) id_at (self, gtk_flow_box_child_get_index (child)));
}

static void
on_marked_changed (RithSideCard *self)
{
  g_signal_emit (self, marked_changed_signal, 0);
}

static void
add_panel (RithSideCard *self)
{
  self->panel = g_object_new (RITH_TYPE_PROGRESSIONS_PANEL, "side", self->side, NULL);
  g_signal_connect_swapped (self->panel, "marked-changed", G_CALLBACK (on_marked_changed), self);
  g_signal_connect_object (rith_app_settings (), "changed", G_CALLBACK (update_panel_visibility),
                           self, G_CONNECT_SWAPPED);
  gtk_box_append (self->parts, GTK_WIDGET (self->panel));
}

static void
rith_side_card_dispose (GObject *object)
{
  RithSideCard *self = RITH_SIDE_CARD (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (rith_side_card_parent_class)->dispose (object);
}

static void
rith_side_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithSideCard *self = RITH_SIDE_CARD (object);

  self->side = (RithSide) g_value_get_enum (value);
  add_panel (self);
  gtk_label_set_text (self->name, rith_side_title (self->side));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->tray), GTK_ACCESSIBLE_PROPERTY_LABEL,
      self->side == RITH_WHITE ? _ ("Captured by White") : _ ("Captured by Black"), -1);
}

static void
rith_side_card_class_init (RithSideCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_side_card_dispose;
  object_class->set_property = rith_side_card_set_property;
  g_object_class_install_property (
      object_class, PROP_SIDE,
      g_param_spec_enum ("side", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  piece_chosen_signal = g_signal_new ("piece-chosen", RITH_TYPE_SIDE_CARD, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  marked_changed_signal = g_signal_new ("marked-changed", RITH_TYPE_SIDE_CARD, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "sidecard");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-side-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, name);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, player);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, tally);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, tray);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, entering_help);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, parts);
  gtk_widget_class_bind_template_callback (widget_class, on_child_activated);
}

static void
rith_side_card_init (RithSideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_selected (RithSideCard *self, GParamSpec *pspec, RithMoveInput *input)
{
  RithPieceId id = rith_move_input_get_selected (input);
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->tray, i)) != NULL; i++)
    {
      gboolean selected = id_at (self, i) == id;

      gtk_widget_set_css_classes (GTK_WIDGET (child),
                                  (const char *[]){ selected ? "chosen" : NULL, NULL });
      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                   -1);
    }
}

static void
on_pointed (RithSideCard *self, RithMoveInput *input)
{
  rith_progressions_panel_point_at_square (self->panel, rith_move_input_get_pointed_square (input));
  rith_progressions_panel_point_at_move (self->panel, rith_move_input_get_pointed_move (input));
}

static void
on_game_opened (RithSideCard *self)
{
  gtk_flow_box_bind_model (self->tray, G_LIST_MODEL (tray_of (self)), new_tray_child, self, NULL);
  update_player (self);
}

void
rith_side_card_bind (RithSideCard *self, RithSession *session, RithMoveInput *input)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (update_player), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  on_game_opened (self);
}

RithSet
rith_side_card_get_marked (RithSideCard *self)
{
  return rith_progressions_panel_get_marked (self->panel);
}

void
rith_side_card_highlight (RithSideCard *self, RithSet ids)
{
  self->highlighted = ids;
  if (self->session != NULL)
    update_highlights (self);
}
