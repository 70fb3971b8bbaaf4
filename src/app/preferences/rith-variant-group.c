#include "app/preferences/rith-variant-group.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/preferences/rith-variant-actions.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-rows.h"
#include "text/rith-rule-words.h"

#define THUMBNAIL_CELL 6

/* A name or a description from a file can be of any length. */
#define MAX_LINES 10

struct _RithVariantGroup
{
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *chooser;
  RithDiagram *picture;
  GtkLabel *description;
  GtkWidget *save_button;
  GPtrArray *rows; /* one for each variant on offer, then any hidden spares */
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
add_row (RithVariantGroup *self)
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

  if (self->rows->len > 0)
    gtk_check_button_set_group (GTK_CHECK_BUTTON (check),
                                check_of (self->rows->pdata[self->rows->len - 1]));
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), NULL);
  adw_expander_row_add_row (self->chooser, row);
  g_ptr_array_add (self->rows, row);
}

static void
offer_variant (gpointer row, RithVariant *variant)
{
  g_autofree char *summary = describe (variant);

  summary[strcspn (summary, "\n")] = '\0';
  g_object_set (row, "title", rith_variant_get_title (variant), "subtitle", summary, NULL);
  rith_widget_set_accessible_label (check_of (row), rith_variant_get_title (variant));
  rith_diagram_set_position (g_object_get_data (row, "picture"), rith_variant_get_start (variant));
  g_object_set_data_full (G_OBJECT (check_of (row)), "variant", g_object_ref (variant),
                          g_object_unref);
}

static void
show_chosen (RithVariantGroup *self)
{
  RithVariant *variant = rith_new_game_options_get_variant (rith_app_options ());
  g_autofree char *description = describe (variant);
  g_auto (GStrv) paragraphs = g_strsplit (description, "\n", -1);
  g_autofree char *spaced = g_strjoinv ("\n\n", paragraphs);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->chooser),
                                 rith_variant_get_title (variant));
  rith_diagram_set_position (self->picture, rith_variant_get_start (variant));
  gtk_label_set_text (self->description, spaced);
  gtk_widget_set_visible (self->save_button,
                          rith_new_game_options_get_is_custom (rith_app_options ()));

  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_widget_get_visible (self->rows->pdata[i]) &&
        variant_of (check_of (self->rows->pdata[i])) == variant)
      gtk_check_button_set_active (check_of (self->rows->pdata[i]), TRUE);
}

/* No row is ever destroyed. A typed number changes the list as its field loses the focus, and GTK
 * may then be on its way to one of these rows. */
static void
list_variants (RithVariantGroup *self)
{
  GListModel *variants = rith_new_game_options_get_variants (rith_app_options ());

  while (self->rows->len < g_list_model_get_n_items (variants))
    add_row (self);

  for (guint i = 0; i < self->rows->len; i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      gtk_widget_set_visible (self->rows->pdata[i], variant != NULL);
      if (variant != NULL)
        offer_variant (self->rows->pdata[i], variant);
    }
}

static void
rith_variant_group_finalize (GObject *object)
{
  g_ptr_array_unref (RITH_VARIANT_GROUP (object)->rows);

  G_OBJECT_CLASS (rith_variant_group_parent_class)->finalize (object);
}

static void
rith_variant_group_class_init (RithVariantGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_variant_group_finalize;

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

  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  rith_variant_actions_add (GTK_WIDGET (self));

  g_signal_connect_object (rith_new_game_options_get_variants (choices), "items-changed",
                           G_CALLBACK (list_variants), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (choices, "notify::variant", G_CALLBACK (show_chosen), self,
                           G_CONNECT_SWAPPED);
  list_variants (self);
  show_chosen (self);
}
