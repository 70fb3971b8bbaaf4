#include "app/study/rith-series-picture.h"

#include "app/board/rith-board-look.h"
#include "draw/rith-export.h"
#include "draw/study/rith-draw-series.h"
#include "model/study/rith-progression-private.h"
#include "text/rith-ratio-words.h"
#include "text/rith-study-words.h"

/* It spreads to this width before it is enlarged. */
#define ROOMY_WIDTH 420.0
#define MAX_SCALE 2.0

/* A file has room for every term, at this much each. */
#define SAVED_WIDTH 600
#define SAVED_WIDTH_PER_TERM 84

struct _RithSeriesPicture
{
  GtkDrawingArea parent_instance;
  RithProgression *progression;
};

G_DEFINE_FINAL_TYPE (RithSeriesPicture, rith_series_picture, GTK_TYPE_DRAWING_AREA)

static void
draw_on_screen (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RithProgression *progression = RITH_SERIES_PICTURE (area)->progression;
  double picture_height;
  double picture_width;
  double scale;

  if (progression == NULL)
    return;

  picture_height = rith_series_picture_height (rith_progression_get_series (progression));
  scale =
      CLAMP (width / ROOMY_WIDTH, MIN (1, (double) width / RITH_SERIES_PICTURE_WIDTH), MAX_SCALE);
  scale = MIN (scale, height / picture_height);
  picture_width = MIN (width / scale, SAVED_WIDTH);

  cairo_translate (cr, (int) (width - picture_width * scale) / 2.0,
                   (int) ((height - picture_height * scale) / 2));
  cairo_scale (cr, scale, scale);
  rith_draw_series (cr, rith_board_look_get_look (rith_board_look_get_default ()),
                    rith_progression_get_series (progression),
                    rith_progression_get_terms (progression), picture_width);
}

static void
draw_in_file (cairo_t *cr, double width, double height, gpointer progression)
{
  RithLook look = *rith_board_look_get_look (rith_board_look_get_default ());

  look.dark = FALSE;
  rith_draw_series (cr, &look, rith_progression_get_series (progression),
                    rith_progression_get_terms (progression), width);
}

static void
rith_series_picture_dispose (GObject *object)
{
  g_clear_object (&RITH_SERIES_PICTURE (object)->progression);

  G_OBJECT_CLASS (rith_series_picture_parent_class)->dispose (object);
}

static void
rith_series_picture_class_init (RithSeriesPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_series_picture_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rith_series_picture_init (RithSeriesPicture *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_on_screen, NULL, NULL);
  g_signal_connect_object (rith_board_look_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

/* All that the picture has in writing. */
static char *
explain (const RithSeries *series)
{
  g_autofree char *proof = rith_series_prove (series);
  g_autofree char *intervals = rith_series_describe_intervals (series);
  g_autofree char *reciprocals = rith_series_prove_by_reciprocals (series);

  return g_strjoin ("\n", proof, intervals, reciprocals, NULL);
}

void
rith_series_picture_show (RithSeriesPicture *self, RithProgression *progression)
{
  g_autofree char *description =
      progression != NULL ? rith_progression_dup_description (progression) : NULL;
  g_autofree char *proof =
      progression != NULL ? explain (rith_progression_get_series (progression)) : NULL;

  g_return_if_fail (RITH_IS_SERIES_PICTURE (self));

  g_set_object (&self->progression, progression);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, proof, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
rith_series_picture_save (RithSeriesPicture *self, GFile *file, GError **error)
{
  const RithSeries *series;

  g_return_val_if_fail (RITH_IS_SERIES_PICTURE (self) && self->progression != NULL, FALSE);

  series = rith_progression_get_series (self->progression);
  return rith_export_picture (file, MAX (SAVED_WIDTH, SAVED_WIDTH_PER_TERM * (int) series->length),
                              rith_series_picture_height (series), draw_in_file, self->progression,
                              error);
}
