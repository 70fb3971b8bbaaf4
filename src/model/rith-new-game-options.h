#pragma once

#include "model/rith-game.h"
#include "model/storage/rith-library.h"

G_BEGIN_DECLS

#define RITH_TYPE_CHOICES (rith_choices_get_type ())
G_DECLARE_FINAL_TYPE (RithChoices, rith_choices, RITH, CHOICES, GObject)

RithChoices *rith_choices_new (GSettings *settings, RithShelf *variants, RithShelf *layouts);

GListModel *rith_choices_get_variants (RithChoices *self);
RithVariant *rith_choices_get_variant (RithChoices *self);
void rith_choices_set_variant (RithChoices *self, RithVariant *variant);
void rith_choices_adopt_variant (RithChoices *self, RithVariant *variant);
void rith_choices_set_rules (RithChoices *self, const RithRules *rules);
gboolean rith_choices_get_is_custom (RithChoices *self);
void rith_choices_discard_custom (RithChoices *self);

GListModel *rith_choices_get_layouts (RithChoices *self);
RithLayout *rith_choices_get_layout (RithChoices *self);
void rith_choices_set_layout (RithChoices *self, RithLayout *layout);

RithVariant *rith_variant_played_for (RithVariant *self, const char *victory);
RithVariant *rith_choices_dup_played_variant (RithChoices *self);
RithGame *rith_choices_new_game (RithChoices *self, RithVariant *variant, RithLayout *layout);

G_END_DECLS
