/* Pictures saved as PNG, SVG or PDF. */

#pragma once

#include <gio/gio.h>

#include "draw/rith-scene.h"

G_BEGIN_DECLS

typedef void (*RithPictureFunc) (cairo_t *cr, double width, double height, gpointer user_data);

/* Saves what @draw draws, in the format that the file's extension names; a PNG has two pixels to
 * the unit. A failure leaves any earlier file whole, and its message is fit to show. */
gboolean rith_export_picture (
    GFile *file, int width, int height, RithPictureFunc draw, gpointer user_data, GError **error);

/* The same for a position, with each side's hand and the caption under the board. */
gboolean rith_export_scene (GFile *file,
                            const RithLook *look,
                            const RithRules *rules,
                            const RithScene *scene,
                            GError **error);

GBytes *rith_export_scene_as_png (const RithLook *look,
                                  const RithRules *rules,
                                  const RithScene *scene,
                                  GError **error);

G_END_DECLS
