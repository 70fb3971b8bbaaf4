#include "app/widgets/rith-label-bin.h"

struct _RithLabelBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RithLabelBin, rith_label_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, -1, NULL);
}

/* A hidden label leaves no gap in a box. */
static void
follow_label (AdwBin *self)
{
  if (adw_bin_get_child (self) != NULL)
    g_object_bind_property (adw_bin_get_child (self), "visible", self, "visible",
                            G_BINDING_SYNC_CREATE);
}

static void
rith_label_bin_class_init (RithLabelBinClass *klass)
{
}

static void
rith_label_bin_init (RithLabelBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  g_signal_connect (self, "notify::child", G_CALLBACK (follow_label), NULL);
}
