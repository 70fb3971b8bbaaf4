#include "app/preferences/rith-variant-page.h"

#include <glib/gi18n-lib.h>

#include "app/preferences/rith-option-row.h"
#include "app/preferences/rith-variant-group.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-rows.h"

#define N_TOPICS (RITH_TOPIC_VICTORY + 1)

struct _RithVariantPage
{
  AdwPreferencesPage parent_instance;
  GHashTable *note_rows;           /* from an option to the row for its notes */
  AdwExpanderRow *older[N_TOPICS]; /* NULL where a topic has no such options */
  guint n_topics_shown;
};

G_DEFINE_FINAL_TYPE (RithVariantPage, rith_variant_page, ADW_TYPE_PREFERENCES_PAGE)

/* Whether only older accounts ever depart from the standard game in it. */
static gboolean
is_from_older_accounts (const RithOption *option)
{
  if (option->type != RITH_OPTION_CHOICE)
    return option->historical;

  for (const RithChoice *choice = option->choices + 1; choice->key != NULL; choice++)
    if (!choice->historical)
      return FALSE;
  return TRUE;
}

static void
show_variant (RithVariantPage *self)
{
  RithVariant *variant = rith_new_game_options_get_variant (rith_app_options ());
  const RithRules *rules = rith_variant_get_rules (variant);
  const RithRules *standard = rith_variant_get_rules (rith_variant_get_standard ());
  g_autoptr (GPtrArray) notes = rith_rules_list_warnings (rules, rith_variant_get_start (variant));

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      GtkWidget *note_row = g_hash_table_lookup (self->note_rows, option);

      /* A rule that is in force is never out of sight. */
      if (note_row != NULL)
        rith_rules_warning_row_update (note_row, notes, option);
      else if (self->older[option->topic] != NULL &&
               rith_option_get (option, rules) != rith_option_get (option, standard))
        adw_expander_row_set_expanded (self->older[option->topic], TRUE);
    }
}

static void
add_older_option (RithVariantPage *self, const RithOption *option)
{
  AdwExpanderRow **expander = &self->older[option->topic];

  if (*expander == NULL)
    *expander =
        ADW_EXPANDER_ROW (rith_row_new (ADW_TYPE_EXPANDER_ROW, _ ("From Older Accounts †"), NULL));
  adw_expander_row_add_row (*expander, rith_option_row_new (option));
}

static void
add_option (RithVariantPage *self, AdwPreferencesGroup *group, const RithOption *option)
{
  GtkWidget *note_row = rith_rules_warning_row_new ();

  if (option == rith_option_find ("target-value-white"))
    adw_preferences_group_add (group, rith_target_sum_row_new ());
  adw_preferences_group_add (group, rith_option_row_new (option));
  adw_preferences_group_add (group, note_row);
  g_hash_table_insert (self->note_rows, (gpointer) option, note_row);
}

static void
add_topic (RithVariantPage *self, RithTopic topic, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  if (topic == RITH_TOPIC_MOVES)
    adw_preferences_group_add (group, rith_diagonals_row_new ());

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (option->topic == topic && is_from_older_accounts (option))
      add_older_option (self, option);
    else if (option->topic == topic)
      add_option (self, group, option);

  if (self->older[topic] != NULL)
    adw_preferences_group_add (group, GTK_WIDGET (self->older[topic]));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
}

/* One a frame, since all at once would hold the window up. */
static gboolean
add_next_topic (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  static const struct
  {
    RithTopic topic;
    const char *title;
  } topics[] = {
    { RITH_TOPIC_MOVES, N_ ("Moves") },       { RITH_TOPIC_CAPTURES, N_ ("Captures") },
    { RITH_TOPIC_PYRAMIDS, N_ ("Pyramids") }, { RITH_TOPIC_PRISONERS, N_ ("Prisoners") },
    { RITH_TOPIC_VICTORY, N_ ("Victory") },
  };
  RithVariantPage *self = RITH_VARIANT_PAGE (widget);
  guint next = self->n_topics_shown++;

  add_topic (self, topics[next].topic, _ (topics[next].title));
  show_variant (self);
  return self->n_topics_shown < G_N_ELEMENTS (topics);
}

static void
rith_variant_page_finalize (GObject *object)
{
  g_hash_table_unref (RITH_VARIANT_PAGE (object)->note_rows);

  G_OBJECT_CLASS (rith_variant_page_parent_class)->finalize (object);
}

static void
rith_variant_page_class_init (RithVariantPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_variant_page_finalize;
}

static void
rith_variant_page_init (RithVariantPage *self)
{
  self->note_rows = g_hash_table_new (NULL, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self),
                            g_object_new (RITH_TYPE_VARIANT_GROUP, NULL));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_next_topic, NULL, NULL);

  g_signal_connect_object (rith_app_options (), "notify::variant", G_CALLBACK (show_variant), self,
                           G_CONNECT_SWAPPED);
}
