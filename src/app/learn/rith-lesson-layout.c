#include "app/learn/rith-lesson-layout.h"

#define PANEL_WIDTH 340
#define WIDEST_PANEL 480
#define LEAST_BOARD_WIDTH 280
#define LEAST_WHOLE_BOARD 620
#define PANEL_HEIGHT 290

struct _RithLessonLayout
{
  GtkWidget parent_instance;

  gboolean narrow;
  guint telling_source;
};

static guint narrowed_signal;

G_DEFINE_FINAL_TYPE (RithLessonLayout, rith_lesson_layout, GTK_TYPE_WIDGET)

static int
least_size (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
rith_lesson_layout_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  int board = least_size (gtk_widget_get_first_child (widget), orientation, -1);
  int panel = least_size (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (board, panel) : board + panel;
  *natural = *minimum;
}

/* Listeners restyle the children, which must not happen between measuring and allocating them. */
static void
tell_narrowed (gpointer self)
{
  RITH_LESSON_LAYOUT (self)->telling_source = 0;
  g_signal_emit (self, narrowed_signal, 0);
}

static void
rith_lesson_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithLessonLayout *self = RITH_LESSON_LAYOUT (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int side = MAX (CLAMP (width / 4, PANEL_WIDTH, WIDEST_PANEL),
                  least_size (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int foot =
      MAX (MIN (PANEL_HEIGHT, height / 2), least_size (panel, GTK_ORIENTATION_VERTICAL, width));
  GtkAllocation board_area = { 0, 0, width, height - foot };
  GtkAllocation panel_area = { 0, height - foot, width, foot };

  if (width > height && width >= side + LEAST_BOARD_WIDTH)
    {
      board_area = (GtkAllocation){ 0, 0, width - side, height };
      panel_area = (GtkAllocation){ width - side, 0, side, height };
    }
  if (self->narrow != (MAX (board_area.width, board_area.height) < LEAST_WHOLE_BOARD))
    {
      self->narrow = !self->narrow;
      if (self->telling_source == 0)
        self->telling_source = g_idle_add_once (tell_narrowed, self);
    }

  board_area.height = MAX (board_area.height, least_size (board, GTK_ORIENTATION_VERTICAL, -1));
  gtk_widget_size_allocate (board, &board_area, -1);
  gtk_widget_size_allocate (panel, &panel_area, -1);
}

static void
rith_lesson_layout_dispose (GObject *object)
{
  GtkWidget *child;

  g_clear_handle_id (&RITH_LESSON_LAYOUT (object)->telling_source, g_source_remove);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rith_lesson_layout_parent_class)->dispose (object);
}

static void
rith_lesson_layout_class_init (RithLessonLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_lesson_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = rith_lesson_layout_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rith_lesson_layout_size_allocate;

  narrowed_signal = g_signal_new ("narrowed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_lesson_layout_init (RithLessonLayout *self)
{
}

gboolean
rith_lesson_layout_is_narrow (RithLessonLayout *self)
{
  return self->narrow;
}
