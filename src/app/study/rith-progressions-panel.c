#include "app/study/rith-progressions-panel.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-move-preview.h"
#include "app/study/rith-short-list.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "model/rith-enums.h"
#include "model/rith-property.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

typedef enum
{
  SECTION_NEAR,
  SECTION_HELD,
  SECTION_GOALS,
  N_SECTIONS
} Section;

struct _RithProgressionsPanel
{
  GtkBox parent_instance;

  GtkWidget *flag;
  GtkLabel *flag_label;
  RithMovePreview *preview;
  GtkWidget *pyramid_note;
  RithShortList *lists[N_SECTIONS];

  RithSide side;
  RithProgressions *model;
  guint16 values[RITH_N_SQUARES]; /* of the pieces on the board */

  RithSquare square;
  RithSet marked;
};

enum
{
  PROP_SIDE = 1
};

static guint marked_changed_signal;

G_DEFINE_FINAL_TYPE (RithProgressionsPanel, rith_progressions_panel, GTK_TYPE_BOX)

static void
update_marked (RithProgressionsPanel *self)
{
  RithSet marked;

  /* Rows still change state while the panel is taken apart. */
  if (self->model == NULL)
    return;

  marked = rith_short_lists_get_marked (self->lists, N_SECTIONS);
  if (marked.low == self->marked.low && marked.high == self->marked.high)
    return;

  self->marked = marked;
  g_signal_emit (self, marked_changed_signal, 0);
}

static void
update_preview (RithProgressionsPanel *self)
{
  g_autoptr (RithProgressions) gains =
      rith_progressions_suppose_capture (self->model, self->square);

  rith_move_preview_show (self->preview, gains, gains != NULL ? self->values[self->square] : 0);
}

static void
update_flag (RithProgressionsPanel *self, gboolean has_turn)
{
  const RithMove *move = rith_progressions_get_winning_move (self->model);
  g_autofree char *notation = NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->flag, move != NULL);
  if (move == NULL)
    return;

  notation = rith_move_to_string (move);
  if (self->side == RITH_WHITE)
    /* Translators: here and below, %s is a move, such as e7-f7. */
    text = g_strdup_printf (has_turn ? _ ("White can win now, with %s")
                                     : _ ("White threatens to win with %s"),
                            notation);
  else
    text = g_strdup_printf (has_turn ? _ ("Black can win now, with %s")
                                     : _ ("Black threatens to win with %s"),
                            notation);
  rith_label_set_sentence (self->flag_label, text);
  if (gtk_widget_get_mapped (self->flag))
    rith_announce (self->flag, text);
}

static void
update_lists (RithProgressionsPanel *self, const RithRules *rules)
{
  g_autoptr (RithProgression) best =
      g_list_model_get_item (rith_progressions_get_held (self->model), 0);
  gboolean wins = best != NULL && rith_progression_is_decisive (best);

  rith_short_list_set_title (self->lists[SECTION_NEAR], rules->victories != 0
                                                            ? _ ("One piece from victory")
                                                            : _ ("One piece from a harmony"));

  /* What can still be done matters more than what is held in vain, but less than what wins. */
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->lists[SECTION_HELD]),
                               wins ? self->pyramid_note : GTK_WIDGET (self->lists[SECTION_NEAR]));
}

static void
add_list (RithProgressionsPanel *self, Section section, GListModel *items, guint few)
{
  self->lists[section] = rith_short_list_new (items, few);
  g_signal_connect_swapped (self->lists[section], "pointed-changed", G_CALLBACK (update_marked),
                            self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->lists[section]));
}

static void
rith_progressions_panel_constructed (GObject *object)
{
  RithProgressionsPanel *self = RITH_PROGRESSIONS_PANEL (object);

  G_OBJECT_CLASS (rith_progressions_panel_parent_class)->constructed (object);

  self->model = rith_progressions_new (self->side);
  add_list (self, SECTION_NEAR, rith_progressions_get_near (self->model), RITH_FEW_NEAR);
  add_list (self, SECTION_HELD, rith_progressions_get_held (self->model), RITH_FEW_HELD);
  add_list (self, SECTION_GOALS, rith_progressions_get_goals (self->model), RITH_ALL_GOALS);
  /* Translators: a heading over the harmonies that a side has. */
  rith_short_list_set_title (self->lists[SECTION_HELD], _ ("Held"));
  rith_short_list_set_title (self->lists[SECTION_GOALS], _ ("Minor victories"));
  rith_move_preview_set_hint (
      self->preview, self->side == RITH_WHITE
                         ? _ ("Point at a black piece to see what capturing it would give.")
                         : _ ("Point at a white piece to see what capturing it would give."));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
      self->side == RITH_WHITE ? _ ("White’s progressions") : _ ("Black’s progressions"), -1);
}

static void
rith_progressions_panel_dispose (GObject *object)
{
  RithProgressionsPanel *self = RITH_PROGRESSIONS_PANEL (object);

  g_clear_object (&self->model);

  G_OBJECT_CLASS (rith_progressions_panel_parent_class)->dispose (object);
}

static void
rith_progressions_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, RITH_PROGRESSIONS_PANEL (object)->side);
}

static void
rith_progressions_panel_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  RITH_PROGRESSIONS_PANEL (object)->side = (RithSide) g_value_get_enum (value);
}

static void
rith_progressions_panel_class_init (RithProgressionsPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rith_progressions_panel_constructed;
  object_class->dispose = rith_progressions_panel_dispose;
  object_class->get_property = rith_progressions_panel_get_property;
  object_class->set_property = rith_progressions_panel_set_property;
  g_object_class_install_property (
      object_class, PROP_SIDE,
      g_param_spec_enum ("side", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE, RITH_CONSTRUCT_ONLY));
  marked_changed_signal = g_signal_new ("marked-changed", RITH_TYPE_PROGRESSIONS_PANEL,
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RITH_TYPE_MOVE_PREVIEW);
  gtk_widget_class_set_css_name (widget_class, "progressions");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-progressions-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RithProgressionsPanel, flag);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionsPanel, flag_label);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionsPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionsPanel, pyramid_note);
}

static void
rith_progressions_panel_init (RithProgressionsPanel *self)
{
  self->square = RITH_NO_SQUARE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_progressions_panel_new (RithSide side)
{
  return g_object_new (RITH_TYPE_PROGRESSIONS_PANEL, "side", side, NULL);
}

void
rith_progressions_panel_set_position (RithProgressionsPanel *self,
                                      const RithRules *rules,
                                      const RithPosition *position)
{
  g_return_if_fail (RITH_IS_PROGRESSIONS_PANEL (self));

  rith_progressions_update (self->model, rules, position, TRUE);
  RITH_SET_FOREACH (square, position->occupied[rith_side_other (self->side)])
    self->values[square] = rith_position_piece_at (position, square)->value;
  self->square = RITH_NO_SQUARE;

  gtk_widget_set_visible (self->pyramid_note,
                          rith_rules_lists_harmony (rules) &&
                              rith_victory_awaits_pyramid (rules, position, self->side));
  update_lists (self, rules);
  update_flag (self, position->turn == self->side);
  update_preview (self);
  update_marked (self);
}

void
rith_progressions_panel_point_at_square (RithProgressionsPanel *self, RithSquare square)
{
  g_return_if_fail (RITH_IS_PROGRESSIONS_PANEL (self));

  if (square == self->square)
    return;

  self->square = square;
  update_preview (self);
}

RithSet
rith_progressions_panel_get_marked (RithProgressionsPanel *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS_PANEL (self), RITH_SET_EMPTY);

  return self->marked;
}
