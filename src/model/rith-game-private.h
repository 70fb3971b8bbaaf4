#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

struct _RithGame
{
  RithDocument parent_instance;

  RithVariant *variant;
  GListStore *turns; /* every move, undone or not */
  RithLine *line;    /* the moves that are made */
  RithEnding ending; /* what follows the last of the turns */
  RithOutcome outcome;
  RithTray *trays[RITH_N_SIDES];

  char *players[RITH_N_SIDES];
  guint levels[RITH_N_SIDES];
  char *date;
};

/* Brings the outcome and the trays up to date with the line, and tells everyone. */
G_GNUC_INTERNAL void rith_game_settle (RithGame *self);

G_END_DECLS
