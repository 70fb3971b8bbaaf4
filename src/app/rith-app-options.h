#pragma once

#include "model/rith-new-game-options.h"

G_BEGIN_DECLS

/* The choices for the next game, which all windows share; not a new reference. */
RithNewGameOptions *rith_app_options (void);

G_END_DECLS
