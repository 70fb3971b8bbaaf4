#include "app/play/rith-scoreboard.h"

#include <glib/gi18n-lib.h>

#include "model/rith-narration.h"
#include "model/session/rith-rematch.h"

/* In milliseconds. */
#define LITTLE_TIME 20000

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *points;
  GtkLabel *time;
} Seat;

struct _RithScoreboard
{
  GtkBox parent_instance;

  Seat seats[RITH_N_SIDES];
  RithSession *session;
};

G_DEFINE_FINAL_TYPE (RithScoreboard, rith_scoreboard, GTK_TYPE_BOX)

/* @spoken stands in for the bare figure in a screen reader. */
static void
show_figure (GtkLabel *label, const char *text, const char *spoken)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text == NULL)
    return;
  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
}

/* Returns whether there is anything to show. */
static gboolean
show_seat (const Seat *seat, RithSession *session, RithSide side)
{
  RithGame *game = rith_session_get_game (session);
  RithClock *clock = rith_session_get_clock (session);
  const char *player = rith_narrate_player (game, side);
  gint64 left = rith_clock_get_left (clock, side);
  g_autofree char *time = left != RITH_NO_CLOCK ? rith_time_describe (left) : NULL;
  g_autofree char *points = rith_rematch_describe_points (game, side);
  /* Translators: a player's points in a run of games, such as "1½". */
  g_autofree char *score = points != NULL ? g_strdup_printf (_ ("Score %s"), points) : NULL;
  g_autofree char *spoken_score = g_strjoin (": ", player, score, NULL);
  g_autofree char *spoken_time = g_strjoin (": ", player, time, NULL);
  const char *styles[] = { "clock", "numeric",
                           rith_clock_is_ticking (clock, side) ? "ticking" : "still",
                           left < LITTLE_TIME ? "low" : NULL, NULL };

  gtk_label_set_text (seat->name, player);
  show_figure (seat->points, points, spoken_score);
  show_figure (seat->time, time, spoken_time);
  gtk_widget_set_tooltip_text (GTK_WIDGET (seat->points), score);
  gtk_widget_set_css_classes (GTK_WIDGET (seat->time), styles);
  return time != NULL || points != NULL;
}

static void
update (RithScoreboard *self)
{
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    gtk_widget_set_visible (GTK_WIDGET (self), show_seat (&self->seats[side], self->session, side));
}

static void
on_flipped (RithScoreboard *self, GParamSpec *pspec, RithBoardView *board)
{
  RithSide first = rith_board_view_get_flipped (board) ? RITH_BLACK : RITH_WHITE;

  gtk_box_reorder_child_after (GTK_BOX (self), self->seats[first].box, NULL);
  gtk_widget_set_halign (self->seats[first].box, GTK_ALIGN_START);
  gtk_widget_set_halign (self->seats[rith_side_other (first)].box, GTK_ALIGN_END);
}

void
rith_scoreboard_bind (RithScoreboard *self, RithSession *session, RithBoardView *board)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_session_get_clock (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::flipped", G_CALLBACK (on_flipped), self,
                           G_CONNECT_SWAPPED);
  on_flipped (self, NULL, board);
}

static void
rith_scoreboard_dispose (GObject *object)
{
  g_clear_object (&RITH_SCOREBOARD (object)->session);

  G_OBJECT_CLASS (rith_scoreboard_parent_class)->dispose (object);
}

static void
rith_scoreboard_class_init (RithScoreboardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_scoreboard_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scoreboard");
}

static void
rith_scoreboard_init (RithScoreboard *self)
{
  g_object_set (self, "homogeneous", TRUE, "visible", FALSE, NULL);
  for (Seat *seat = self->seats; seat < self->seats + RITH_N_SIDES; seat++)
    {
      seat->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      seat->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "single-line-mode", TRUE, NULL);
      seat->points = g_object_new (GTK_TYPE_LABEL, "css-name", "points", NULL);
      seat->time = g_object_new (GTK_TYPE_LABEL, "width-chars", 5, NULL);
      gtk_box_append (GTK_BOX (seat->box), GTK_WIDGET (seat->name));
      gtk_box_append (GTK_BOX (seat->box), GTK_WIDGET (seat->points));
      gtk_box_append (GTK_BOX (seat->box), GTK_WIDGET (seat->time));
      gtk_box_append (GTK_BOX (self), seat->box);
    }
}
