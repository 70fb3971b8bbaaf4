#include "app/preferences/rith-variant-group.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/preferences/rith-variant-actions.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-rows-in-sight.h"
#include "app/widgets/rith-rows.h"
#include "model/trial/rith-variant-figures.h"
#include "text/rith-rule-words.h"

#define THUMBNAIL_CELL 6
#define LEAST_ROW_HEIGHT 50

/* More of the user's variants than this scroll in a list of their own, of this height. */
#define MOST_UNSCROLLED 6
#define SCROLLED_HEIGHT 390

/* A name or a description from a file can be of any length. */
#define MAX_LINES 10

struct _RithVariantGroup
{
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *chooser;
  RithDiagram *picture;
  GtkLabel *description;
  GtkWidget *save_button;

  /* The rows of the chooser, which are made when it is first opened. */
  GtkCheckButton *first_check;
  GtkWidget *own_row; /* holds the list of the user's variants */
  GtkWidget *custom_row;
};

G_DEFINE_FINAL_TYPE (RithVariantGroup, rith_variant_group, ADW_TYPE_PREFERENCES_GROUP)

static RithVariant *
find_nearest_built_in (const RithRules *rules)
{
  GListModel *built_in = rith_variant_list_built_in ();
  RithVariant *nearest = rith_variant_get_standard ();

  for (guint i = 0; i < g_list_model_get_n_items (built_in); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (built_in, i);

      if (rith_rules_compare (rules, rith_variant_get_rules (variant), NULL) <
          rith_rules_compare (rules, rith_variant_get_rules (nearest), NULL))
        nearest = variant;
    }
  return nearest;
}

/* Its own description, or else what sets it apart. */
static char *
describe (RithVariant *variant)
{
  const char *given = rith_document_get_description (RITH_DOCUMENT (variant));
  const RithRules *rules = rith_variant_get_rules (variant);
  g_autofree char *options = NULL;
  RithVariant *nearest;

  if (given[0] != '\0')
    return g_strdup (given);

  nearest = find_nearest_built_in (rules);
  if (rith_rules_compare (rules, rith_variant_get_rules (nearest), &options) == 0)
    return g_strdup_printf (_ ("The rules of “%s”."), rith_variant_get_title (nearest));
  /* Translators: a variant's name, then a list of options. */
  return g_strdup_printf (_ ("Differs from “%s” in: %s."), rith_variant_get_title (nearest),
                          options);
}

static RithVariant *
variant_of (gpointer check)
{
  return g_object_get_data (check, "variant");
}

static void
on_toggled (GtkCheckButton *check)
{
  if (gtk_check_button_get_active (check) &&
      variant_of (check) != rith_new_game_options_get_variant (rith_app_options ()))
    rith_new_game_options_adopt_variant (rith_app_options (), variant_of (check));
}

static GtkCheckButton *
check_of (gpointer row)
{
  return GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (row));
}

static void
update_check (GtkCheckButton *check)
{
  gtk_check_button_set_active (check, variant_of (check) ==
                                          rith_new_game_options_get_variant (rith_app_options ()));
}

static GtkWidget *
new_row (RithVariantGroup *self)
{
  GtkWidget *check = gtk_check_button_new ();
  GtkWidget *picture = rith_diagram_new (NULL, THUMBNAIL_CELL);
  GtkWidget *row = rith_control_row_new ("", NULL, check);

  adw_action_row_set_title_lines (ADW_ACTION_ROW (row), MAX_LINES);
  adw_action_row_set_subtitle_lines (ADW_ACTION_ROW (row), MAX_LINES);
  gtk_widget_add_css_class (row, "pictured");

  rith_widget_set_accessible_label (picture, _ ("Starting layout"));
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), picture);
  g_object_set_data (G_OBJECT (row), "picture", picture);

  if (self->first_check == NULL)
    self->first_check = GTK_CHECK_BUTTON (check);
  else
    gtk_check_button_set_group (GTK_CHECK_BUTTON (check), self->first_check);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), NULL);
  g_signal_connect_object (rith_app_options (), "notify::variant", G_CALLBACK (update_check), check,
                           G_CONNECT_SWAPPED);
  return row;
}

static void
offer_variant (gpointer row, RithVariant *variant)
{
  g_autofree char *summary = describe (variant);
  g_autofree char *figures = rith_variant_summarise_figures (variant);
  g_autofree char *subtitle = NULL;

  summary[strcspn (summary, "\n")] = '\0';
  subtitle = g_strjoin ("\n", summary, figures, NULL);
  g_object_set (row, "title", rith_variant_get_title (variant), "subtitle", subtitle, NULL);
  rith_widget_set_accessible_label (check_of (row), rith_variant_get_title (variant));
  rith_diagram_set_position (g_object_get_data (row, "picture"), rith_variant_get_start (variant));
  g_object_set_data_full (G_OBJECT (check_of (row)), "variant", g_object_ref (variant),
                          g_object_unref);
  update_check (check_of (row));
}

static void
show_chosen (RithVariantGroup *self)
{
  RithVariant *variant = rith_new_game_options_get_variant (rith_app_options ());
  g_autofree char *description = describe (variant);
  g_autofree char *figures = rith_variant_describe_figures (variant);
  g_autofree char *whole = g_strjoin ("\n", description, figures, NULL);
  g_auto (GStrv) paragraphs = g_strsplit (whole, "\n", -1);
  g_autofree char *spaced = g_strjoinv ("\n\n", paragraphs);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->chooser),
                                 rith_variant_get_title (variant));
  rith_diagram_set_position (self->picture, rith_variant_get_start (variant));
  gtk_label_set_text (self->description, spaced);
  gtk_widget_set_visible (self->save_button,
                          rith_new_game_options_get_is_custom (rith_app_options ()));
}

/* An action row works only in a list box. */
static GtkWidget *
new_own_row (gpointer variant, GtkListView *list)
{
  GtkWidget *box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *row = new_row (
      RITH_VARIANT_GROUP (gtk_widget_get_ancestor (GTK_WIDGET (list), RITH_TYPE_VARIANT_GROUP)));

  offer_variant (row, variant);
  gtk_list_box_append (GTK_LIST_BOX (box), row);
  return box;
}

static char *
dup_title (gpointer variant)
{
  return g_strdup (rith_variant_get_title (variant));
}

static void
on_own_activated (GtkListView *list, guint position)
{
  g_autoptr (RithVariant) variant =
      g_list_model_get_item (G_LIST_MODEL (rith_library_get_variants ()), position);

  rith_new_game_options_adopt_variant (rith_app_options (), variant);
}

static GtkWidget *
new_own_list (void)
{
  static const RithRowMaker maker = { LEAST_ROW_HEIGHT, new_own_row, dup_title };
  GtkNoSelection *selection =
      gtk_no_selection_new (g_object_ref (G_LIST_MODEL (rith_library_get_variants ())));
  GtkWidget *list = gtk_list_view_new (GTK_SELECTION_MODEL (selection), NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);

  rith_list_view_make_rows_in_sight (GTK_LIST_VIEW (list), &maker);
  rith_widget_set_accessible_label (list, _ ("Your Variants"));
  gtk_widget_add_css_class (list, "own-variants");
  g_signal_connect (list, "activate", G_CALLBACK (on_own_activated), NULL);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", scroller, "activatable", FALSE, "focusable",
                       FALSE, "css-classes", (const char *[]){ "own-variants", NULL }, NULL);
}

/* The custom row is never destroyed. A typed number changes the custom variant as its field loses
 * the focus, and GTK may then be on its way to that row. */
static void
update_rows (RithVariantGroup *self)
{
  RithVariant *custom = rith_new_game_options_get_custom (rith_app_options ());
  guint n_own = g_list_model_get_n_items (G_LIST_MODEL (rith_library_get_variants ()));
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self->own_row)));
  gboolean scrolls = n_own > MOST_UNSCROLLED;

  gtk_scrolled_window_set_policy (scroller, GTK_POLICY_NEVER,
                                  scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_scrolled_window_set_min_content_height (scroller, scrolls ? SCROLLED_HEIGHT : -1);
  gtk_widget_set_visible (self->own_row, n_own > 0);
  gtk_widget_set_visible (self->custom_row, custom != NULL);
  if (custom != NULL)
    offer_variant (self->custom_row, custom);
}

static void
list_variants (RithVariantGroup *self)
{
  GListModel *built_in = rith_variant_list_built_in ();

  if (self->first_check != NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (built_in); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (built_in, i);
      GtkWidget *row = new_row (self);

      offer_variant (row, variant);
      adw_expander_row_add_row (self->chooser, row);
    }
  self->own_row = new_own_list ();
  self->custom_row = new_row (self);
  adw_expander_row_add_row (self->chooser, self->own_row);
  adw_expander_row_add_row (self->chooser, self->custom_row);

  g_signal_connect_object (rith_new_game_options_get_variants (rith_app_options ()),
                           "items-changed", G_CALLBACK (update_rows), self, G_CONNECT_SWAPPED);
  update_rows (self);
}

static void
on_custom_kept (GtkWidget *self, RithVariant *kept, const GError *error)
{
  g_autofree char *news = g_strdup_printf (_ ("Your last custom rules are kept as “%s”"),
                                           rith_variant_get_title (kept));

  if (gtk_widget_get_mapped (self) && error == NULL)
    rith_show_toast (self, news);
  else if (gtk_widget_get_mapped (self))
    rith_show_error (self, _ ("Could Not Keep Your Custom Rules"), error->message);
}

static void
rith_variant_group_class_init (RithVariantGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RITH_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/preferences/rith-variant-group.ui");
  gtk_widget_class_bind_template_child (widget_class, RithVariantGroup, chooser);
  gtk_widget_class_bind_template_child (widget_class, RithVariantGroup, picture);
  gtk_widget_class_bind_template_child (widget_class, RithVariantGroup, description);
  gtk_widget_class_bind_template_child (widget_class, RithVariantGroup, save_button);
}

static void
rith_variant_group_init (RithVariantGroup *self)
{
  RithNewGameOptions *choices = rith_app_options ();

  gtk_widget_init_template (GTK_WIDGET (self));
  rith_variant_actions_add (GTK_WIDGET (self));

  g_signal_connect_swapped (self->chooser, "notify::expanded", G_CALLBACK (list_variants), self);
  g_signal_connect_object (choices, "custom-kept", G_CALLBACK (on_custom_kept), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (choices, "notify::variant", G_CALLBACK (show_chosen), self,
                           G_CONNECT_SWAPPED);
  show_chosen (self);
}
