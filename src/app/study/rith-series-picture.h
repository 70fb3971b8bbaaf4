/* The picture of one progression, as large as it fits. */

#pragma once

#include <gtk/gtk.h>

#include "model/study/rith-progression.h"

G_BEGIN_DECLS

#define RITH_TYPE_SERIES_PICTURE (rith_series_picture_get_type ())
G_DECLARE_FINAL_TYPE (RithSeriesPicture, rith_series_picture, RITH, SERIES_PICTURE, GtkDrawingArea)

/* NULL shows nothing. */
void rith_series_picture_show (RithSeriesPicture *self, RithProgression *progression);

/* Saves it in the light style, in the format that the file's extension names. */
gboolean rith_series_picture_save (RithSeriesPicture *self, GFile *file, GError **error);

G_END_DECLS
