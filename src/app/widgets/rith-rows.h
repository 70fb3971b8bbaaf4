/* The kinds of row that the settings' lists share. All text is plain text. */

#pragma once

#include <adwaita.h>

#include "setup/rith-rules-check.h"

G_BEGIN_DECLS

/* A row of a type that has a title and a subtitle. */
GtkWidget *rith_row_new (GType type, const char *title, const char *subtitle);

/* An action row that names and operates @control: a check button leads it, and any other ends it.
 */
GtkWidget *rith_control_row_new (const char *title, const char *subtitle, GtkWidget *control);

/* A row whose switch is bound to a @key of the settings. */
GtkWidget *rith_setting_row_new (const char *key, const char *title, const char *subtitle);

/* A combo row, to which texts are appended. Its choice wraps where it would not fit. */
GtkWidget *rith_combo_row_new (const char *title, const char *subtitle);
void rith_combo_row_append (gpointer row, const char *text);

/* A row that is hidden until it has notes to show. */
GtkWidget *rith_rules_warning_row_new (void);

/* Shows those of @notes that concern @option, or all of them for NULL. */
void rith_rules_warning_row_update (GtkWidget *row, GPtrArray *notes, const RithOption *option);

void rith_widget_set_accessible_label (gpointer widget, const char *label);

G_END_DECLS
