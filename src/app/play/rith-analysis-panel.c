#include "app/play/rith-analysis-panel.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-rows.h"
#include "model/computer/rith-analyser.h"
#include "model/computer/rith-forecast.h"

/* A row stays while it has no line, so that nothing shifts and the focus is kept. */
typedef struct
{
  GtkWidget *button;
  GtkLabel *score;
  GtkLabel *summary;
  GtkLabel *moves;
} Row;

struct _RithAnalysisPanel
{
  GtkBox parent_instance;

  GtkLabel *state;
  Row rows[RITH_N_BEST_LINES];

  RithSession *session;
  RithAnalyser *analyser;
  RithBoardView *board;
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (RithAnalysisPanel, rith_analysis_panel, GTK_TYPE_BOX)

static void
mark_first_moves (RithAnalysisPanel *self)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  for (guint i = 0; i < RITH_N_BEST_LINES && gtk_widget_get_visible (GTK_WIDGET (self)); i++)
    {
      const RithBestLine *line = rith_analyser_get_line (self->analyser, i);
      const RithMove *move = line != NULL ? &line->choice.line[0] : NULL;

      if (move != NULL && i == 0)
        rith_marks_add_arrow (marks, move);
      else if (move != NULL)
        rith_marks_add_drawn (marks, &(RithNodeMark){ RITH_MARK_COLOR_BLUE, move->from, move->to },
                              1);
    }
  rith_board_view_set_marks (self->board, "analysis", marks);
}

static void
show_line (const Row *row, const RithBestLine *line)
{
  g_autofree char *moves = line != NULL ? rith_forecast_write_moves (&line->choice, 0) : NULL;
  g_autofree char *all =
      line != NULL ? g_strjoin (". ", line->score, line->summary, moves, NULL) : NULL;

  gtk_label_set_text (row->score, line != NULL ? line->score : "");
  gtk_label_set_text (row->summary, line != NULL ? line->summary : "");
  gtk_label_set_text (row->moves, line != NULL ? moves : "");
  gtk_widget_set_opacity (GTK_WIDGET (row->score), line != NULL ? 1 : 0);
  gtk_widget_set_tooltip_text (row->button, all);
  rith_widget_set_accessible_label (row->button, line != NULL ? all : _ ("No line"));
}

static char *
describe_state (RithAnalysisPanel *self)
{
  const RithBestLine *best = rith_analyser_get_line (self->analyser, 0);
  gboolean is_working = rith_analyser_is_working (self->analyser);

  if (best != NULL)
    /* Translators: how many moves ahead the computer has looked. */
    return g_strdup_printf (is_working ? _ ("Depth %u…") : _ ("Depth %u"), best->choice.depth);
  if (is_working)
    return g_strdup ("…");
  return g_strdup (rith_session_is_over (self->session) ? _ ("The game is over") : _ ("Paused"));
}

static void
update (RithAnalysisPanel *self)
{
  g_autofree char *state = describe_state (self);

  gtk_label_set_text (self->state, state);
  for (guint i = 0; i < RITH_N_BEST_LINES; i++)
    show_line (&self->rows[i], rith_analyser_get_line (self->analyser, i));
  mark_first_moves (self);
}

static void
on_mapped_changed (RithAnalysisPanel *self)
{
  rith_analyser_set_wanted (self->analyser, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
on_row_clicked (RithAnalysisPanel *self, GtkWidget *button)
{
  const RithBestLine *line = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < RITH_N_BEST_LINES; i++)
    if (self->rows[i].button == button)
      line = rith_analyser_get_line (self->analyser, i);
  if (line != NULL &&
      !rith_session_show_line (self->session, line->choice.line, line->choice.length, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

void
rith_analysis_panel_bind (RithAnalysisPanel *self, RithSession *session, RithBoardView *board)
{
  self->session = g_object_ref (session);
  self->analyser = rith_session_get_analyser (session);
  self->board = g_object_ref (board);
  g_signal_connect_object (self->analyser, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (mark_first_moves), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapped_changed), NULL);
}

static void
rith_analysis_panel_finalize (GObject *object)
{
  g_clear_object (&RITH_ANALYSIS_PANEL (object)->session);
  g_clear_object (&RITH_ANALYSIS_PANEL (object)->board);

  G_OBJECT_CLASS (rith_analysis_panel_parent_class)->finalize (object);
}

static void
rith_analysis_panel_class_init (RithAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_analysis_panel_finalize;

  refused_signal = g_signal_new ("refused", RITH_TYPE_ANALYSIS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "analysispanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/play/rith-analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RithAnalysisPanel, state);
}

static void
rith_analysis_panel_init (RithAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (Row *row = self->rows; row < self->rows + RITH_N_BEST_LINES; row++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (APP_PATH "/play/rith-analysis-row.ui");

      row->button = GTK_WIDGET (gtk_builder_get_object (builder, "button"));
      row->score = GTK_LABEL (gtk_builder_get_object (builder, "score"));
      row->summary = GTK_LABEL (gtk_builder_get_object (builder, "summary"));
      row->moves = GTK_LABEL (gtk_builder_get_object (builder, "moves"));
      g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_row_clicked), self);
      gtk_box_append (GTK_BOX (self), row->button);
    }
}
