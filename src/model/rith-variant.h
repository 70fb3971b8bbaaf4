#pragma once

#include "model/rith-layout.h"
#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_TYPE_VARIANT (rith_variant_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithVariant, rith_variant, RITH, VARIANT, RithDocument)

RITH_PUBLIC GListModel *rith_variant_list_built_in (void);
RITH_PUBLIC RithVariant *rith_variant_find_built_in (const char *id);
RITH_PUBLIC RithVariant *rith_variant_get_standard (void);

RITH_PUBLIC RithVariant *
rith_variant_new (const char *name, const RithRules *rules, const RithPosition *start);
RITH_PUBLIC RithVariant *
rith_variant_with_option (RithVariant *self, const char *key, const char *value, GError **error);

RITH_PUBLIC const char *rith_variant_get_id (RithVariant *self);
RITH_PUBLIC const char *rith_variant_get_title (RithVariant *self);
RITH_PUBLIC const RithRules *rith_variant_get_rules (RithVariant *self);
RITH_PUBLIC const RithPosition *rith_variant_get_start (RithVariant *self);
void rith_variant_lay_out (RithVariant *self, RithLayout *layout, RithPosition *start);
RithVariant *rith_variant_with_layout (RithVariant *self, RithLayout *layout);
RITH_PUBLIC char **rith_variant_list_options (void);
RITH_PUBLIC char *rith_variant_dup_option (RithVariant *self, const char *key);

RITH_PUBLIC RithRules *rith_rules_new (void);

/* Gives it @id, which is static, translates its texts and freezes it. */
void rith_variant_make_built_in (RithVariant *self, const char *id);

/* Whether it is built in, and @name is its id or English title in any case and punctuation. */
gboolean rith_variant_is_called (RithVariant *self, const char *name);

G_END_DECLS
