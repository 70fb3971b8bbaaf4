/* What the pages of numbers and of the catalogue share: a list of progressions, the picture of the
 * selected one, and the export of both.
 *
 * Properties: "pieces", the widget of the first pane, and "controls", which stands over the list.
 */

#pragma once

#include <adwaita.h>

#include "analysis/rith-catalogue.h"

G_BEGIN_DECLS

#define RITH_TYPE_HARMONY_BROWSER (rith_harmony_browser_get_type ())
G_DECLARE_FINAL_TYPE (RithHarmonyBrowser, rith_harmony_browser, RITH, HARMONY_BROWSER, AdwBin)

/* Takes a reference to @entries, an array of RithEntry. @when_empty stands in for an empty list. */
void rith_harmony_browser_show (RithHarmonyBrowser *self,
                                GArray *entries,
                                const RithValueIndex *value_index,
                                gboolean is_catalogue,
                                const char *when_empty);

/* Shows an error's message in @label, under the field that it is about. NULL clears it. */
void rith_field_show_error (GtkWidget *field, GtkLabel *label, const GError *error);

G_END_DECLS
