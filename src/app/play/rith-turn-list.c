#include "app/play/rith-turn-list.h"

#include "app/play/rith-turn-row.h"
#include "model/session/rith-move-rows.h"

struct _RithTurnList
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkListView *list;
  GtkNoSelection *turns;
  GtkPopover *line_menu;

  RithSession *session;
  RithMoveRows *rows;
  GPtrArray *bound; /* the GtkListItems that show a move now */
};

G_DEFINE_FINAL_TYPE (RithTurnList, rith_turn_list, ADW_TYPE_BIN)

static void
show_item (RithTurnList *self, GtkListItem *item)
{
  rith_turn_row_show (RITH_TURN_ROW (gtk_list_item_get_child (item)), self->session,
                      gtk_list_item_get_item (item),
                      rith_move_rows_get_nesting (self->rows, gtk_list_item_get_position (item)));
}

/* A right click or a long press on a side line's move offers what can be done with the line. */
static void
on_menu_asked (RithTurnList *self, RithNode *node, RithTurnRow *row)
{
  graphene_rect_t bounds;

  rith_session_show (self->session, node);
  if (!rith_session_is_in_side_line (self->session) ||
      !gtk_widget_compute_bounds (GTK_WIDGET (row),
                                  gtk_widget_get_parent (GTK_WIDGET (self->line_menu)), &bounds))
    return;
  gtk_popover_set_pointing_to (
      self->line_menu, &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                        (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (self->line_menu);
}

static void
on_setup (RithTurnList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (RITH_TYPE_TURN_ROW, NULL);

  g_signal_connect_swapped (row, "menu-asked", G_CALLBACK (on_menu_asked), self);
  gtk_list_item_set_child (item, row);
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
  g_autoptr (RithNode) node = g_list_model_get_item (G_LIST_MODEL (self->rows), index);

  rith_session_show (self->session, node);
}

static void
scroll_to_current (RithTurnList *self)
{
  guint index;

  if (self->session == NULL || g_list_model_get_n_items (G_LIST_MODEL (self->rows)) == 0)
    return;
  if (!rith_move_rows_find (self->rows, rith_session_get_node (self->session), &index))
    index = 0;
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", index);
}

static void
on_laid_out (RithTurnList *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_laid_out, self);
  scroll_to_current (self);
}

/* A list does not know where its rows are until it is laid out, if it has been out of sight or
 * its rows or its height have changed. */
static void
scroll_after_layout (RithTurnList *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->list)))
    return;
  g_signal_handlers_disconnect_by_func (clock, on_laid_out, self);
  g_signal_connect_object (clock, "layout", G_CALLBACK (on_laid_out), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
show_items (RithTurnList *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    show_item (self, self->bound->pdata[i]);
}

static void
on_changed (RithTurnList *self)
{
  show_items (self);
  scroll_to_current (self);
  scroll_after_layout (self);
}

static void
on_edited (RithTurnList *self)
{
  rith_move_rows_update (self->rows, rith_session_get_game (self->session));
  gtk_stack_set_visible_child_name (
      self->pages, g_list_model_get_n_items (G_LIST_MODEL (self->rows)) > 0 ? "moves" : "empty");
  show_items (self);
}

static void
rith_turn_list_dispose (GObject *object)
{
  RithTurnList *self = RITH_TURN_LIST (object);

  g_clear_object (&self->session);
  g_clear_object (&self->rows);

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
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-turn-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, pages);
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, list);
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, turns);
  gtk_widget_class_bind_template_child (widget_class, RithTurnList, line_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, scroll_after_layout);
}

static void
rith_turn_list_init (RithTurnList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  self->rows = rith_move_rows_new ();
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                           "notify::page-size", G_CALLBACK (scroll_after_layout), self,
                           G_CONNECT_SWAPPED);
  gtk_no_selection_set_model (self->turns, G_LIST_MODEL (self->rows));
}

void
rith_turn_list_bind (RithTurnList *self, RithSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (show_items), self,
                           G_CONNECT_SWAPPED);
}
