#include "app/study/rith-terms-view.h"

#include "app/board/rith-board-look.h"
#include "draw/study/rith-draw-series.h"

#define TERM_SIZE_IN_EMS 2.25

/* A harmony never wraps, nor does the start of a run with its ellipsis. */
#define UNBROKEN_CELLS 5

struct _RithTermsView
{
  GtkWidget parent_instance;
  RithTerm *terms;
  int count;
  gboolean is_cut;
};

G_DEFINE_FINAL_TYPE (RithTermsView, rith_terms_view, GTK_TYPE_WIDGET)

/* The size follows the font, so that style sheets and large text both set it. */
static int
get_cell_size (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);

  return (int) (TERM_SIZE_IN_EMS * pango_font_description_get_size (font) / PANGO_SCALE);
}

static GtkSizeRequestMode
rith_terms_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rith_terms_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  RithTermsView *self = RITH_TERMS_VIEW (widget);
  int n_cells = self->count + self->is_cut;
  int size = get_cell_size (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = size * MIN (n_cells, UNBROKEN_CELLS);
      *natural = size * n_cells;
    }
  else
    {
      int columns = for_size < 0 ? MAX (n_cells, 1) : MAX (for_size / size, 1);

      *minimum = *natural = size * MAX ((n_cells + columns - 1) / columns, 1);
    }
}

static void
snapshot_term (const RithScreen *screen, GtkSnapshot *snapshot, const RithTerm *term, int size)
{
  RithBoardLook *look = rith_board_look_get_default ();
  cairo_t *cr;

  if (term->piece.value != 0)
    {
      rith_board_look_snapshot_piece (look, snapshot, &term->piece, term->missing, size, screen);
      return;
    }

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));
  rith_draw_term (cr, rith_board_look_get_look (look), term, (RithRect){ 0, 0, size, size });
  cairo_destroy (cr);
}

static void
snapshot_ellipsis (GtkWidget *widget, GtkSnapshot *snapshot, int size)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "…");
  float shade = rith_board_look_get_look (rith_board_look_get_default ())->dark ? 1 : 0;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (size / 4.0F, size / 6.0F));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ shade, shade, shade, 0.8F });
}

static void
rith_terms_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithTermsView *self = RITH_TERMS_VIEW (widget);
  int size = get_cell_size (widget);
  RithScreen screen = rith_screen_of (widget);
  int columns = MAX (gtk_widget_get_width (widget) / size, 1);

  for (int i = 0; i < self->count + self->is_cut; i++)
    {
      int row = i / columns;

      gtk_snapshot_save (snapshot);
      rith_screen_translate (&screen, snapshot, (RithPoint){ i % columns * size, row * size });
      if (i < self->count)
        snapshot_term (&screen, snapshot, &self->terms[i], size);
      else
        snapshot_ellipsis (widget, snapshot, size);
      gtk_snapshot_restore (snapshot);
    }
}

static void
rith_terms_view_finalize (GObject *object)
{
  g_free (RITH_TERMS_VIEW (object)->terms);

  G_OBJECT_CLASS (rith_terms_view_parent_class)->finalize (object);
}

static void
rith_terms_view_class_init (RithTermsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_terms_view_finalize;
  widget_class->get_request_mode = rith_terms_view_get_request_mode;
  widget_class->measure = rith_terms_view_measure;
  widget_class->snapshot = rith_terms_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "terms");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rith_terms_view_init (RithTermsView *self)
{
  rith_screen_follow (GTK_WIDGET (self));
  g_signal_connect_object (rith_board_look_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
}

void
rith_terms_view_set_terms (RithTermsView *self, const RithTerm *terms, guint count, guint limit)
{
  g_return_if_fail (RITH_IS_TERMS_VIEW (self));

  g_free (self->terms);
  self->count = (int) MIN (count, limit);
  self->is_cut = count > limit;
  self->terms = g_memdup2 (terms, self->count * sizeof *terms);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
