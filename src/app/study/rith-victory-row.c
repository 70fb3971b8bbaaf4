#include "app/study/rith-victory-row.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-terms-view.h"
#include "text/rith-words.h"

struct _RithVictoryRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *figures;
  GtkProgressBar *bar;
  RithTermsView *best;
};

G_DEFINE_FINAL_TYPE (RithVictoryRow, rith_victory_row, GTK_TYPE_BOX)

static void
rith_victory_row_class_init (RithVictoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_css_name (widget_class, "goal");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/rith-victory-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithVictoryRow, title);
  gtk_widget_class_bind_template_child (widget_class, RithVictoryRow, figures);
  gtk_widget_class_bind_template_child (widget_class, RithVictoryRow, bar);
  gtk_widget_class_bind_template_child (widget_class, RithVictoryRow, best);
}

static void
rith_victory_row_init (RithVictoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_victory_row_new (RithVictoryProgress *progress)
{
  RithVictoryRow *self = g_object_new (RITH_TYPE_VICTORY_ROW, NULL);
  const char *title = rith_reason_title (rith_victory_progress_get_victory (progress));
  guint count = rith_victory_progress_get_tally (progress)->count;
  RithTerm terms[RITH_MAX_NUMBERS];

  for (guint i = 0; i < count; i++)
    terms[i] = (RithTerm){ rith_victory_progress_get_piece (progress, i)->value,
                           *rith_victory_progress_get_piece (progress, i) };
  rith_terms_view_set_terms (self->best, terms, count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->best), count > 0);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->figures, rith_victory_progress_get_figures (progress));
  gtk_progress_bar_set_fraction (self->bar, rith_victory_progress_get_fraction (progress));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  return GTK_WIDGET (self);
}

char *
rith_victory_row_describe (RithVictoryProgress *progress)
{
  /* Translators: a minor victory, and how far a side has come: "De bonis: sum 120 of 400". */
  return g_strdup_printf (C_ ("minor victory", "%s: %s"),
                          rith_reason_title (rith_victory_progress_get_victory (progress)),
                          rith_victory_progress_get_figures (progress));
}
