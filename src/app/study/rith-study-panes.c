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
  /* Each pane's share of the width that is to spare. */
  static const int weights[RITH_N_PANES] = { 1, 3, 6 };
  GtkWidget *tabs = gtk_widget_get_first_child (widget);
  int column = MAX (PANE_WIDTH, least_of_panes (widget, GTK_ORIENTATION_HORIZONTAL));
  int width = MIN (full_width, MAX (MAX_WIDTH, RITH_N_PANES * column));
  gboolean all_fit = width >= RITH_N_PANES * column;
  guint first = all_fit ? 0 : RITH_STUDY_PANES (widget)->pane;
  guint end = MIN (first + MAX (width / column, 1), RITH_N_PANES);
  int spare = width - (int) (end - first) * column;
  int top = all_fit ? 0 : least (tabs, GTK_ORIENTATION_VERTICAL, width);
  int x = (full_width - width) / 2;
  int total_weight = 0;

  for (RithPane pane = first; pane < end; pane++)
    total_weight += weights[pane];

  place (tabs, (GtkAllocation){ x, 0, all_fit ? 0 : width, top });
  for (RithPane pane = 0; pane < RITH_N_PANES; pane++)
    {
      int pane_width =
          pane >= first && pane < end ? column + spare * weights[pane] / total_weight : 0;

      place (get_pane (widget, pane), (GtkAllocation){ x, top, pane_width, height - top });
      x += pane_width;
    }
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
