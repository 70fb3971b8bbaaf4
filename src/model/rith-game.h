#pragma once

#include "model/rith-layout.h"
#include "model/rith-tray.h"
#include "model/rith-turn.h"
#include "model/rith-variant.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

#define RITH_MAX_GAME_MOVES 20000

/* The computer's strongest level. Level 0 is a person. */
#define RITH_MAX_LEVEL 5

/* An end that the players declare. */
typedef enum
{
  RITH_ENDING_NONE,
  RITH_ENDING_WHITE_RESIGNED,
  RITH_ENDING_BLACK_RESIGNED,
  RITH_ENDING_AGREEMENT,
} RithEnding;

#define RITH_TYPE_GAME (rith_game_get_type ())
G_DECLARE_FINAL_TYPE (RithGame, rith_game, RITH, GAME, RithDocument)

RithGame *rith_game_new (RithVariant *variant, RithLayout *layout);
RithGame *rith_game_new_from_document (RithDocument *document, RithVariant *variant);
RithGame *rith_game_load (GFile *file, GError **error);
RithGame *rith_game_copy (RithGame *self);
RithGame *rith_game_play_on (RithGame *self);

gboolean rith_game_play (RithGame *self, const RithMove *move, GError **error);
gboolean rith_game_play_notation (RithGame *self, const char *notation, GError **error);
char **rith_game_list_moves (RithGame *self);
void rith_game_resign (RithGame *self, RithSide side);
void rith_game_agree_draw (RithGame *self);

gboolean rith_game_get_can_undo (RithGame *self);
gboolean rith_game_get_can_redo (RithGame *self);
void rith_game_undo (RithGame *self);
void rith_game_redo (RithGame *self);
guint rith_game_get_current (RithGame *self);
void rith_game_set_current (RithGame *self, guint current);

RithVariant *rith_game_get_variant (RithGame *self);
const RithRules *rith_game_get_rules (RithGame *self);
const RithPosition *rith_game_get_start (RithGame *self);
const RithPosition *rith_game_get_position (RithGame *self);
const RithLine *rith_game_get_line (RithGame *self);
const RithOutcome *rith_game_get_outcome (RithGame *self);
gboolean rith_game_is_over (RithGame *self);
RithEnding rith_game_get_ending (RithGame *self);

GListModel *rith_game_get_turns (RithGame *self);
guint rith_game_get_n_turns (RithGame *self);
RithTurn *rith_game_get_turn (RithGame *self, guint number);
RithTray *rith_game_get_tray (RithGame *self, RithSide side);

const char *rith_game_get_player (RithGame *self, RithSide side);
void rith_game_set_player (RithGame *self, RithSide side, const char *name);
guint rith_game_get_level (RithGame *self, RithSide side);
void rith_game_set_level (RithGame *self, RithSide side, guint level);
const char *rith_game_get_date (RithGame *self);
void rith_game_set_date (RithGame *self, const char *date);

G_END_DECLS
