/* The Study view: numbers of the player's choice, the catalogue of harmonies, and the armies'
 * derivation. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_STUDY_VIEW (rith_study_view_get_type ())
G_DECLARE_FINAL_TYPE (RithStudyView, rith_study_view, RITH, STUDY_VIEW, AdwBin)

GtkWidget *rith_study_view_new (void);

/* Copies the game's rules, armies and moves, and keeps no hold on it. The numbers and the filters
 * that were chosen stay. */
void rith_study_view_set_game (RithStudyView *self, RithGame *game);

G_END_DECLS
