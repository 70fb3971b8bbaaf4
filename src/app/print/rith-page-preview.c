#include "app/print/rith-page-preview.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define EDGE_GREY 0.7

struct _RithPagePreview
{
  AdwBin parent_instance;

  GtkWidget *sheet;
  GtkLabel *label;
  RithPages *pages;
  guint index;
};

G_DEFINE_FINAL_TYPE (RithPagePreview, rith_page_preview, ADW_TYPE_BIN)

/* Paper is white in the dark style too. */
static void
draw_sheet (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RithPagePreview *self = user_data;
  RithRect paper;
  double scale;

  if (self->pages == NULL)
    return;

  paper = rith_paper_measure (rith_pages_get_paper (self->pages));
  scale = fmin (width / paper.width, height / paper.height);
  cairo_translate (cr, floor ((width - scale * paper.width) / 2),
                   floor ((height - scale * paper.height) / 2));
  cairo_rectangle (cr, 0.5, 0.5, floor (scale * paper.width) - 1, floor (scale * paper.height) - 1);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, EDGE_GREY, EDGE_GREY, EDGE_GREY);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_scale (cr, scale, scale);
  rith_pages_draw (self->pages, self->index, cr);
}

static void
show_page (RithPagePreview *self, guint index)
{
  guint count = self->pages != NULL ? rith_pages_count (self->pages) : 0;
  g_autofree char *text = g_strdup_printf (_ ("Page %u of %u"), index + 1, count);

  self->index = index;
  gtk_label_set_label (self->label, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.previous", index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.next", index + 1 < count);
  gtk_widget_queue_draw (self->sheet);
}

static void
turn_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithPagePreview *self = RITH_PAGE_PREVIEW (widget);

  show_page (self, g_str_equal (name, "preview.next") ? self->index + 1 : self->index - 1);
}

static void
rith_page_preview_finalize (GObject *object)
{
  g_clear_pointer (&RITH_PAGE_PREVIEW (object)->pages, rith_pages_free);

  G_OBJECT_CLASS (rith_page_preview_parent_class)->finalize (object);
}

static void
rith_page_preview_class_init (RithPagePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_page_preview_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/print/rith-page-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPagePreview, sheet);
  gtk_widget_class_bind_template_child (widget_class, RithPagePreview, label);
  gtk_widget_class_install_action (widget_class, "preview.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, turn_page);
}

static void
rith_page_preview_init (RithPagePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sheet), draw_sheet, self, NULL);
}

void
rith_page_preview_set_pages (RithPagePreview *self, RithPages *pages, const char *reason)
{
  g_clear_pointer (&self->pages, rith_pages_free);
  self->pages = pages;
  show_page (self, 0);
  if (pages == NULL)
    gtk_label_set_label (self->label, reason);
}
