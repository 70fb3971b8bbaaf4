/* The window's actions on a finished review. */

#pragma once

#include "model/session/rith-session.h"

G_BEGIN_DECLS

void rith_review_actions_add (GActionMap *window, RithSession *session);

G_END_DECLS
