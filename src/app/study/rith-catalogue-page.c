#include "app/study/rith-catalogue-page.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-harmony-browser.h"
#include "app/study/rith-terms-view.h"
#include "rules/rith-notation.h"

struct _RithCataloguePage
{
  AdwBin parent_instance;

  RithHarmonyBrowser *browser;
  GtkLabel *chart_title;
  GtkListBox *chart;
  GtkDropDown *kind;
  GtkDropDown *grade;
  GtkDropDown *maker;
  GtkEditable *field;
  GtkLabel *error;

  RithRules rules;
  RithValueIndex value_index;
  RithCatalogueFilter filter;
  gboolean is_refused; /* the typed number */
  GArray *shares;      /* one for each row of the chart */
};

G_DEFINE_FINAL_TYPE (RithCataloguePage, rith_catalogue_page, ADW_TYPE_BIN)

/* With one side as the maker, the bar stands for the enemy's piece alone. */
static GtkWidget *
new_pieces (const RithHolding *holding, guint makers)
{
  RithTermsView *view = g_object_new (RITH_TYPE_TERMS_VIEW, "halign", GTK_ALIGN_END, NULL);
  RithTerm terms[RITH_N_SIDES];
  guint count = 0;

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    if ((holding->owners & 1U << side) != 0 && makers != 1U << side)
      terms[count++] = (RithTerm){ holding->value, holding->pieces[side] };
  rith_terms_view_set_terms (view, terms, count, count);
  return g_object_new (ADW_TYPE_BIN, "child", view, NULL);
}

static GtkWidget *
new_bar (const RithShare *share, guint most, guint makers, GtkSizeGroup *pieces_width)
{
  g_autofree char *count = g_strdup_printf ("%u", share->count);
  g_autofree char *label = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u is in %u harmony", "%u is in %u harmonies", share->count),
      share->holding.value, share->count);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *pieces = new_pieces (&share->holding, makers);

  gtk_size_group_add_widget (pieces_width, pieces);
  gtk_box_append (box, pieces);
  gtk_box_append (box, g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                     (double) share->count / most, "hexpand", TRUE, "valign",
                                     GTK_ALIGN_CENTER, NULL));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", count, "width-chars", 3, "xalign", 1.0, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return row;
}

/* The chart follows every filter but the number, which a click on one of its bars sets. */
static void
draw_chart (RithCataloguePage *self)
{
  static const char *const titles[] = {
    N_ ("Pieces in the most harmonies"),
    N_ ("Worth capturing for White"),
    N_ ("Worth capturing for Black"),
    N_ ("Pieces in the most harmonies"),
  };
  RithCatalogueFilter filter = { self->filter.kinds, self->filter.grade, 0, self->filter.sides };
  g_autoptr (GArray) entries = rith_catalogue_list (&self->value_index, &self->rules, &filter);
  g_autoptr (GtkSizeGroup) pieces_width = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gboolean one_maker = filter.sides == 1U << RITH_WHITE || filter.sides == 1U << RITH_BLACK;
  const RithShare *shares;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->chart, 0)) != NULL)
    gtk_list_box_remove (self->chart, GTK_WIDGET (row));
  g_clear_pointer (&self->shares, g_array_unref);
  self->shares = rith_catalogue_rank (&self->value_index, entries, one_maker ? filter.sides : 0);
  shares = (const RithShare *) self->shares->data;

  for (guint i = 0; i < self->shares->len; i++)
    gtk_list_box_append (self->chart,
                         new_bar (&shares[i], shares[0].count, filter.sides, pieces_width));
  gtk_label_set_text (self->chart_title, _ (titles[filter.sides]));
  gtk_widget_set_visible (GTK_WIDGET (self->chart), self->shares->len > 0);
}

static guint
value_of_row (RithCataloguePage *self, GtkListBoxRow *row)
{
  return g_array_index (self->shares, RithShare, gtk_list_box_row_get_index (row)).holding.value;
}

static void
show_list (RithCataloguePage *self)
{
  g_autoptr (GArray) entries =
      self->is_refused ? g_array_new (FALSE, FALSE, sizeof (RithEntry))
                       : rith_catalogue_list (&self->value_index, &self->rules, &self->filter);
  GtkListBoxRow *row;

  rith_harmony_browser_show (self->browser, entries, &self->value_index, TRUE,
                             self->is_refused ? "" : _ ("These armies have no such harmony."));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->chart, i)) != NULL; i++)
    if (value_of_row (self, row) == self->filter.value)
      gtk_widget_add_css_class (GTK_WIDGET (row), "chosen");
    else
      gtk_widget_remove_css_class (GTK_WIDGET (row), "chosen");
}

static void
on_filter_changed (RithCataloguePage *self)
{
  /* These follow the order of the choices in the template. */
  static const RithKinds kinds[] = { 0, RITH_KIND_ARITHMETIC, RITH_KIND_GEOMETRIC,
                                     RITH_KIND_HARMONIC };
  static const RithReason grades[] = { RITH_REASON_NONE, RITH_REASON_MAGNA, RITH_REASON_MAJOR,
                                       RITH_REASON_GRAND };

  self->filter.kinds = kinds[gtk_drop_down_get_selected (self->kind)];
  self->filter.grade = grades[gtk_drop_down_get_selected (self->grade)];
  self->filter.sides = gtk_drop_down_get_selected (self->maker);
  draw_chart (self);
  show_list (self);
}

static void
on_typed (RithCataloguePage *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->field)));
  g_autoptr (GError) error = NULL;
  int value = 0;

  self->is_refused =
      text[0] != '\0' && !rith_number_parse (text, 1, RITH_MAX_STUDY_VALUE, &value, &error);
  self->filter.value = self->is_refused ? 0 : (guint) value;
  show_list (self);
  rith_field_show_error (GTK_WIDGET (self->field), self->error, error);
}

static void
on_bar_activated (RithCataloguePage *self, GtkListBoxRow *row)
{
  g_autofree char *text = g_strdup_printf ("%u", value_of_row (self, row));

  gtk_editable_set_text (self->field, value_of_row (self, row) != self->filter.value ? text : "");
}

static void
rith_catalogue_page_finalize (GObject *object)
{
  g_clear_pointer (&RITH_CATALOGUE_PAGE (object)->shares, g_array_unref);

  G_OBJECT_CLASS (rith_catalogue_page_parent_class)->finalize (object);
}

static void
rith_catalogue_page_class_init (RithCataloguePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_catalogue_page_finalize;

  g_type_ensure (RITH_TYPE_HARMONY_BROWSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-catalogue-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, browser);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, chart_title);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, chart);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, kind);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, grade);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, maker);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, field);
  gtk_widget_class_bind_template_child (widget_class, RithCataloguePage, error);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
}

/* The button inside takes the focus, and GTK 4.8 leaves it without a name. */
static void
name_button (GtkDropDown *menu)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (menu))),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, menu, NULL, -1);
}

static void
rith_catalogue_page_init (RithCataloguePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  name_button (self->kind);
  name_button (self->grade);
  name_button (self->maker);
}

void
rith_catalogue_page_set_game (RithCataloguePage *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_CATALOGUE_PAGE (self));

  self->rules = *rith_game_get_rules (game);
  rith_value_index_init (&self->value_index, &self->rules, rith_game_get_start (game));
  on_filter_changed (self);
}
