#pragma once

#include "model/rith-game.h"
#include "model/storage/rith-library.h"

G_BEGIN_DECLS

#define RITH_TYPE_NEW_GAME_OPTIONS (rith_new_game_options_get_type ())
G_DECLARE_FINAL_TYPE (RithNewGameOptions, rith_new_game_options, RITH, NEW_GAME_OPTIONS, GObject)

RithNewGameOptions *
rith_new_game_options_new (GSettings *settings, RithLibrary *variants, RithLibrary *layouts);

GListModel *rith_new_game_options_get_variants (RithNewGameOptions *self);
RithVariant *rith_new_game_options_get_variant (RithNewGameOptions *self);
void rith_new_game_options_set_variant (RithNewGameOptions *self, RithVariant *variant);
void rith_new_game_options_adopt_variant (RithNewGameOptions *self, RithVariant *variant);
void rith_new_game_options_set_rules (RithNewGameOptions *self, const RithRules *rules);
RithVariant *rith_new_game_options_get_custom (RithNewGameOptions *self);
gboolean rith_new_game_options_get_is_custom (RithNewGameOptions *self);
void rith_new_game_options_discard_custom (RithNewGameOptions *self);

/* Discards it too, after putting a file of it in the trash. */
gboolean rith_new_game_options_trash_custom (RithNewGameOptions *self, GError **error);

GListModel *rith_new_game_options_get_layouts (RithNewGameOptions *self);
RithLayout *rith_new_game_options_get_layout (RithNewGameOptions *self);
void rith_new_game_options_set_layout (RithNewGameOptions *self, RithLayout *layout);

RithVariant *rith_variant_played_for (RithVariant *self, const char *victory);
RithVariant *rith_new_game_options_dup_played_variant (RithNewGameOptions *self);
RithGame *
rith_new_game_options_new_game (RithNewGameOptions *self, RithVariant *variant, RithLayout *layout);

G_END_DECLS
