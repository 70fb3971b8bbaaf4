/* Asks which of a pyramid's faces makes a move that several could.
 *
 * Signals, each with a const RithMove * as a G_TYPE_POINTER: "chosen", once it has closed, and
 * "pointed", when the pointer or the focus comes to a face. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-report.h"

G_BEGIN_DECLS

#define RITH_TYPE_FACE_CHOOSER (rith_face_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RithFaceChooser, rith_face_chooser, RITH, FACE_CHOOSER, GtkPopover)

RithFaceChooser *rith_face_chooser_new (void);

/* Offers the move of @preview, with what it would capture if @show_captures. */
GtkWidget *
rith_face_chooser_add (RithFaceChooser *self, const RithReport *preview, gboolean show_captures);

G_END_DECLS
