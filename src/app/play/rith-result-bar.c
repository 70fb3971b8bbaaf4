#include "app/play/rith-result-bar.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "model/rith-narration.h"
#include "text/rith-words.h"

#define PIECE_SIZE 44

/* A greater set, or any in a narrow window, is marked on the board or in the tray alone. */
#define MOST_PIECES 6

struct _RithResultBar
{
  GtkBox parent_instance;
  GtkBox *pieces;
  GtkLabel *heading;
  GtkLabel *explanation;
};

G_DEFINE_FINAL_TYPE (RithResultBar, rith_result_bar, GTK_TYPE_BOX)

static void
rith_result_bar_class_init (RithResultBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-result-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RithResultBar, pieces);
  gtk_widget_class_bind_template_child (widget_class, RithResultBar, heading);
  gtk_widget_class_bind_template_child (widget_class, RithResultBar, explanation);
}

static void
rith_result_bar_init (RithResultBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_pieces (RithResultBar *self, RithSession *session)
{
  const RithPosition *position = rith_session_get_position (session);
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count =
      rith_position_sort_ids (position, rith_session_get_outcome (session)->tally.pieces, ids);
  gboolean shown =
      count > 0 && count <= MOST_PIECES &&
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_HORIZONTAL;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->pieces))) != NULL)
    gtk_box_remove (self->pieces, child);

  gtk_widget_set_visible (GTK_WIDGET (self->pieces), shown);
  for (guint i = 0; shown && i < count; i++)
    {
      RithPiece piece =
          rith_rules_piece_as_shown (rith_session_get_rules (session), &position->pieces[ids[i]]);

      gtk_box_append (self->pieces, rith_piece_view_new (&piece, PIECE_SIZE));
    }
}

static void
show_result (RithResultBar *self, RithSession *session)
{
  const RithOutcome *outcome = rith_session_get_outcome (session);
  RithGame *game = rith_session_get_game (session);
  g_autofree char *result =
      rith_narrate_standing (game, outcome, rith_session_get_position (session)->turn);
  g_autofree char *heading = g_strjoin (" · ", result, rith_reason_title (outcome->reason), NULL);
  g_autofree char *explanation = rith_narrate_outcome (game, outcome);
  g_autofree char *spoken = g_strjoin (". ", heading, explanation, NULL);

  show_pieces (self, session);
  gtk_label_set_text (self->heading, heading);
  rith_label_set_sentence (self->explanation, explanation);
  rith_announce (GTK_WIDGET (self), spoken);
}

static void
on_changed (RithResultBar *self, RithSession *session)
{
  if (rith_session_is_over (session))
    show_result (self, session);
}

static void
on_turned (RithResultBar *self, GParamSpec *pspec, RithSession *session)
{
  show_pieces (self, session);
}

void
rith_result_bar_bind (RithResultBar *self, RithSession *session)
{
  g_signal_connect_object (self, "notify::orientation", G_CALLBACK (on_turned), session, 0);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}
