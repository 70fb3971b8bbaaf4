#include "monkey/rith-glance.h"

#include <math.h>

#include "app/window/rith-window.h"

GtkWindow *
rith_find_newest_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

static gboolean
ignore_link (void)
{
  return GDK_EVENT_STOP;
}

static void
disarm (GtkWidget *widget)
{
  if ((GTK_IS_LABEL (widget) || GTK_IS_LINK_BUTTON (widget) || ADW_IS_ABOUT_WINDOW (widget)) &&
      g_object_get_data (G_OBJECT (widget), "disarmed") == NULL)
    {
      g_object_set_data (G_OBJECT (widget), "disarmed", widget);
      g_signal_connect (widget, "activate-link", G_CALLBACK (ignore_link), NULL);
    }

  /* GTK's emoji chooser takes seconds to build. */
  if (GTK_IS_TEXT (widget))
    gtk_text_set_input_hints (GTK_TEXT (widget), GTK_INPUT_HINT_NO_EMOJI);
}

static GPtrArray *
list_mapped (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (widgets, g_object_ref (root));
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (widgets, g_object_ref (child));
  return widgets;
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_is_sensitive (widget) &&
         (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) ||
          GTK_IS_DRAWING_AREA (widget));
}

RithGlance *
rith_glance_new (void)
{
  RithGlance *glance = g_new0 (RithGlance, 1);
  g_autoptr (GPtrArray) all = NULL;

  glance->window = g_object_ref (rith_find_newest_window ());
  glance->front = GTK_WIDGET (glance->window);
  glance->view = RITH_IS_WINDOW (glance->window)
                     ? rith_window_get_view (RITH_WINDOW (glance->window))
                     : glance->front;

  all = list_mapped (glance->front);
  for (guint i = 0; i < all->len; i++)
    {
      disarm (all->pdata[i]);
      if (GTK_IS_POPOVER (all->pdata[i]) && gtk_popover_get_autohide (all->pdata[i]))
        glance->front = all->pdata[i];
    }

  glance->widgets = list_mapped (glance->front);
  glance->controls = g_ptr_array_new ();
  for (guint i = 0; i < glance->widgets->len; i++)
    if (is_control (glance->widgets->pdata[i]))
      g_ptr_array_add (glance->controls, glance->widgets->pdata[i]);
  return glance;
}

void
rith_glance_free (RithGlance *glance)
{
  g_ptr_array_unref (glance->controls);
  g_ptr_array_unref (glance->widgets);
  g_object_unref (glance->window);
  g_free (glance);
}

GtkWidget *
rith_glance_choose_control (const RithGlance *glance, GRand *rand)
{
  GtkWidget *chosen = glance->front;
  double total = 0;

  for (guint i = 0; i < glance->controls->len; i++)
    {
      GType type = G_OBJECT_TYPE (glance->controls->pdata[i]);
      guint alike = 0;

      for (guint j = 0; j < glance->controls->len; j++)
        alike += G_OBJECT_TYPE (glance->controls->pdata[j]) == type;
      total += 1 / sqrt (alike);
      if (g_rand_double (rand) * total <= 1 / sqrt (alike))
        chosen = glance->controls->pdata[i];
    }
  return chosen;
}

gpointer
rith_glance_find (const RithGlance *glance, GType type)
{
  for (guint i = 0; i < glance->widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (glance->widgets->pdata[i], type))
      return glance->widgets->pdata[i];
  return NULL;
}
