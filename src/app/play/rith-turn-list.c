#include "app/play/rith-turn-list.h"

#include "app/play/rith-turn-row.h"

struct _RithTurnList
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkListView *list;
  GtkNoSelection *turns;

  GSignalGroup *game_signals;
  RithGame *game;
  RithReview *review;
  GPtrArray *bound; /* the GtkListItems that show a move now */
};

static guint move_chosen_signal;

G_DEFINE_FINAL_TYPE (RithTurnList, rith_turn_list, ADW_TYPE_BIN)

static void
show_item (RithTurnList *self, GtkListItem *item)
{
  RithTurn *turn = gtk_list_item_get_item (item);
  RithMoveVerdict *verdict =
      self->review != NULL ? rith_review_get_verdict (self->review, rith_turn_get_number (turn))
                           : NULL;
  gboolean is_mistake =
      verdict != NULL && rith_move_verdict_get_kind (verdict) != RITH_VERDICT_SOUND;

  rith_turn_row_show (
      RITH_TURN_ROW (gtk_list_item_get_child (item)), turn, rith_game_get_current (self->game),
      is_mistake ? rith_verdict_kind_title (rith_move_verdict_get_kind (verdict)) : NULL);
}

static void
on_setup (RithTurnList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RITH_TYPE_TURN_ROW, NULL));
}

static void
on_bind (RithTurnList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_item (self, item);
}

static void
on_unbind (RithTurnList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_activate (RithTurnList *self, guint index)
{
  g_signal_emit (self, move_chosen_signal, 0, index + 1);
}

static void
scroll_to_current (RithTurnList *self)
{
  if (self->game != NULL && rith_game_get_n_turns (self->game) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                MAX (rith_game_get_current (self->game), 1U) - 1);
}

static void
on_laid_out (RithTurnList *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_laid_out, self);
  scroll_to_current (self);
}

/* A list that has been out of sight does not know where its rows are until it is laid out. */
static void
on_list_mapped (RithTurnList *self)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "layout",
                           G_CALLBACK (on_laid_out), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_game_changed (RithTurnList *self)
{
  gtk_stack_set_visible_child_name (self->pages,
                                    rith_game_get_n_turns (self->game) > 0 ? "moves" : "empty");
  for (guint i = 0; i < self->bound->len; i++)
    show_item (self, self->bound->pdata[i]);
  scroll_to_current (self);
}

static void
rith_turn_list_dispose (GObject *object)
{
  RithTurnList *self = RITH_TURN_LIST (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (rith_turn_list_parent_class)->dispose (object);
}

static void
rith_turn_list_finalize (GObject *object)
{
  g_ptr_array_unref (RITH_TURN_LIST (object)->bound);

  G_OBJECT_CLASS (rith_turn_list_parent_class)->finalize (object);
}

static void
rith_turn_list_class_init (RithTurnListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_turn_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = rith_turn_list_finalize;
  move_chosen_signal = g_signal_new ("move-chosen", RITH_TYPE_TURN_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-turn-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, pages);
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, list);
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, turns);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_list_mapped);
}

static void
rith_turn_list_init (RithTurnList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (RITH_TYPE_GAME);
  g_signal_group_connect_object (self->game_signals, "changed", G_CALLBACK (on_game_changed), self,
                                 G_CONNECT_SWAPPED);
}

void
rith_turn_list_set_game (RithTurnList *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_TURN_LIST (self));

  g_set_object (&self->game, game);
  g_clear_object (&self->review);
  g_signal_group_set_target (self->game_signals, game);
  gtk_no_selection_set_model (self->turns, rith_game_get_turns (game));
  on_game_changed (self);
}

void
rith_turn_list_set_review (RithTurnList *self, RithReview *review)
{
  g_return_if_fail (RITH_IS_TURN_LIST (self));

  if (g_set_object (&self->review, review))
    on_game_changed (self);
}
