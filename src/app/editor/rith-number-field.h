/* An entry for a whole number. It keeps one that is out of range and says what is wrong with it,
 * where a spin button would silently put another in its place.
 *
 * Property: "most", write-only. The least is 1. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RITH_TYPE_NUMBER_FIELD (rith_number_field_get_type ())
G_DECLARE_FINAL_TYPE (RithNumberField, rith_number_field, RITH, NUMBER_FIELD, GtkEntry)

void rith_number_field_set (RithNumberField *self, guint number);
void rith_number_field_set_at_random (RithNumberField *self);

/* On failure @number is left alone. */
gboolean rith_number_field_read (RithNumberField *self, guint *number, GError **error);

G_END_DECLS
