#include "app/study/rith-study-panes.h"

#include "model/rith-property.h"

/* The width that a pane is given, at least, beside others. */
#define PANE_WIDTH 350

/* Past this, the panes keep to the middle. */
#define MAX_WIDTH 2000

struct _RithStudyPanes
{
  GtkWidget parent_instance;
  guint pane;
};

enum
{
  PROP_PANE = 1
};

G_DEFINE_FINAL_TYPE (RithStudyPanes, rith_study_panes, GTK_TYPE_WIDGET)

static GtkWidget *
get_pane (GtkWidget *widget, RithPane pane)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (guint i = 0; i <= pane; i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static int
least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
least_of_panes (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum = 0;

  for (RithPane pane = 0; pane < RITH_N_PANES; pane++)
    minimum = MAX (minimum, least (get_pane (widget, pane), orientation, -1));
  return minimum;
}

static void
rith_study_panes_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  int tabs = least (gtk_widget_get_first_child (widget), orientation, -1);
  int panes = least_of_panes (widget, orientation);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (tabs, panes) : tabs + panes;
}

/* An empty @area hides the child. */
static void
place (GtkWidget *child, GtkAllocation area)
{
  gtk_widget_set_child_visible (child, area.width > 0);
  if (area.width == 0)
    return;

  area.height = MAX (area.height, least (child, GTK_ORIENTATION_VERTICAL, area.width));
  gtk_widget_size_allocate (child, &area, -1);
}

static void
rith_study_panes_size_allocate (GtkWidget *widget, int full_width, int height, int baseline)
{
  GtkWidget *tabs = gtk_widget_get_first_child (widget);
  int column = MAX (PANE_WIDTH, least_of_panes (widget, GTK_ORIENTATION_HORIZONTAL));
  int width = MIN (full_width, MAX (MAX_WIDTH, 3 * column));
  int left = (full_width - width) / 2;
  int first = MAX (column, width / 4);
  int picture_height =
      MIN (height / 2, height - least (get_pane (widget, RITH_PANE_LIST), GTK_ORIENTATION_VERTICAL,
                                       MAX (column, width - first)));
  GtkAllocation areas[RITH_N_PANES] = { { left, 0, first, height } };
  GtkAllocation tabs_area = { 0 };

  if (width >= 3 * column)
    {
      int second = MAX (column, (width - first) * 9 / 20);

      areas[RITH_PANE_LIST] = (GtkAllocation){ left + first, 0, second, height };
      areas[RITH_PANE_PICTURE] =
          (GtkAllocation){ left + first + second, 0, width - first - second, height };
    }
  else if (width >= 2 * column && picture_height >= least (get_pane (widget, RITH_PANE_PICTURE),
                                                           GTK_ORIENTATION_VERTICAL, width - first))
    {
      areas[RITH_PANE_LIST] = (GtkAllocation){ first, 0, width - first, height - picture_height };
      areas[RITH_PANE_PICTURE] =
          (GtkAllocation){ first, height - picture_height, width - first, picture_height };
    }
  else
    {
      tabs_area = (GtkAllocation){ 0, 0, width, least (tabs, GTK_ORIENTATION_VERTICAL, width) };
      areas[RITH_PANE_PIECES].width = 0;
      areas[RITH_STUDY_PANES (widget)->pane] =
          (GtkAllocation){ 0, tabs_area.height, width, height - tabs_area.height };
    }

  place (tabs, tabs_area);
  for (RithPane pane = 0; pane < RITH_N_PANES; pane++)
    place (get_pane (widget, pane), areas[pane]);
}

static void
rith_study_panes_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rith_study_panes_parent_class)->dispose (object);
}

static void
rith_study_panes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, RITH_STUDY_PANES (object)->pane);
}

static void
rith_study_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RITH_STUDY_PANES (object)->pane = g_value_get_uint (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
  g_object_notify_by_pspec (object, pspec);
}

static void
rith_study_panes_class_init (RithStudyPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_study_panes_dispose;
  object_class->get_property = rith_study_panes_get_property;
  object_class->set_property = rith_study_panes_set_property;
  widget_class->measure = rith_study_panes_measure;
  widget_class->size_allocate = rith_study_panes_size_allocate;

  g_object_class_install_property (
      object_class, PROP_PANE,
      g_param_spec_uint ("pane", NULL, NULL, 0, RITH_N_PANES - 1, RITH_PANE_LIST, RITH_READ_WRITE));
  gtk_widget_class_install_property_action (widget_class, "panes.show", "pane");
  gtk_widget_class_set_css_name (widget_class, "panes");
}

static void
rith_study_panes_init (RithStudyPanes *self)
{
  self->pane = RITH_PANE_LIST;
}
