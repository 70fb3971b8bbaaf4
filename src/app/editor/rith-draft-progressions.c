#include "app/editor/rith-draft-progressions.h"

#include "app/study/rith-progressions-panel.h"
#include "text/rith-words.h"

#define LAYER "editor-progression"

struct _RithDraftProgressions
{
  GtkBox parent_instance;
  RithDraft *draft;
  RithBoardView *board;
  RithProgressionsPanel *panels[RITH_N_SIDES];
};

G_DEFINE_FINAL_TYPE (RithDraftProgressions, rith_draft_progressions, GTK_TYPE_BOX)

static void
on_marked_changed (RithDraftProgressions *self, RithProgressionsPanel *panel)
{
  if (self->draft != NULL)
    rith_board_view_mark_squares (
        self->board, LAYER, RITH_MARK_HIGHLIGHT,
        rith_position_squares_of (rith_draft_get_position (self->draft),
                                  rith_progressions_panel_get_marked (panel)));
}

static void
on_pointed (RithDraftProgressions *self, guint square)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    rith_progressions_panel_point_at_square (self->panels[side], (RithSquare) square);
}

/* Out of sight, the search for progressions waits until the page is shown. */
static void
update (RithDraftProgressions *self)
{
  const RithRules *rules = rith_draft_get_rules (self->draft);
  RithPosition start = *rith_draft_get_position (self->draft);

  rith_board_view_set_marks (self->board, LAYER, NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  rith_rules_prepare (rules, &start);
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    rith_progressions_panel_set_position (self->panels[side], rules, &start);
}

static void
rith_draft_progressions_dispose (GObject *object)
{
  g_clear_object (&RITH_DRAFT_PROGRESSIONS (object)->draft);
  g_clear_object (&RITH_DRAFT_PROGRESSIONS (object)->board);

  G_OBJECT_CLASS (rith_draft_progressions_parent_class)->dispose (object);
}

static void
rith_draft_progressions_class_init (RithDraftProgressionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_draft_progressions_dispose;
}

static void
rith_draft_progressions_init (RithDraftProgressions *self)
{
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkWidget *title =
          g_object_new (GTK_TYPE_LABEL, "label", rith_side_title (side), "xalign", 0.0, NULL);

      self->panels[side] = RITH_PROGRESSIONS_PANEL (rith_progressions_panel_new (side));
      g_signal_connect_object (self->panels[side], "marked-changed", G_CALLBACK (on_marked_changed),
                               self, G_CONNECT_SWAPPED);
      gtk_widget_add_css_class (card, "card");
      gtk_widget_add_css_class (title, "heading");
      gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
      gtk_box_append (GTK_BOX (card), title);
      gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->panels[side]));
      gtk_box_append (GTK_BOX (self), card);
    }
}

void
rith_draft_progressions_bind (RithDraftProgressions *self, RithDraft *draft, RithBoardView *board)
{
  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  g_signal_connect_object (draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}
