#include "app/preferences/rith-variant-page.h"

#include "app/preferences/rith-rule-groups.h"
#include "app/preferences/rith-variant-group.h"
#include "app/rith-app-options.h"

struct _RithVariantPage
{
  AdwPreferencesPage parent_instance;
};

G_DEFINE_FINAL_TYPE (RithVariantPage, rith_variant_page, ADW_TYPE_PREFERENCES_PAGE)

static RithVariant *
get_variant (gpointer options)
{
  return rith_new_game_options_get_variant (options);
}

static void
set_rules (gpointer options, const RithRules *rules)
{
  rith_new_game_options_set_rules (options, rules);
}

static void
rith_variant_page_class_init (RithVariantPageClass *klass)
{
}

static void
rith_variant_page_init (RithVariantPage *self)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (self);
  RithRulesSource source = { rith_app_options (), "notify::variant", get_variant, set_rules };

  adw_preferences_page_add (page, g_object_new (RITH_TYPE_VARIANT_GROUP, NULL));
  rith_rule_groups_add (page, &source, RITH_TOPIC_MOVES, RITH_TOPIC_VICTORY);
}
