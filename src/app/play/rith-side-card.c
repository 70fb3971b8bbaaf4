#include "app/play/rith-side-card.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/play/rith-plan-row.h"
#include "app/study/rith-short-list.h"
#include "model/rith-enums.h"
#include "model/rith-narration.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

/* The least; the style sheet makes it grow with the text. */
#define PIECE_SIZE 28

typedef enum
{
  LIST_HELD,
  LIST_NEAR,
  LIST_GOALS,
  N_LISTS
} List;

struct _RithSideCard
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *player;
  GtkLabel *tally;
  GtkFlowBox *tray;
  GtkWidget *entering_help;
  GtkWidget *nothing_captured;
  GtkBox *plans;
  GtkToggleButton *more;
  GtkBox *details;
  RithShortList *lists[N_LISTS];

  RithSide side;
  RithSession *session;
  RithRace *race;
};

enum
{
  PROP_SIDE = 1
};

static guint piece_chosen_signal;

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
  RithSet ids = rith_set_union (rith_race_get_marked (self->race),
                                rith_session_get_outcome (self->session)->tally.pieces);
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
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (tray_of (self))) == 0;

  gtk_label_set_text (self->tally, is_empty ? "" : summary);
}

static void
update_player (RithSideCard *self)
{
  RithGame *game = rith_session_get_game (self->session);
  guint level = rith_game_get_level (game, self->side);
  g_autofree char *computer = g_strdup_printf (_ ("Computer, level %u"), level);
  /* Beside a name stands its colour. */
  const char *person = rith_narrate_has_name (game, self->side)
                           ? rith_side_title (self->side)
                           : rith_game_get_player (game, self->side);
  const char *player = level > 0 ? computer : person;

  gtk_label_set_text (self->name, rith_race_get_name (self->race, self->side));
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

/* The lists take the place of plans where there are none, as once the game is over. */
static void
update_details (RithSideCard *self)
{
  gboolean has_plans = rith_race_get_plan (self->race, self->side, 0) != NULL;
  gboolean shown = rith_race_shows_progressions (self->race) &&
                   (!has_plans || gtk_toggle_button_get_active (self->more));

  gtk_widget_set_visible (GTK_WIDGET (self->plans), has_plans);
  gtk_widget_set_visible (GTK_WIDGET (self->more), has_plans);
  gtk_widget_set_visible (GTK_WIDGET (self->details), shown);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->lists[LIST_NEAR])),
                          rith_race_gives_advice (self->race));
  rith_short_list_set_title (self->lists[LIST_NEAR],
                             rith_session_get_rules (self->session)->victories != 0
                                 ? _ ("One piece from victory")
                                 : _ ("One piece from a harmony"));
}

static gboolean
has_details (RithSideCard *self)
{
  for (List list = 0; list < N_LISTS; list++)
    if (gtk_widget_get_visible (GTK_WIDGET (self->lists[list])))
      return TRUE;
  return FALSE;
}

static void
on_changed (RithSideCard *self)
{
  gboolean has_turn = !rith_session_is_over (self->session) &&
                      rith_session_get_position (self->session)->turn == self->side;
  gboolean has_pieces = g_list_model_get_n_items (G_LIST_MODEL (tray_of (self))) > 0;

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "card", has_turn ? "has-turn" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->tray), has_pieces);
  gtk_widget_set_visible (self->nothing_captured, !has_pieces);
  gtk_widget_set_visible (self->entering_help, can_enter (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->more), has_details (self));
  update_details (self);
  update_tally (self);
}

static void
on_child_activated (RithSideCard *self, GtkFlowBoxChild *child)
{
  g_signal_emit (self, piece_chosen_signal, 0,
                 (guint) id_at (self, gtk_flow_box_child_get_index (child)));
}

static void
rith_side_card_dispose (GObject *object)
{
  RithSideCard *self = RITH_SIDE_CARD (object);

  g_clear_object (&self->session);
  g_clear_object (&self->race);

  G_OBJECT_CLASS (rith_side_card_parent_class)->dispose (object);
}

static void
rith_side_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithSideCard *self = RITH_SIDE_CARD (object);

  self->side = (RithSide) g_value_get_enum (value);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
      self->side == RITH_WHITE ? _ ("White’s plans") : _ ("Black’s plans"), -1);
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

  gtk_widget_class_set_css_name (widget_class, "sidecard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-side-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, name);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, player);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, tally);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, tray);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, entering_help);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, nothing_captured);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, plans);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, more);
  gtk_widget_class_bind_template_child (widget_class, RithSideCard, details);
  gtk_widget_class_bind_template_callback (widget_class, update_details);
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
on_row_pointed (RithSideCard *self)
{
  /* Rows still change state while the card is taken apart. */
  if (self->race != NULL)
    rith_race_point_at_pieces (self->race, self->side,
                               rith_short_lists_get_marked (self->lists, N_LISTS));
}

/* A list hides itself while it is empty, so the card hides it by its frame. */
static void
add_list (RithSideCard *self, List list, GListModel *items, guint few)
{
  self->lists[list] = rith_short_list_new (items, few);
  gtk_box_append (self->details, g_object_new (ADW_TYPE_BIN, "child", self->lists[list], NULL));
}

static void
add_rows (RithSideCard *self)
{
  RithProgressions *progressions = rith_race_get_progressions (self->race, self->side);

  for (guint i = 0; i < RITH_N_PLANS; i++)
    gtk_box_append (self->plans, rith_plan_row_new (self->race, self->side, i, FALSE));

  add_list (self, LIST_HELD, rith_progressions_get_held (progressions), RITH_FEW_HELD);
  add_list (self, LIST_NEAR, rith_progressions_get_near (progressions), RITH_FEW_NEAR);
  add_list (self, LIST_GOALS, rith_progressions_get_goals (progressions), RITH_ALL_GOALS);
  rith_short_list_set_title (self->lists[LIST_HELD], _ ("Held"));
  rith_short_list_set_title (self->lists[LIST_GOALS], _ ("Minor victories"));
  for (List list = 0; list < N_LISTS; list++)
    g_signal_connect_swapped (self->lists[list], "pointed-changed", G_CALLBACK (on_row_pointed),
                              self);
}

static void
on_game_opened (RithSideCard *self)
{
  gtk_flow_box_bind_model (self->tray, G_LIST_MODEL (tray_of (self)), new_tray_child, self, NULL);
  update_player (self);
}

void
rith_side_card_bind (RithSideCard *self, RithRace *race)
{
  RithSession *session = rith_race_get_session (race);

  self->race = g_object_ref (race);
  self->session = g_object_ref (session);
  add_rows (self);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (update_player), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (race, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (race, "marks-changed", G_CALLBACK (update_highlights), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_race_get_input (race), "notify::selected", G_CALLBACK (on_selected),
                           self, G_CONNECT_SWAPPED);
  on_game_opened (self);
}
