/* What a game that has just been started has in place of the standard rules: the first few
 * differences, and a button for the reference, which has them all.
 *
 * Properties: "narrow", which leaves only the title and the button; and "due", read-only: whether
 * to show it. That lasts until it is dismissed or a person moves, and is never so for a game from a
 * file. */

#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_DIFFERENCES_CARD (rith_differences_card_get_type ())
G_DECLARE_FINAL_TYPE (RithDifferencesCard, rith_differences_card, RITH, DIFFERENCES_CARD, GtkBox)

/* Call it once. */
void rith_differences_card_bind (RithDifferencesCard *self, RithSession *session);

gboolean rith_differences_card_get_due (RithDifferencesCard *self);

G_END_DECLS
