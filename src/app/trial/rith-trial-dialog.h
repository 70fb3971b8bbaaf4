/* Test This Game: the report of a design's self-play, which fills in as the games come.
 *
 * Signals, after each of which it closes:
 *   void adjusted (RithVariant *fairer)  the user takes the fairer start
 *   void play (RithGame *game)           the user wants to see one of the games */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

#define RITH_TYPE_TRIAL_DIALOG (rith_trial_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RithTrialDialog, rith_trial_dialog, RITH, TRIAL_DIALOG, AdwWindow)

/* @parent keeps the last finished test, so that the same design's report is there at once. */
GtkWindow *rith_trial_dialog_new (GtkWindow *parent, RithVariant *variant);

G_END_DECLS
