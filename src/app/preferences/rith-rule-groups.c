#include "app/preferences/rith-rule-groups.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-rows.h"

#define N_TOPICS (RITH_TOPIC_VICTORY + 1)
#define GROUPS "rith-rule-groups"

typedef struct
{
  AdwPreferencesPage *page;
  RithRulesSource source;
  GHashTable *note_rows;           /* from an option to the row for its notes */
  AdwExpanderRow *older[N_TOPICS]; /* NULL where a topic has no such options */
  RithTopic first;
  RithTopic next;
  RithTopic last;
} Groups;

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
show_variant (Groups *self)
{
  RithVariant *variant = self->source.get_variant (self->source.object);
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
add_older_option (Groups *self, const RithOption *option)
{
  AdwExpanderRow **expander = &self->older[option->topic];

  if (*expander == NULL)
    *expander =
        ADW_EXPANDER_ROW (rith_row_new (ADW_TYPE_EXPANDER_ROW, _ ("From Older Accounts †"), NULL));
  adw_expander_row_add_row (*expander, rith_option_row_new (&self->source, option));
}

static void
add_option (Groups *self, AdwPreferencesGroup *group, const RithOption *option)
{
  GtkWidget *row = rith_option_row_new (&self->source, option);
  GtkWidget *note_row = rith_rules_warning_row_new ();

  /* On a page of its own, the list of victories is what one has come for. */
  if (option == rith_option_find ("victories") && self->first == self->last)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
  if (option == rith_option_find ("target-value-white"))
    adw_preferences_group_add (group, rith_target_sum_row_new (&self->source));
  adw_preferences_group_add (group, row);
  adw_preferences_group_add (group, note_row);
  g_hash_table_insert (self->note_rows, (gpointer) option, note_row);
}

static void
add_topic (Groups *self, RithTopic topic, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  if (topic == RITH_TOPIC_MOVES)
    adw_preferences_group_add (group, rith_diagonals_row_new (&self->source));

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (option->topic == topic && is_from_older_accounts (option))
      add_older_option (self, option);
    else if (option->topic == topic)
      add_option (self, group, option);

  if (self->older[topic] != NULL)
    adw_preferences_group_add (group, GTK_WIDGET (self->older[topic]));
  adw_preferences_page_add (self->page, group);
}

/* The warnings take a search, which waits while the page is out of sight. */
static void
update (GtkWidget *page)
{
  if (gtk_widget_get_mapped (page))
    show_variant (g_object_get_data (G_OBJECT (page), GROUPS));
}

/* One a frame, since all at once would hold the window up. */
static gboolean
add_next_topic (GtkWidget *page, GdkFrameClock *clock, gpointer user_data)
{
  static const char *const titles[N_TOPICS] = {
    [RITH_TOPIC_MOVES] = N_ ("Moves"),       [RITH_TOPIC_CAPTURES] = N_ ("Captures"),
    [RITH_TOPIC_PYRAMIDS] = N_ ("Pyramids"), [RITH_TOPIC_PRISONERS] = N_ ("Prisoners"),
    [RITH_TOPIC_VICTORY] = N_ ("Victory"),
  };
  Groups *self = user_data;
  RithTopic topic = self->next++;

  add_topic (self, topic, _ (titles[topic]));
  update (page);
  return topic < self->last;
}

static void
groups_free (gpointer data)
{
  Groups *self = data;

  g_hash_table_unref (self->note_rows);
  g_object_unref (self->source.object);
  g_free (self);
}

void
rith_rule_groups_add (AdwPreferencesPage *page,
                      const RithRulesSource *source,
                      RithTopic first,
                      RithTopic last)
{
  Groups *self = g_new (Groups, 1);

  *self = (Groups){ page,           *source,       g_hash_table_new (NULL, NULL),
                    .first = first, .next = first, .last = last };
  g_object_ref (source->object);
  g_object_set_data_full (G_OBJECT (page), GROUPS, self, groups_free);
  gtk_widget_add_tick_callback (GTK_WIDGET (page), add_next_topic, self, NULL);
  g_signal_connect_after (page, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (source->object, source->signal, G_CALLBACK (update), page,
                           G_CONNECT_SWAPPED);
}
