#include "app/play/rith-dock.h"

#include "app/widgets/rith-fold.h"

/* Three lines of text over a row of buttons. */
#define FULL_HEIGHT 100

/* The text alone. */
#define NARROW_HEIGHT 52

struct _RithDock
{
  GtkWidget parent_instance;

  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (RithDock, rith_dock, GTK_TYPE_WIDGET)

static int
kept_height (GtkWidget *widget)
{
  return rith_scale_with_text (widget, RITH_DOCK (widget)->narrow ? NARROW_HEIGHT : FULL_HEIGHT);
}

static void
rith_dock_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum += kept_height (widget);
      *natural += kept_height (widget);
    }
}

static void
rith_dock_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *lower = gtk_widget_get_last_child (widget);
  int kept = kept_height (widget);
  GtkAllocation area = { 0 };

  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height - kept, -1, NULL);

  area.width = MAX (width, rith_least_size (lower, GTK_ORIENTATION_HORIZONTAL, -1));
  area.height = rith_least_size (lower, GTK_ORIENTATION_VERTICAL, area.width);
  area.height =
      area.height <= kept ? kept : MAX (area.height, rith_scale_with_text (widget, FULL_HEIGHT));
  area.y = height - area.height;
  gtk_widget_size_allocate (lower, &area, -1);
}

static void
rith_dock_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rith_dock_parent_class)->dispose (object);
}

static void
rith_dock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RITH_DOCK (object)->narrow = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
rith_dock_class_init (RithDockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_dock_dispose;
  G_OBJECT_CLASS (klass)->set_property = rith_dock_set_property;
  GTK_WIDGET_CLASS (klass)->measure = rith_dock_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rith_dock_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
rith_dock_init (RithDock *self)
{
}
