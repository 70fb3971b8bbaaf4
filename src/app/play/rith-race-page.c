#include "app/play/rith-race-page.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-side-card.h"
#include "app/study/rith-move-preview.h"

struct _RithRacePage
{
  GtkBox parent_instance;

  RithSideCard *white_card;
  RithSideCard *black_card;
  RithMovePreview *preview;

  RithRace *race;
};

static guint piece_chosen_signal;

G_DEFINE_FINAL_TYPE (RithRacePage, rith_race_page, GTK_TYPE_BOX)

static void
update_preview (RithRacePage *self)
{
  const RithPosition *position = rith_session_get_position (rith_race_get_session (self->race));
  RithMoveInput *input = rith_race_get_input (self->race);
  const RithMove *move = rith_move_input_get_pointed_move (input);
  RithSquare square = rith_move_input_get_pointed_square (input);
  const RithPiece *victim = move == NULL ? rith_position_piece_at (position, square) : NULL;
  g_autoptr (RithProgressions) gains = NULL;

  if (move != NULL)
    gains = rith_progressions_suppose_move (rith_race_get_progressions (self->race, position->turn),
                                            move);
  else if (victim != NULL)
    gains = rith_progressions_suppose_capture (
        rith_race_get_progressions (self->race, rith_side_other (victim->side)), square);
  rith_move_preview_show (self->preview, gains, victim != NULL ? victim->value : 0);
}

static void
on_changed (RithRacePage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->preview), rith_race_gives_advice (self->race));
  rith_move_preview_show (self->preview, NULL, 0);
}

static void
on_piece_chosen (RithRacePage *self, guint id)
{
  g_signal_emit (self, piece_chosen_signal, 0, id);
}

static void
rith_race_page_dispose (GObject *object)
{
  g_clear_object (&RITH_RACE_PAGE (object)->race);

  G_OBJECT_CLASS (rith_race_page_parent_class)->dispose (object);
}

static void
rith_race_page_class_init (RithRacePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_race_page_dispose;
  piece_chosen_signal = g_signal_new ("piece-chosen", RITH_TYPE_RACE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (RITH_TYPE_MOVE_PREVIEW);
  g_type_ensure (RITH_TYPE_SIDE_CARD);
  gtk_widget_class_set_css_name (widget_class, "racepage");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-race-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithRacePage, white_card);
  gtk_widget_class_bind_template_child (widget_class, RithRacePage, black_card);
  gtk_widget_class_bind_template_child (widget_class, RithRacePage, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_chosen);
}

static void
rith_race_page_init (RithRacePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rith_move_preview_set_hint (self->preview,
                              _ ("Point at a plan to see its way, and click to pin it."));
}

void
rith_race_page_bind (RithRacePage *self, RithRace *race)
{
  self->race = g_object_ref (race);
  rith_side_card_bind (self->white_card, race);
  rith_side_card_bind (self->black_card, race);
  g_signal_connect_object (race, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_race_get_input (race), "pointed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
}
