/* The sounds of a game, which the setting "sounds" turns on. */

#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

/* From now on, each move that is made in @session, and the end of its game, is heard. */
void rith_play_sounds_follow (GtkWidget *owner, RithSession *session);

G_END_DECLS
