/* The Study view: the open game's timeline, numbers of the player's choice, the catalogue of
 * harmonies, and the armies' derivation. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_STUDY_VIEW (rith_study_view_get_type ())
G_DECLARE_FINAL_TYPE (RithStudyView, rith_study_view, RITH, STUDY_VIEW, AdwBin)

/* Takes up the game that is open in @session, which is always the same one. The page, the numbers
 * and the filters that were chosen stay. */
void rith_study_view_set_session (RithStudyView *self, RithSession *session, gboolean flipped);

G_END_DECLS
