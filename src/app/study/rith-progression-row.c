#include "app/study/rith-progression-row.h"

#include "app/study/rith-terms-view.h"
#include "model/study/rith-progression-private.h"

#define MAX_TERMS_SHOWN 15

struct _RithProgressionRow
{
  GtkBox parent_instance;

  GtkOrientable *head;
  RithTermsView *terms;
  GtkBox *words;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *ratio;
  GtkLabel *detail;
  GtkLabel *proof;
};

G_DEFINE_FINAL_TYPE (RithProgressionRow, rith_progression_row, GTK_TYPE_BOX)

static void
rith_progression_row_class_init (RithProgressionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_css_name (widget_class, "progression");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-progression-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, head);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, terms);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, words);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, heading);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, title);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, detail);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, proof);
  gtk_widget_class_bind_template_child (widget_class, RithProgressionRow, ratio);
}

static void
rith_progression_row_init (RithProgressionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_label_color_kinds (GtkLabel *label, RithKinds kinds)
{
  static const char *const classes[] = {
    [RITH_KIND_ARITHMETIC] = "arithmetic",
    [RITH_KIND_GEOMETRIC] = "geometric",
    [RITH_KIND_HARMONIC] = "harmonic",
  };

  gtk_widget_set_css_classes (
      GTK_WIDGET (label),
      (const char *[]){ "kinds", (kinds & (kinds - 1)) == 0 ? classes[kinds] : "mixed", NULL });
}

void
rith_label_show_kinds (GtkLabel *label, RithProgression *progression)
{
  gtk_label_set_text (label, rith_progression_get_title (progression));
  rith_label_color_kinds (label, rith_progression_get_kinds (progression));
}

/* Four terms push the heading up to a line of its own, and more push the detail down as well. */
static void
make_room (RithProgressionRow *self, guint length)
{
  g_autoptr (GtkWidget) heading = g_object_ref (self->heading);
  GtkBox *parent = GTK_BOX (gtk_widget_get_parent (heading));
  GtkBox *wanted = length > 3 ? GTK_BOX (self) : self->words;

  if (parent != wanted)
    {
      gtk_box_remove (parent, heading);
      gtk_box_prepend (wanted, heading);
    }
  gtk_orientable_set_orientation (self->head, length > 4 ? GTK_ORIENTATION_VERTICAL
                                                         : GTK_ORIENTATION_HORIZONTAL);
}

void
rith_progression_row_show (RithProgressionRow *self,
                           RithProgression *progression,
                           gboolean with_proof)
{
  const char *note = rith_progression_get_note (progression);
  guint length = rith_progression_get_length (progression);
  g_autofree char *ratio = rith_progression_dup_ratio (progression);
  g_autofree char *proof = rith_progression_dup_proof (progression);

  /* Several kinds leave no room for their ratios on the title's line. */
  gboolean is_mixed = rith_progression_get_series (progression)->harmony.size == 4;
  g_autofree char *detail = g_strjoin ("\n", note, is_mixed ? ratio : NULL, NULL);

  rith_terms_view_set_terms (self->terms, rith_progression_get_terms (progression), length,
                             MAX_TERMS_SHOWN);
  make_room (self, length);
  rith_label_show_kinds (self->title, progression);
  gtk_label_set_text (self->ratio, ratio);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->proof, proof);

  gtk_widget_set_visible (GTK_WIDGET (self->proof), with_proof);
  gtk_widget_set_visible (GTK_WIDGET (self->ratio), !is_mixed);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ rith_progression_is_decisive (progression) ? "decisive" : NULL, NULL });
}
